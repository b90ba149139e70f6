"""What the editor's templates show of one part of the draft."""

import re
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from tutor.classroom.plan import plan_of, ready_plans
from tutor.course.document import Part, as_text
from tutor.course.facts import seat_named, usual_name
from tutor.course.games import COURSE_GAMES
from tutor.course.problems import Problem
from tutor.engine import ENGINES, RULES, Refused, State
from tutor.engine.cards import Card, Cards, Suit
from tutor.engine.text import excerpt, fold
from tutor.gameplay.games import GAMEPLAY
from tutor.present.language import Translator, twin_of
from tutor.present.lessons import staging
from tutor.present.lessons.checking import cause_of
from tutor.present.lessons.wording import title_of
from tutor.present.scene import Marks, Scene, hand_order, scene_of
from tutor.screens.studio import planning, positions, tasks, texts
from tutor.screens.studio.editing import Editing
from tutor.screens.studio.facts import Fact, listed_facts
from tutor.screens.studio.games import STUDIO_GAMES
from tutor.screens.studio.state import EditorState

# The keys that each section of the form is about. A problem with any other is shown at the top.
_SECTIONS = {
    "words": ("title", "summary", "text"),
    "table": ("from", "setup", "actions", "cards", "labels", "trump", "chart", "mark", "seat"),
    "task": ("accept", "choices", "ask", "wrong", "options", "answer", "replies"),
    "feedback": ("hint", "done", "retry"),
    "then": ("then",),
    "notes": ("notes",),
    "plan": ("plan_words", "plan_minutes"),
}
_SECTION_OF = {key: section for section, keys in _SECTIONS.items() for key in keys}
_HEAD_KEYS = (
    *("format", "game", "kind", "title", "summary", "players", "local_names", "rules", "teaches"),
    *_SECTIONS["plan"],
)
_STEP_KEYS = (*(key for key in _SECTION_OF if key not in _HEAD_KEYS), "id", "rule", "experiment")
_MOST_WATCHED = 30
_PLACEHOLDER = re.compile(r"(?<!\{)\{(\w+)")


class Board(NamedTuple):
    """A table to play on, and the moves that are not made by tapping it."""

    scene: Scene
    # Who is to move; None when cards are due.
    player: str | None
    buttons: list[str]
    amount_verb: str
    to_turn: Cards
    shortcuts: tuple[str, ...]
    taps: int


def problems_of(t: Translator, editing: Editing, part: Part) -> list[tuple[str, str]]:
    """Each with the section of the form that it belongs to."""
    waiting = tasks.unfinished(part) if part.table else ""
    found = [
        (_SECTION_OF.get(problem.place.key, ""), _worded(t, problem))
        for problem in editing.problems.get(part.handle, ())
        if not (waiting and problem.refusal.code == "needs-other-key")
    ]
    if waiting:
        found.append(("task", t(f"studio.problem.no-{waiting}")))
    if not part.table and "title" not in editing.lesson.head.given:
        found.append(("words", t("studio.problem.no-title")))
    if not part.table and editing.lesson.head.plan_words and (plan := plan_of(editing.lesson)):
        found += [("plan", refusal_words(t, refusal)) for refusal in planning.faults(t, plan)]
    return list(dict.fromkeys(found))


def _worded(t: Translator, problem: Problem) -> str:
    key = f"studio.problem.{problem.refusal.code}"
    if t.has(f"{key}.{problem.place.key}"):
        return t(f"{key}.{problem.place.key}", **problem.refusal.facts)
    return refusal_words(t, problem.refusal)


def refusal_words(t: Translator, refusal: Refused) -> str:
    """The studio has its own words where the usual ones speak of a file's keys."""
    key = f"studio.problem.{refusal.code}"
    return t(key, **refusal.facts) if t.has(key) else cause_of(t, refusal)


