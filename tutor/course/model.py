"""The shape of a course file. docs/writing-a-course.md says what each key means."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from tutor.course.problems import Place, fault
from tutor.engine import RULES
from tutor.engine.cards import Cards, Suit, parse_cards
from tutor.engine.text import excerpt, fold, nearest, parse_whole_number

FORMAT = 1
KINDS = ("lesson", "example", "puzzle")
PLAYS = ("first", "declare", "defend")
WORDINGS = ("points",)
CHARTS = ("edge", "length", "streak", "ruin")
EXPERIMENT_STAGES = ("count", "pool", "exact")
MAX_TEXT = 10_000
MAX_CHOICES = 66
MAX_TEXTS = 12
MAX_LOOSE_CARDS = 104
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*")

# Turns what a file gives for a key into its value, or raises `Refused`.
Reader = Callable[[object], object]


@dataclass(frozen=True)
class Text:
    """Words written in place, by language ("" for any), or else the catalogue keys to try in turn."""

    written: tuple[tuple[str, str], ...] = ()
    keys: tuple[str, ...] = ()


NO_TEXT = Text()


def _word(value: object) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise fault("needs-word")
    return value if isinstance(value, str) else excerpt(value)


def _text(value: object) -> Text:
    return Text(tuple((lang, words) for lang, words in _rewording(value).written if words))


def _rewording(value: object) -> Text:
    """Words in place of ready ones, where an empty text takes those away."""
    written = value if isinstance(value, dict) else {"": value}
    if not written or any(isinstance(words, list | dict | bool) for words in written.values()):
        raise fault("needs-words")
    for lang, words in written.items():
        if written is value and not _LANGUAGE.fullmatch(fold(lang)):
            raise fault("not-a-language", text=excerpt(lang))
        if isinstance(words, str) and len(words) > MAX_TEXT:
            raise fault("text-too-long", limit=MAX_TEXT)
    texts = {fold(lang): w.strip() if isinstance(w, str) else excerpt(w) for lang, w in written.items()}
    return Text(tuple(texts.items()))


def _by_name(read: Reader) -> Reader:
    def read_all(value: object) -> tuple[tuple[str, object], ...]:
        if not isinstance(value, dict):
            raise fault("needs-words")
        if len(value) > MAX_CHOICES:
            raise fault("list-too-long", limit=MAX_CHOICES)
        return tuple((fold(name), read(one)) for name, one in value.items())

    return read_all


def _several(read: Reader, limit: int | None = MAX_CHOICES) -> Reader:
    """A list; one item may stand without its brackets."""

    def read_all(value: object) -> tuple[object, ...]:
        items = value if isinstance(value, list) else [value]
        if limit and len(items) > limit:
            raise fault("list-too-long", limit=limit)
        return tuple(map(read, items))

    return read_all


def _number(value: object) -> int:
    return parse_whole_number(_word(value) if not isinstance(value, float) else str(value))


def _between(low: int, high: int) -> Reader:
    def read(value: object) -> int:
        if not low <= (number := _number(value)) <= high:
            raise fault("out-of-range", low=low, high=high)
        return number

    return read


def _switch(value: object) -> bool:
    if fold(excerpt(value)) not in ("true", "false"):
        raise fault("needs-switch")
    return fold(excerpt(value)) == "true"


def _one_of(known: tuple[str, ...]) -> Reader:
    def read(value: object) -> str:
        if (word := fold(_word(value))) not in known:
            raise fault("not-one-of", text=excerpt(value), choices=known)
        return word

    return read


def _rule(value: object) -> str:
    if (rule := fold(_word(value))) not in RULES:
        raise fault("unknown-rule", text=excerpt(value), nearest=nearest(rule, RULES))
    return rule


def _cards(value: object) -> Cards:
    words = " ".join(map(_word, value)) if isinstance(value, list) else _word(value)
    if len(cards := parse_cards(words)) > MAX_LOOSE_CARDS:
        raise fault("list-too-long", limit=MAX_LOOSE_CARDS)
    if not cards:
        raise fault("needs-cards")
    return cards


def _suit(value: object) -> Suit:
    for suit in Suit:
        if fold(_word(value)) in (suit.letter.lower(), suit.sign, suit.name.lower()):
            return suit
    raise fault("not-a-suit", text=excerpt(value))


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise fault("needs-house-rules")
    return value


def _tables(value: object) -> tuple[dict[str, Any], ...]:
    tables: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(table, dict) for table in tables):
        raise fault("needs-steps")
    return tuple(tables)


Name = Annotated[str, lambda value: fold(_word(value))]
WordList = Annotated[tuple[str, ...], _several(_word)]
# The engine and the reader set the limits of these two.
Names = Annotated[tuple[str, ...], _several(_word, limit=None)]
Actions = Names
Prose = Annotated[Text, _text]
Proses = Annotated[tuple[Text, ...], _several(_text, limit=MAX_TEXTS)]
RuleIds = Annotated[tuple[str, ...], _several(_rule)]
Switch = Annotated[bool, _switch]
HouseRules = Annotated[dict[str, Any] | None, _table]
Tables = Annotated[tuple[dict[str, Any], ...], _tables]


@dataclass(frozen=True, kw_only=True)
class Section:
    """A part of a file. Each field annotated with a `Reader` is one of its keys."""

    # The keys that the file gave, even if only their default values.
    given: frozenset[str] = frozenset()


def _keys_of(section: type[Section]) -> dict[str, tuple[str, Reader]]:
    """Each key as a file spells it, with its field and its reader."""
    return {
        one.metadata.get("key", one.name): (one.name, reader)
        for one in fields(section)
        for reader in getattr(one.type, "__metadata__", ())
    }


@dataclass(frozen=True, kw_only=True)
class CourseHead(Section):
    """course.toml."""

    format: Annotated[int, _number] = FORMAT
    title: Prose = NO_TEXT
    summary: Prose = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class Head(CourseHead):
    """The top of a lesson's file. With `actions` and no steps it is a plain game record."""

    kind: Annotated[str, _one_of(KINDS)] = "lesson"
    game: Name = ""
    players: Names = ("A", "B", "C")
    local_names: Switch = False
    wording: Annotated[str, _one_of(WORDINGS)] = ""
    play: Annotated[str, _one_of(PLAYS)] = ""
    plan: Name = ""
    plan_words: Annotated[tuple[tuple[str, Text], ...], _by_name(_rewording)] = ()
    plan_minutes: Annotated[tuple[tuple[str, int], ...], _by_name(_between(1, 600))] = ()
    rules: HouseRules = None
    teaches: RuleIds = ()
    seat: Name = "open"
    section: Name = ""
    listed: Switch = True
    grade: Annotated[int, _between(1, 3)] = 0
    minutes: Annotated[int, _between(1, 600)] = 0
    actions: Actions = ()
    step: Tables = ()
    quiz: Tables = ()


