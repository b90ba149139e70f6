"""What a teacher sets, and the link that carries it. assets/js/assignment/work.js reads the same format."""

import json
import re
import secrets
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.classroom.drills import frames_of, lesson_or_round, round_of
from tutor.classroom.homework.puzzle_sets import is_puzzle_set, set_frames, set_named
from tutor.classroom.marks.sheet import is_marked
from tutor.course.budget import Budget
from tutor.course.frames import Frame
from tutor.course.links import short_word, unpack_lesson
from tutor.course.model import Lesson
from tutor.course.reading import read_lesson
from tutor.engine import Refused
from tutor.engine.links import deflate, inflate
from tutor.entries import to_json
from tutor.present.lessons.checking import Unplayable, playable_lesson
from tutor.present.lessons.script import edition_of

MAX_PARTS = 40
MAX_QUESTIONS = 200
MAX_TITLE = 60
MAX_NOTE = 200
MAX_LINK = 60_000
# The last letter keeps a chat app from taking a final - or _ for punctuation.
LINK = re.compile(r"hw=([0-9]{1,3}\.[\w-]+Z)", re.ASCII)
_MAX_UNPACKED = 1_000_000
_FAULTS = {"newer-link": "newer-link", "link-not-loaded": "reload"}
_ID = re.compile("[0-9a-f]{8}")


class BadLink(ValueError):
    """Its text is the last part of a catalogue key."""


class Part(NamedTuple):
    """A lesson, a puzzle or a drill's round, as it was when it was set."""

    name: str
    edition: int
    questions: int
    # The course file of a teacher's own lesson.
    source: str = ""

    @property
    def needs_engine(self) -> bool:
        """Every other part has a page of its own, even on the static site."""
        return bool(self.source) or is_puzzle_set(self.name)

    def lesson(self) -> Lesson | None:
        if not self.source:
            return set_named(self.name) if is_puzzle_set(self.name) else lesson_or_round(self.name)
        try:
            return playable_lesson(self.source)
        except Unplayable:
            return None

    def fits(self, lesson: Lesson) -> bool:
        """Whether the lesson still asks what it asked."""
        return part_for(lesson)[1:3] == (self.edition, self.questions)


class Assignment(NamedTuple):
    id: str
    title: str
    note: str
    parts: tuple[Part, ...]

    @property
    def questions(self) -> int:
        return sum(part.questions for part in self.parts)

    def lesson_of(self, part: Part) -> Lesson | None:
        return None if part.source and not is_within_budget(self.parts) else part.lesson()

    @property
    def page(self) -> str:
        return "assignment-own" if any(part.needs_engine for part in self.parts) else "assignment"


def frames_in(lesson: Lesson) -> Sequence[Frame]:
    return set_frames(lesson.id) if lesson.built_in and is_puzzle_set(lesson.id) else frames_of(lesson)


def part_for(lesson: Lesson, source: str = "") -> Part:
    frames, drill = frames_in(lesson), round_of(lesson)
    edition = edition_of(frames) + (drill[1] if drill else 0)
    return Part(lesson.id, edition, sum(map(is_marked, frames)), source)


def new_assignment(title: str, note: str, parts: Iterable[Part]) -> Assignment:
    return Assignment(secrets.token_hex(4), title[:MAX_TITLE], note[:MAX_NOTE], tuple(parts))


def pack_assignment(assignment: Assignment) -> str:
    """With all of the teacher's own lessons: for storing, and for a site of any release."""
    return _packed(1, assignment)


def short_link(assignment: Assignment) -> str:
    """With only what the teacher changed in them, if that is shorter."""
    whole = pack_assignment(assignment)
    if not any(part.source for part in assignment.parts):
        return whole
    parts = (part._replace(source=part.source and short_word(part.source)) for part in assignment.parts)
    return min(whole, _packed(2, assignment._replace(parts=tuple(parts))), key=len)


def _packed(version: int, assignment: Assignment) -> str:
    parts = [part if part.source else part[:-1] for part in assignment.parts]
    content = to_json([*assignment[:-1], parts]).encode(errors="replace")
    return f"{version}.{deflate(content, level=9)}Z"


def unpack_assignment(word: str) -> Assignment:
    version, _, packed = word.partition(".")
    if version not in ("1", "2"):
        raise BadLink("newer-link" if version.isdecimal() else "bad-link")
    try:
        content = json.loads(inflate(packed[:-1][:MAX_LINK], _MAX_UNPACKED))
        to_json(content).encode()
    except (ValueError, OverflowError, RecursionError):
        raise BadLink("bad-link") from None
    match content:
        case [str(name), str(title), str(note), list(parts)] if _ID.fullmatch(name):
            assignment = Assignment(name, title[:MAX_TITLE], note[:MAX_NOTE], tuple(map(_part, parts)))
            if is_within_limits(assignment.parts):
                return assignment if version == "1" else _with_sources(assignment)
    raise BadLink("bad-link")


def _with_sources(assignment: Assignment) -> Assignment:
    parts, room = [], _MAX_UNPACKED
    for part in assignment.parts:
        try:
            source = part.source and unpack_lesson(part.source)
        except Refused as refusal:
            raise BadLink(_FAULTS.get(refusal.code, "bad-link")) from None
        if (room := room - len(source.encode())) < 0:
            raise BadLink("bad-link")
        parts.append(part._replace(source=source))
    return assignment._replace(parts=tuple(parts))


def is_within_limits(parts: Sequence[Part]) -> bool:
    return 0 < len(parts) <= MAX_PARTS and sum(part.questions for part in parts) <= MAX_QUESTIONS


@lru_cache(maxsize=32)
def is_within_budget(parts: tuple[Part, ...]) -> bool:
    """The teacher's own lessons share one, as they travel in one link."""
    budget = Budget()
    try:
        for part in parts:
            if part.source and (lesson := read_lesson(part.source, "lesson.toml")[0]):
                budget.charge(lesson)
    except Refused:
        return False
    return True


def _part(stored: object) -> Part:
    match stored:
        case [str(name), int(edition), int(questions)] if questions >= 0:
            return Part(name, edition, questions)
        case [str(name), int(edition), int(questions), str(source)] if questions >= 0:
            return Part(name, edition, questions, source)
    raise BadLink("bad-link")
