"""Everything that is wrong with a course, and each problem as a sentence."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tutor.course.budget import Budget
from tutor.course.files import COURSE_FILE, natural_order
from tutor.course.frames import Frame
from tutor.course.library import BuiltInCourse, Course, Library
from tutor.course.model import CourseHead, Lesson, Text
from tutor.course.problems import Place, Problem, fault
from tutor.course.reading import read_lesson
from tutor.course.runner import run_lesson
from tutor.engine import Refused
from tutor.engine.text import excerpt, nearest
from tutor.present.catalogues import MAIN_LANGUAGES, read_catalogue
from tutor.present.language import Translator, Words, languages, translator
from tutor.present.lessons.wording import Fact, heading_fact, placeholder_faults, source


class Unplayable(Exception):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems


def course_problems(library: Library, course: Course | BuiltInCourse) -> list[Problem]:
    """File by file and step by step. It plays every lesson and fills every text in every language."""
    problems = list(course.problems)
    for key, text in (("title", course.head.title), ("summary", course.head.summary)):
        problems += [Problem(COURSE_FILE, Place(key=key), one) for one in _faults(text, heading_fact(0))]
    for lesson in course.lessons:
        problems += lesson_problems(library, lesson)
    return sorted(
        problems, key=lambda one: (natural_order(one.file), one.place.table == "quiz", one.place.number)
    )


def check_text(text: bytes | str, file: str = "lesson.toml") -> tuple[Lesson | None, list[Problem]]:
    """A lesson from its text alone, and all that `card-tutor check` would say of it."""
    lesson, problems = _read_within_budget(text, file)
    course = Course(CourseHead(), (lesson,) if lesson else (), tuple(problems))
    return lesson, course_problems(Library(BuiltInCourse(), course), course)


@lru_cache(maxsize=32)
def playable_lesson(source: str) -> Lesson:
    """A lesson from a draft, a link or an upload. Its id comes from its text, so it can replace no other.

    Raises `Unplayable`, whose problems name no file.
    """
    name = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:8]
    lesson, problems = _read_within_budget(source, f"{name}.toml")
    played = run_lesson(lesson).problems if lesson else ()
    if lesson is None or lesson.unreadable or played:
        raise Unplayable([problem._replace(file="") for problem in (*problems, *played)])
    return lesson


def _read_within_budget(text: bytes | str, file: str) -> tuple[Lesson | None, list[Problem]]:
    lesson, problems = read_lesson(text, file)
    try:
        if lesson:
            Budget().charge(lesson)
    except Refused as refusal:
        return None, [*problems, Problem(file, Place(), refusal)]
    return lesson, problems


def lesson_problems(library: Library, lesson: Lesson) -> list[Problem]:
    frames, played = run_lesson(lesson)
    problems = list(played)
    heading = heading_fact(lesson.number)
    found = [(Place(key="title"), one) for one in _faults(lesson.title, heading, needed=True)]
    found += [(Place(key="summary"), one) for one in _faults(lesson.summary, heading)]
    # A misspelt or malformed `text` has been reported already, and is not missing as well.
    reported = {one.place[:2] for one in form_problems(library, lesson)}
    notes = {place: step.notes for place, step in lesson.steps if step.notes.written}
    for frame in frames:
        if frame.place in notes:
            found += [(frame.place.at("notes"), one) for one in _faults(notes[frame.place], frame.fact)]
        for key, text, needed in _texts(lesson, frame):
            needed = needed and frame.place[:2] not in reported
            found += [(frame.place.at(key), one) for one in _faults(text, frame.fact, needed=needed)]
        if frame.see and not library.linked(lesson, frame.see):
            meant = nearest(frame.see, [other.id for other in library.lessons()])
            found.append(
                (frame.place.at("see"), fault("unknown-lesson", text=excerpt(frame.see), nearest=meant))
            )
    return problems + [Problem(lesson.file, place, refusal) for place, refusal in found]


def form_problems(library: Library, lesson: Lesson) -> list[Problem]:
    course = library.built_in if lesson.built_in else library.own
    return [one for one in (course.problems if course else ()) if one.file == lesson.file]


def _texts(lesson: Lesson, frame: Frame) -> Iterator[tuple[str, Text, bool]]:
    """Each text of a frame by its key in the file, and whether it must be there."""
    yield "text", frame.text, lesson.kind != "example" or frame.task is not None
    yield from ((key, getattr(frame, key), False) for key in ("hint", "done", "retry"))
    yield from (("labels", row.label, False) for row in frame.rows)
    for choice in frame.task.choices if frame.task else ():
        yield "replies", choice.reply, False
        if isinstance(choice.label, Text) and choice.label != Text():
            yield "options", choice.label, True


def _faults(text: Text, fact: Fact, *, needed: bool = False) -> list[Refused]:
    # Most texts name no fact, and the studio checks them all at every keystroke.
    if not text.keys and not any("{" in words for _, words in text.written):
        return [fault("text-missing")] if needed and not text.written else []
    readers = [translator(lang) for lang in languages()]
    faults = [refusal for t in readers for refusal in placeholder_faults(t, text, fact)]
    worded = any(source(t, text)[1] for t in readers)
    if text.keys and (needed or worded):
        for lang in MAIN_LANGUAGES:
            if not any(key in read_catalogue(lang, key.partition(".")[0]) for key in text.keys):
                faults.append(fault("not-in-catalogue", key=text.keys[0], lang=lang))
    elif needed and not worded:
        faults.append(fault("text-missing"))
    return list({(refusal.code, str(refusal.facts)): refusal for refusal in faults}.values())


def cause_of(t: Translator, refusal: Refused) -> Words:
    key = f"course.problem.{refusal.code}"
    return t(key if t.has(key) else f"refusals.{refusal.code}", **refusal.facts)


def describe(t: Translator, problem: Problem) -> Words:
    """As in `02-bets.toml, step 2, action 3: C bets 70, but only 50 is uncovered.`"""
    file, place, refusal = problem
    where: list[str] = [t.value(file)] if file else []
    if place.table:
        where.append(t(f"course.place.{place.table}", number=place.number))
    if place.key and not (place.key == "actions" and refusal.action):
        where.append(t("course.place.key", key=place.key))
    if refusal.action or refusal.line:
        unit = "action" if refusal.action else "line"
        where.append(t(f"course.place.{unit}", number=refusal.action or refusal.line))
    cause = cause_of(t, refusal)
    return t("course.place.cause", place=Words(t("site.comma").join(where)), cause=cause) if where else cause