@dataclass(frozen=True, kw_only=True)
class Step(Section):
    id: Name = ""
    text: Prose = NO_TEXT
    after: Name = field(default="", metadata={"key": "from"})
    players: Names = ()
    rules: HouseRules = None
    totals: Annotated[tuple[int, ...], _several(_number)] = ()
    setup: Actions = ()
    actions: Actions = ()
    seat: Name = ""
    rule: RuleIds = ()
    see: Name = ""
    cards: Annotated[tuple[Cards, ...], _several(_cards, limit=8)] = ()
    labels: Proses = ()
    trump: Annotated[Suit | None, _suit] = None
    chart: Annotated[str, _one_of(CHARTS)] = ""
    mark: Annotated[Cards, _cards] = ()
    hint: Prose = NO_TEXT
    done: Prose = NO_TEXT
    retry: Prose = NO_TEXT
    notes: Annotated[Text, _rewording] = NO_TEXT
    then: Actions = ()
    accept: WordList = ()
    choices: WordList = ()
    ask: Name = ""
    wrong: WordList = ()
    options: Proses = ()
    answer: WordList = ()
    replies: Annotated[tuple[Text, ...], _several(_text)] = ()
    experiment: Annotated[str, _one_of(EXPERIMENT_STAGES)] = ""
    repair: Switch = False
    reading: Switch = False


KEYS: dict[type[Section], dict[str, tuple[str, Reader]]] = {
    section: _keys_of(section) for section in (CourseHead, Head, Step)
}


@dataclass(frozen=True, eq=False)
class Lesson:
    """A lesson, worked example or puzzle as read from its file, before the engine has played it."""

    id: str
    file: str
    head: Head
    steps: tuple[tuple[Place, Step], ...]
    # Where the catalogues keep its words; empty when they are written in the file.
    prefixes: tuple[str, ...] = ()
    # The places whose moves could not be read, so that the position after them is unknown.
    unreadable: frozenset[Place] = frozenset()
    # The number that its file name starts with.
    number: int = 0
    # The text of its file, from which `read_lesson` gives the same lesson again.
    source: str = field(default="", repr=False)

    @property
    def kind(self) -> str:
        return self.head.kind

    @property
    def game(self) -> str:
        return self.head.game

    @property
    def built_in(self) -> bool:
        return bool(self.prefixes)

    @property
    def title(self) -> Text:
        return self.words(self.head.title, "title")

    @property
    def summary(self) -> Text:
        return self.words(self.head.summary, "summary")

    @property
    def rules_taught(self) -> tuple[str, ...]:
        cited = (rule for _, step in self.steps for rule in step.rule)
        return tuple(dict.fromkeys((*self.head.teaches, *cited)))

    def words(self, written: Text, *path: str) -> Text:
        """The text in the file, or else the one that the catalogues keep under this path."""
        if written.written:
            return written
        return Text(keys=tuple(".".join((prefix, *path)) for prefix in self.prefixes))