class Form:
    def __init__(self, t: Translator, editing: Editing, ui: EditorState, part: Part) -> None:
        self._t, self._editing, self.ui, self.part = t, editing, ui, part
        self.game, self.head = editing.lesson.game, editing.lesson.head
        self.course_game = COURSE_GAMES[self.game]
        self.problems = problems_of(t, editing, part)
        self.languages = (t.lang, twin_of(t).lang) if ui.both else (ui.lang,)
        self.played = editing.played.get(part.handle) or next(iter(editing.played.values()))
        self.players = self.played.facts.players
        self.state = self.played.facts.state
        self.stage, self.kind = positions.stage_of(part), tasks.kind_of(part)
        self.plan = plan_of(editing.lesson)

    def do(self, command: str, *details: object) -> str:
        return ":".join(map(str, (command, self.part.handle, *details)))

    def words(self, value: object) -> dict[str, str]:
        return texts.by_language(self._t, value)

    def rows(self, key: str) -> list[tuple[int, Any, Any]]:
        """Each item of a list with its row's number and its reply or label."""
        numbered = zip(self.ui.rows(self.part, key), self.part.items(key), strict=True)
        return [
            (row, value, texts.item(self.part, tasks.COMPANIONS[key], index))
            for index, (row, value) in enumerate(numbered)
        ]

    def options(self, group: str, names: str) -> list[tuple[str, str]]:
        return [(name, self._t(f"studio.{group}.{name}")) for name in names.split()]

    def numbers(self, numbers: range) -> list[tuple[int, str]]:
        return [(number, self._t.digits(number)) for number in numbers]

    @property
    def seat(self) -> str:
        """As the list of seats spells it."""
        written = as_text(self.part.values.get("seat", ""))
        return fold(written) if (seat := seat_named(self.players, written)) is None else self.players[seat]

    @property
    def needs_table(self) -> bool:
        """Whether its fold starts open: it does for a step that was blank when it was first shown."""
        if not self.part.values:
            self.ui.begun_blank.add(self.part.handle)
        return self.part.handle in self.ui.begun_blank

    @property
    def watchable(self) -> list[int]:
        """How many of the step's moves students might be shown."""
        watched, count = len(self.part.items("actions")), len(self.part.items("setup"))
        return sorted({*range(1, min(watched + count, _MOST_WATCHED)), watched, watched + count} - {0})

    @property
    def asked(self) -> str:
        name = fold(as_text(self.part.values.get("ask", "")))
        return next((fact.name for fact in self.facts if fact.name.lower() == name), name)

    @property
    def askable(self) -> list[tuple[str, str]]:
        known = {
            fact.name: f"{fact.label} ({fact.value})" if fact.value else fact.label
            for fact in self.facts
            if fact.single
        }
        unlisted = {} if self.asked in known else {self.asked: self.asked or self._t("studio.task.choose")}
        return list((unlisted | known).items())

    def button_for(self, *verdicts: str) -> str:
        """What to press in the preview to be given such a verdict and the step's general words on it."""
        task = self.played.frame.task
        for index, choice in enumerate(task.choices if task else ()):
            if choice.verdict in verdicts and (choice.verdict != "wrong" or not choice.reply.written):
                return (
                    f'[data-card="{choice.cards[0]}"]'
                    if len(choice.cards) == 1
                    else f'[data-choice="{index}"]'
                )
        return ""

    @cached_property
    def facts(self) -> list[Fact]:
        return listed_facts(self._t, self.played.facts) if self.part.table else []

    def facts_in(self, written: dict[str, str]) -> list[Fact]:
        words = " ".join(written.get(lang, "") for lang in self.languages)
        named = set(map(fold, _PLACEHOLDER.findall(words)))
        named |= set(map(usual_name, named))
        return [fact for fact in self.facts if fact.name.lower() in named] if named else []

    @property
    def kept(self) -> list[tuple[str, str]]:
        """The keys that the form has no field for."""
        shown = _STEP_KEYS if self.part.table else (*_HEAD_KEYS, "seat", "minutes", "plan")
        return [(key, excerpt(as_text(value))) for key, value in self.part.values.items() if key not in shown]

    @property
    def plans(self) -> list[tuple[str, str]]:
        """The ready lessons whose plan, notes and written worksheet this lesson could use."""
        lessons = (plan.lesson for plan in ready_plans().values() if plan.lesson.game == self.game)
        alike = (lesson for lesson in lessons if lesson.head.wording == self.head.wording)
        return [(lesson.id, title_of(self._t, lesson)) for lesson in alike]

    def planned(self, name: str) -> dict[str, str]:
        return planning.words_of(self.plan, self.part, name)

    def typed_minutes(self, part_id: str) -> str:
        return planning.typed_minutes(self.part, part_id)

    @property
    def questions(self) -> list[str]:
        return planning.questions(self.plan) if self.plan else []

    @property
    def rule_ids(self) -> list[str]:
        """None in another wording, as the rule book has only the usual one."""
        return [rule.id for rule in RULES.values() if rule.game == self.game and not self.head.wording]

    @property
    def house_rules(self) -> object:
        try:
            return ENGINES[self.game].HouseRules.read(self.head.rules or {})
        except Refused:
            return ENGINES[self.game].HouseRules()

    @property
    def player_counts(self) -> range:
        """Empty where the file names its players: their moves would not survive a change."""
        return (
            GAMEPLAY[self.game].SEATING.counts
            if all(len(name) == 1 for name in self.head.players)
            else range(0)
        )

    def label(self, move: str, *, by: bool = False) -> Markup:
        return positions.move_label(self._t, self.game, self.players, move, by=by)

    def cards(self, value: object) -> Cards:
        return positions.cards_in(value)

    def by_suit(self, cards: Cards = ()) -> list[list[Card]]:
        pack = hand_order(cards or STUDIO_GAMES[self.game].PACK)
        return [[card for card in pack if card.suit is suit] for suit in dict.fromkeys(c.suit for c in pack)]

    suits = tuple(Suit)

    @property
    def inherited(self) -> int:
        """How many moves the step takes over from earlier ones."""
        opening = self._editing.openings()[self.part.handle]
        return len(opening.moves) - len(self.part.items("setup")) if opening else 0

    @cached_property
    def offers(self) -> list[tasks.Offer]:
        return tasks.offers(self.part, self.played.frame, self.state)

    @property
    def accept_rule(self) -> str:
        return tasks.rule_of(self.part)

    @property
    def has_usual_moves(self) -> bool:
        return bool(tasks.usual_moves(self.state))

    @property
    def replies(self) -> dict[str, object]:
        return tasks.reply_to(self.part, self.state)

    @property
    def right_options(self) -> set[int]:
        return tasks.right_options(self.part)

    def board(self, key: str) -> Board | None:
        """None where a mistake has lost the position."""
        state: State | None = self.played.facts.after if key == "then" else self.state
        if state is None:
            return None
        game, tapped = STUDIO_GAMES[self.game], positions.tapped_moves(state)
        picked = self.ui.picked
        marks = Marks(
            pick={card for cards in tapped for card in cards},
            selected=picked[1:] if picked and picked[0] == key else (),
        )
        if key == "accept":
            right = {offer.move for offer in self.offers if offer.right}
            cards = {card for cards, move in tapped.items() if move in right for card in cards}
            marks = marks._replace(highlight=cards)
        elif key == "position":
            marks = marks._replace(highlight=self.played.frame.marked)
            marks = marks._replace(pick=game.PACK) if self.ui.highlighting else marks
        shown = staging.with_names(self._t, state)
        seat = state.to_act if self.course_game.HAS_HANDS else None
        return Board(
            scene_of(self._t, shown, seat=seat, open_cards=True, marks=marks),
            None if state.to_act is None else state.players[state.to_act],
            [ENGINES[self.game].format_action(action, state.players) for action in game.buttons(state)],
            game.amount_verb(state),
            game.cards_to_turn(state),
            game.shortcuts(state),
            max(map(len, tapped), default=0),
        )
