"""A step that asks for a move: every choice, legal or not, gets its verdict from the engine."""

from collections.abc import Callable, Sequence
from itertools import combinations

from tutor.course.frames import Beat, Choice, Task
from tutor.course.model import Step, Text
from tutor.course.problems import fault
from tutor.engine import Refused, State, lansquenet, paston, play
from tutor.engine.cards import Card, Cards
from tutor.engine.games import canonical
from tutor.engine.paston.declaring import DISCARDS
from tutor.engine.text import fold

ANY_LEGAL, BEST = "legal", "best"

Report = Callable[[str, Refused], None]
Wording = Callable[[Text, str], Text]


def beats_of(state: State, actions: Sequence[str]) -> tuple[Beat, ...]:
    """Play actions in turn. A `Refused` carries the number of the one at fault."""
    beats = []
    for number, action in enumerate(actions, 1):
        try:
            after, events = play(state, action)
        except Refused as refusal:
            raise refusal.at(action=number) from None
        beats.append(Beat(canonical(state, action), after, events))
        state = after
    return tuple(beats)


def accepts_by_word(step: Step) -> str:
    """ANY_LEGAL or BEST if `accept` says so, else nothing: it then lists moves."""
    word = fold(step.accept[0]) if len(step.accept) == 1 else ""
    return word if word in (ANY_LEGAL, BEST) else ""


def move_task(step: Step, state: State, words: Wording, report: Report) -> Task | None:
    by_word = accepts_by_word(step)
    listed = _read(() if by_word else step.accept, state, "accept", report)
    offered = _read(step.choices, state, "choices", report) if step.choices else _usual_choices(state)
    if not offered and not step.choices:
        report("accept", fault("choices-needed"))
        return None
    if by_word == BEST and state.phase != "play":
        report("accept", fault("best-needs-play"))
        return None
    values = _solved(state) if by_word == BEST and isinstance(state, paston.State) else {}
    best = _best(state, values)

    choices: list[Choice] = []
    written = dict(zip(offered, step.replies, strict=False))
    offered = list(dict.fromkeys((*offered, *listed)))
    for text in offered:
        action = _parsed(state, text)
        reply = words(written.get(text, Text()), f"reply-{_slug(state, action)}")
        choice = Choice(action, "wrong", _tapped(state, action), reply=reply)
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


def _parsed(state: State, text: str) -> lansquenet.Action | paston.Action:
    game = lansquenet if isinstance(state, lansquenet.State) else paston
    action: lansquenet.Action | paston.Action = game.parse_action(text, state.players)
    return action


def _slug(state: State, action: lansquenet.Action | paston.Action) -> str:
    """A move without its player, as catalogue keys spell it: `bet-50`, `play-7h`."""
    nameless = ("",) * len(state.players)
    if isinstance(action, lansquenet.Action):
        return "-".join(lansquenet.format_action(action, nameless).lower().split())
    return "-".join(paston.format_action(action, nameless).lower().split())


def _tapped(state: State, action: lansquenet.Action | paston.Action) -> Cards:
    """The cards that make this move by being tapped in the hand."""
    if not isinstance(state, paston.State) or action.seat is None or action.seat != state.to_act:
        return ()
    held = set(action.cards) & set(state.deal.hands[action.seat])
    needed = {"play": 1, "discard": DISCARDS}.get(action.verb) if action.verb == state.phase else None
    return action.cards if len(held) == len(action.cards) == needed else ()


def _usual_choices(state: State) -> list[str]:
    """All that a player might try here; nothing where an amount or a card must be named."""
    seat = state.to_act
    if seat is None:
        return []
    if isinstance(state, lansquenet.State):
        verbs = {"choose": ("keep", "withdraw", "release"), "sale": ("buy", "decline")}.get(state.phase, ())
        return [lansquenet.format_action(lansquenet.Action(verb, seat), state.players) for verb in verbs]
    hand = state.deal.hands[seat]
    match state.phase:
        case "play":
            actions = [paston.Action("play", seat, (card,)) for card in hand]
        case "discard":
            actions = [paston.Action("discard", seat, pair) for pair in combinations(hand, DISCARDS)]
        case "bid" | "declare":
            actions = [paston.Action(state.phase, seat, contract=named) for named in paston.Contract]
            actions.append(paston.Action("pass" if state.phase == "bid" else "surrender", seat))
        case _:
            actions = list(paston.legal_actions(state))
    return [paston.format_action(action, state.players) for action in actions]


def _solved(state: paston.State) -> dict[Card, int]:
    # Imported here, so that a course without puzzles never loads the solver.
    from tutor.analysis.paston.solver import card_values

    return card_values(state)


def _best(state: State, values: dict[Card, int]) -> int | None:
    if not values or not isinstance(state, paston.State):
        return None
    return max(values.values()) if state.to_act == state.deal.declarer else min(values.values())
