"""From a file's bytes to a `Lesson`, going on past each mistake so that all are reported together."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any, TypeVar

from tutor.course.model import FORMAT, KEYS, CourseHead, Head, Lesson, Section, Step, Text
from tutor.course.parsing import parse_lesson
from tutor.course.problems import Place, Problem, fault
from tutor.engine import GAMES, Refused
from tutor.engine.documents import decode
from tutor.engine.text import excerpt, fold, nearest

MAX_STEPS = 500
MAX_ACTIONS = 2_000
OWN = "own-"
_MOST_KEYS = 60
_MOST_PROBLEMS = 1_000
_NUMBERED = re.compile(r"(\d{1,9})[-_. ]+(.+)")
_MOVING_KEYS = {"from", "players", "rules", "totals", "setup", "actions", "accept", "then"}
_PLURALS = {"steps": "step", "action": "actions", "choice": "choices", "option": "options"}
# The folders of built-in lessons whose words have a catalogue of their own.
_CATALOGUES = {"ready": "ready", "paston-strategy": "strategy", "released": "released"}
# Where else a key may belong, and what to say then.
_ELSEWHERE: dict[type[Section], tuple[type[Section], str]] = {
    Head: (Step, "key-belongs-in-step"),
    Step: (Head, "key-belongs-at-top"),
}

AnySection = TypeVar("AnySection", bound=Section)


def key_named(written: str) -> str:
    name = fold(written)
    return _PLURALS.get(name, name)


def parts_of_name(file: str) -> tuple[int, str, str]:
    """`02-The bank.toml` has the number 2, the name "The bank" and the slug `the-bank`."""
    stem = PurePosixPath(re.sub(r"(?i)\.txt$", "", file)).stem
    numbered = _NUMBERED.fullmatch(stem)
    number, name = (int(numbered[1]), numbered[2]) if numbered else (0, stem)
    return number, name, re.sub(r"[\W_]+", "-", fold(name)).strip("-")


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.unreadable: set[Place] = set()

    def report(self, place: Place, refusal: Refused) -> None:
        self.problems.append(Problem(self.file, place, refusal))

    def top(self, data: bytes | str) -> dict[str, Any] | None:
        try:
            table = parse_lesson(data)
        except Refused as refusal:
            self.report(Place(), refusal)
            return None
        self.lift_from_rules(table)
        # The version comes first: a newer format may well have keys that this one lacks.
        version = next((value for key, value in table.items() if fold(key) == "format"), None)
        if version is None:
            self.report(Place(), fault("missing-key", key="format"))
        elif fold(excerpt(version)) != str(FORMAT):
            self.report(Place(), fault("unknown-format", text=excerpt(version), known=FORMAT))
            return None
        return table

    def validated(self, section: type[AnySection], table: Mapping[str, Any], place: Place) -> AnySection:
        """The table without the keys that are at fault."""
        given, known = {}, KEYS[section]
        # Some other TOML file is no course, and a complaint for each of its keys would help nobody.
        for key, value in islice(table.items(), _MOST_KEYS):
            name = key_named(key)
            if name in given:
                self._drop(place, name, place, fault("repeated-key", text=name))
            elif name in known:
                given[name] = value
            elif section in _ELSEWHERE and name in KEYS[_ELSEWHERE[section][0]]:
                self._drop(place, name, place, fault(_ELSEWHERE[section][1], key=name))
            else:
                meant = nearest(key, known)
                self._drop(place, meant, place, fault("unknown-key", text=excerpt(key), nearest=meant))
        values: dict[str, Any] = {}
        for name, (attribute, read) in known.items():
            try:
                if name in given:
                    values[attribute] = read(given[name])
            except Refused as refusal:
                self._drop(place, name, place.at(name), refusal)
        return section(given=frozenset(values), **values)

    def lift_from_rules(self, table: dict[str, Any]) -> None:
        """TOML gives a heading every key below it, so a key typed after the house rules lands among them."""
        rules = next((value for key, value in table.items() if fold(key) == "rules"), None)
        if not isinstance(rules, dict):
            return
        for key in list(islice(rules, _MOST_KEYS)):
            if (name := key_named(key)) in KEYS[Head] or name in KEYS[Step]:
                self.report(Place(), fault("key-under-rules", key=name))
                value = rules.pop(key)
                if name in KEYS[Head]:
                    table.setdefault(name, value)

    def _drop(self, table: Place, key: str, place: Place, refusal: Refused) -> None:
        self.report(place, refusal)
        if key in _MOVING_KEYS:
            self.unreadable.add(table)


def read_course_head(data: bytes | str, file: str) -> tuple[CourseHead, list[Problem]]:
    reader = _Reader(file)
    return reader.validated(CourseHead, reader.top(data) or {}, Place()), reader.problems


def read_lesson(
    data: bytes | str, file: str, *, built_in: bool = False
) -> tuple[Lesson | None, list[Problem]]:
    """The lesson, if enough of it can be read to go on checking, and what is wrong with its form."""
    reader = _Reader(file)
    if (table := reader.top(data)) is None:
        return None, reader.problems
    head = reader.validated(Head, table, Place())
    if len(head.step) + len(head.quiz) > MAX_STEPS:
        reader.report(Place(), fault("too-many-steps", limit=MAX_STEPS))
        return None, reader.problems
    places = [
        (Place(name, number), fields)
        for name, tables in (("step", head.step), ("quiz", head.quiz))
        for number, fields in enumerate(tables, 1)
    ]
    steps = []
    for place, fields in places:
        steps.append((place, reader.validated(Step, fields, place)))
        if len(reader.problems) > _MOST_PROBLEMS:
            return None, reader.problems
    if head.actions:
        if steps:
            reader.report(Place(key="actions"), fault("actions-outside-step"))
            reader.unreadable.add(Place())
        else:
            steps = [(Place(), Step(actions=head.actions))]
            head = replace(head, kind="example")
    if not _playable(reader, head, [step for _, step in steps]):
        return None, reader.problems

    number, name, slug = parts_of_name(file)
    prefixes: tuple[str, ...] = ()
    if built_in and head.kind == "puzzle":
        prefixes = (f"puzzles.{slug}", "puzzles.any")
    elif built_in:
        prefixes = (f"{_CATALOGUES.get(file.partition('/')[0], 'lessons')}.{slug}",)
    elif not head.title.written:
        title = name.replace("{", "{{").replace("}", "}}")
        head = replace(head, title=Text((("", title),)))
    lesson = Lesson(
        id=slug if built_in else OWN + slug,
        file=file,
        head=head,
        steps=tuple(steps),
        prefixes=prefixes,
        unreadable=frozenset(reader.unreadable),
        number=number,
        source=decode(data),
    )
    return lesson, reader.problems


def _playable(reader: _Reader, head: Head, steps: list[Step]) -> bool:
    before = len(reader.problems)
    if not head.game:
        reader.report(Place(), fault("missing-key", key="game"))
    elif head.game not in GAMES:
        unknown = fault("unknown-game", text=excerpt(head.game), nearest=nearest(head.game, GAMES))
        reader.report(Place(key="game"), unknown)
    if not steps:
        reader.report(Place(), fault("no-steps"))
    if sum(len(step.setup) + len(step.actions) + len(step.then) for step in steps) > MAX_ACTIONS:
        reader.report(Place(), fault("too-many-moves", limit=MAX_ACTIONS))
    return len(reader.problems) == before
