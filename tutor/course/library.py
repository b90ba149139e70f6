"""Every lesson on the site: the built-in ones, and a teacher's folder if one was given."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tutor.course.files import is_course_file, list_folder, read_file
from tutor.course.model import CourseHead, Lesson
from tutor.course.problems import Place, Problem, fault
from tutor.course.reading import OWN, parts_of_name, read_course_head, read_lesson
from tutor.engine import Refused
from tutor.engine.text import excerpt

BUILT_IN = Path(__file__).parent / "content"
COURSE_VARIABLE = "CARD_TUTOR_COURSE"


@dataclass(frozen=True, eq=False)
class Course:
    """One folder as read. `problems` are those of form; playing the lessons finds the rest."""

    head: CourseHead
    lessons: tuple[Lesson, ...]
    problems: tuple[Problem, ...]
    # The folder's files of other types.
    skipped: tuple[str, ...] = ()


class BuiltInCourse:
    """Like a `Course`, but each file is read when it is first needed: a page needs only a few."""

    head = CourseHead()
    skipped: tuple[str, ...] = ()

    @cached_property
    def _files(self) -> dict[str, str]:
        return {parts_of_name(file)[2]: file for file in list_folder(BUILT_IN).files}

    def get(self, lesson_id: str) -> Lesson | None:
        return _read_built_in(self._files[lesson_id])[0] if lesson_id in self._files else None

    def after(self, lesson_id: str) -> Iterator[Lesson]:
        ids = list(self._files)
        return filter(None, map(self.get, ids[ids.index(lesson_id) + 1 :] if lesson_id in ids else ()))

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        return tuple(filter(None, map(self.get, self._files)))

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(problem for file in self._files.values() for problem in _read_built_in(file)[1])


@cache
def _read_built_in(file: str) -> tuple[Lesson | None, list[Problem]]:
    return read_lesson((BUILT_IN / file).read_bytes(), file, built_in=True)


@dataclass(frozen=True, eq=False)
class Library:
    built_in: BuiltInCourse
    own: Course | None = None

    @property
    def _own_lessons(self) -> tuple[Lesson, ...]:
        return self.own.lessons if self.own else ()

    def lessons(self, kind: str | None = None, game: str | None = None) -> list[Lesson]:
        """In teaching order, a teacher's own last."""
        every = (*self.built_in.lessons, *self._own_lessons)
        return [lesson for lesson in every if kind in (None, lesson.kind) and game in (None, lesson.game)]

    def get(self, lesson_id: str) -> Lesson | None:
        own = (lesson for lesson in self._own_lessons if lesson.id == lesson_id)
        return self.built_in.get(lesson_id) or next(own, None)

    def linked(self, lesson: Lesson, name: str) -> Lesson | None:
        """What a step's `see` names: a file of the same course first."""
        return (None if lesson.built_in else self.get(OWN + name)) or self.get(name)

    def teaching(self, rule_id: str) -> Lesson | None:
        """The first lesson that lists a rule in `teaches`, else the first that cites it in a step."""
        lessons = [one for one in (*self.lessons("lesson"), *self.lessons("example")) if one.head.listed]
        listing = (lesson for lesson in lessons if rule_id in lesson.head.teaches)
        citing = (lesson for lesson in lessons if rule_id in lesson.rules_taught)
        return next(listing, None) or next(citing, None)

    def following(self, lesson: Lesson) -> Lesson | None:
        """The next of its kind: in the same game, or anywhere in a teacher's own course."""
        later: Iterable[Lesson] = ()
        if lesson.built_in:
            peers = self.built_in.after(lesson.id)
            later = (peer for peer in peers if peer.game == lesson.game and not is_way_in(peer))
        elif lesson in self._own_lessons:
            later = self._own_lessons[self._own_lessons.index(lesson) + 1 :]
        return next((peer for peer in later if peer.kind == lesson.kind and peer.head.listed), None)


def is_way_in(lesson: Lesson) -> bool:
    """A learner takes one of these, by the games that they know already, so no lesson leads to another."""
    return lesson.built_in and lesson.head.section == "start"


def library(folder: Path | str | None = None) -> Library:
    """The built-in lessons with those of `folder`, or of the folder that `--course` named."""
    return _library(str(folder or os.environ.get(COURSE_VARIABLE, "")))


@cache
def _library(folder: str) -> Library:
    if not folder:
        return Library(BuiltInCourse())
    return Library(_library("").built_in, read_course(Path(folder)))


def read_course(folder: Path) -> Course:
    root, head = Path(os.path.realpath(folder)), CourseHead()
    try:
        listing = list_folder(root)
    except Refused as refusal:
        return Course(head, (), (Problem("", Place(), refusal),))
    lessons: dict[str, Lesson] = {}
    problems = [Problem(_printable(name), Place(), fault("nested-course")) for name in listing.nested]
    for path in listing.files:
        name = _printable(path)
        try:
            content = read_file(root, path)
        except Refused as refusal:
            problems.append(Problem(name, Place(), refusal))
            continue
        if content is None:
            continue
        if is_course_file(name):
            head, found = read_course_head(content, name)
        else:
            lesson, found = read_lesson(content, name)
            if lesson and (first := lessons.setdefault(lesson.id, lesson)) is not lesson:
                found.append(Problem(name, Place(), fault("same-name", text=excerpt(first.file))))
        problems += found
    if not lessons and not problems:
        problems.append(Problem("", Place(), fault("no-lessons")))
    return Course(head, tuple(lessons.values()), tuple(problems), tuple(map(_printable, listing.skipped)))


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
