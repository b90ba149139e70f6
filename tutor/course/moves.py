"""A step that asks for a move: every choice, legal or not, gets its verdict from the engine."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from tutor.course.frames import Beat, Choice, Task
from tutor.course.games import COURSE_GAMES
from tutor.course.model import NO_TEXT, Step, Text
from tutor.course.problems import fault
from tutor.engine import ENGINES, Refused, State, play
from tutor.engine.cards import Cards
from tutor.engine.games import canonical
from tutor.engine.text import fold

ANY_LEGAL, BEST = "legal", "best"

Report = Callable[[str, Refused], None]
Wording = Callable[[Text, str], Text]


def beats_of(state: State, actions: Sequence[str]) -> tuple[Beat, ...]:
    """Play actions in turn. A `Refused` carries the number of the one at fault."""
    beats = []
    for number, action in enumerate(actions, 1):
        beat = _beat(state, action, tuple(map(type, state.players)))
        if isinstance(beat, Refused):
            raise Refused(beat.rule, beat.code, **beat.facts).at(action=number)
        beats.append(beat)
        state = beat.state
    return tuple(beats)


@lru_cache(maxsize=2048)
def _beat(state: State, action: str, _names: object) -> Beat | Refused:
    """The studio plays a lesson again at every keystroke. `_names` tells a local name from its letter."""
    try:
        after, events = play(state, action)
    except Refused as refusal:
        return refusal.with_traceback(None)
    return Beat(canonical(state, action), after, events)


def accepts_by_word(step: Step) -> str:
    """ANY_LEGAL or BEST if `accept` says so, else nothing: it then lists moves."""
    word = fold(step.accept[0]) if len(step.accept) == 1 else ""
    return word if word in (ANY_LEGAL, BEST) else ""


def move_task(step: Step, state: State, words: Wording, report: Report) -> Task | None:
    game, by_word = COURSE_GAMES[state.game], accepts_by_word(step)
    listed = _read(() if by_word else step.accept, state, "accept", report)
    offered = _read(step.choices, state, "choices", report) if step.choices else _usual_choices(state)
    if not offered and not step.choices:
        report("accept", fault("choices-needed"))
        return None
    try:
        values, best = game.solve(state) if by_word == BEST else ({}, None)
    except Refused as refusal:
        report("accept", refusal)
        return None

    choices: list[Choice] = []
    written = dict(zip(offered, step.replies, strict=False))
    offered = list(dict.fromkeys((*offered, *listed)))
    for text, (action, slug, cards) in zip(offered, _parsed(state, tuple(offered)), strict=True):
        choice = Choice(action, "wrong", cards, reply=words(written.get(text, NO_TEXT), slug))
        try:
            beats = beats_of(state, [text])
        except Refused as refusal:
            choice = choice._replace(verdict="illegal", refusal=refusal.at())
            if text in listed:
                at_fault = Refused(refusal.rule, refusal.code, **refusal.facts)
                report("accept", at_fault.at(action=listed.index(text) + 1))
        else:
            if values:
                choice = choice._replace(tricks=values[action.cards[0]])
            if text in listed or by_word == ANY_LEGAL or (values and choice.tricks == best):
                choice = choice._replace(verdict="right", beats=beats)
        choices.append(choice)

    right = [index for index, choice in enumerate(choices) if choice.verdict == "right"]
    if by_word and not right:
        report("choices", fault("no-right-choice"))
    if not right or (listed and offered.index(listed[0]) not in right):
        return None
    return Task("move", tuple(choices), offered.index(listed[0]) if listed else right[0])


def _read(actions: Sequence[str], state: State, key: str, report: Report) -> list[str]:
    readable = []
    for number, action in enumerate(actions, 1):
        try:
            readable.append(canonical(state, action))
        except Refused as refusal:
            report(key, refusal.at(action=number))
    return readable


@lru_cache(maxsize=256)
def _parsed(state: State, moves: tuple[str, ...]) -> tuple[tuple[Any, str, Cards], ...]:
    """Each move's action, the end of its reply's key, and the cards that are tapped for it."""
    actions = (ENGINES[state.game].parse_action(text, state.players) for text in moves)
    tapped = COURSE_GAMES[state.game].tapped_cards
    return tuple((action, f"reply-{_slug(state, action)}", tapped(state, action)) for action in actions)


def _slug(state: State, action: object) -> str:
    """A move without its player, as catalogue keys spell it: `bet-50`, `play-7h`."""
    nameless = ("",) * len(state.players)
    return "-".join(ENGINES[state.game].format_action(action, nameless).lower().split())


@lru_cache(maxsize=256)
def _usual_choices(state: State) -> tuple[str, ...]:
    moves = () if state.to_act is None else COURSE_GAMES[state.game].usual_moves(state, state.to_act)
    return tuple(ENGINES[state.game].format_action(action, state.players) for action in moves)
