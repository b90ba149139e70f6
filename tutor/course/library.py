"""Every lesson on the site: the built-in ones, and a teacher's folder if one was given."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.course.model import CourseHead, Lesson
from tutor.course.problems import Place, Problem, fault
from tutor.course.reading import OWN, read_course_head, read_lesson
from tutor.engine import Refused
from tutor.engine.documents import MAX_BYTES
from tutor.engine.text import excerpt, fold

BUILT_IN = Path(__file__).parent / "content"
COURSE_FILE = "course.toml"
COURSE_VARIABLE = "CARD_TUTOR_COURSE"
MAX_FILES = 500
MAX_ENTRIES = 20_000
# Notepad adds .txt unless told not to.
_ENDINGS = (".toml", ".toml.txt")


@dataclass(frozen=True, eq=False)
class Course:
    """One folder as read. `problems` are those of form; playing the lessons finds the rest."""

    head: CourseHead
    lessons: tuple[Lesson, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True, eq=False)
class Library:
    built_in: Course
    own: Course | None = None

    def lessons(self, kind: str | None = None, game: str | None = None) -> list[Lesson]:
        """In teaching order, a teacher's own last."""
        every = (*self.built_in.lessons, *(self.own.lessons if self.own else ()))
        return [lesson for lesson in every if kind in (None, lesson.kind) and game in (None, lesson.game)]

    def get(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons() if lesson.id == lesson_id), None)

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
        peers = self.lessons(lesson.kind, lesson.game if lesson.built_in else None)
        peers = [peer for peer in peers if peer.built_in == lesson.built_in]
        later = peers[peers.index(lesson) + 1 :] if lesson in peers else []
        return next((peer for peer in later if peer.head.listed), None)


def library(folder: Path | str | None = None) -> Library:
    """The built-in lessons with those of `folder`, or of the folder that `--course` named."""
    return _library(str(folder or os.environ.get(COURSE_VARIABLE, "")))


@cache
def _library(folder: str) -> Library:
    if not folder:
        return Library(read_course(BUILT_IN, built_in=True))
    return Library(_library("").built_in, read_course(Path(folder)))


def read_course(folder: Path, *, built_in: bool = False) -> Course:
    head = CourseHead()
    lessons: dict[str, Lesson] = {}
    problems: list[Problem] = []
    for name, content in _files(folder):
        if isinstance(content, Refused):
            problems.append(Problem(name, Place(), content))
            continue
        if fold(name).removesuffix(".txt") == COURSE_FILE:
            head, found = read_course_head(content, name)
        else:
            lesson, found = read_lesson(content, name, built_in=built_in)
            if lesson and lessons.setdefault(lesson.id, lesson) is not lesson:
                found.append(
                    Problem(name, Place(), fault("same-name", text=excerpt(lessons[lesson.id].file)))
                )
        problems += found
    if not lessons and not problems:
        problems.append(Problem("", Place(), fault("no-lessons")))
    return Course(head, tuple(lessons.values()), tuple(problems))


def _files(folder: Path) -> Iterator[tuple[str, bytes | Refused]]:
    """Each course file by its path in the folder, with its content or the reason it is not read."""
    root = Path(os.path.realpath(folder))
    try:
        paths = sorted(_paths(root), key=lambda path: _natural(path.relative_to(root).as_posix()))
    except Refused as refusal:
        yield "", refusal
        return
    for path in paths:
        name = path.relative_to(root).as_posix().encode(errors="replace").decode()
        target = Path(os.path.realpath(path))
        content: bytes | Refused = fault("file-unreadable")
        if not target.is_relative_to(root):
            content = fault("leads-outside")
        elif target.is_dir():
            continue
        elif target.is_file():  # and so not a pipe, which would never finish
            try:
                with target.open("rb") as file:
                    content = file.read(MAX_BYTES + 1)
            except OSError:
                pass
        yield name, content


def _paths(root: Path) -> list[Path]:
    """Course files, and links to folders: those are never followed, but one that leads out is reported."""

    def unreadable(error: OSError) -> None:
        raise fault("not-a-folder", text=excerpt(Path(error.filename).name))

    paths, entries = [], 0
    for parent, folders, files in os.walk(root, onerror=unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [path for name in folders if (path := Path(parent, name)).is_symlink()]
        paths += [Path(parent, name) for name in files if name.lower().endswith(_ENDINGS) and name[0] != "."]
        entries += len(folders) + len(files)
        if len(paths) > MAX_FILES or entries > MAX_ENTRIES:
            raise fault("too-many-files", limit=MAX_FILES)
    return paths


def _natural(name: str) -> list[str]:
    """Sorts `2-…` before `10-…`, in any digits."""
    parts = fold(name).split("/")
    return [
        part.rjust(len(part.lstrip("0123456789")) + 9, "0") if part[:1].isdigit() else part for part in parts
    ]
