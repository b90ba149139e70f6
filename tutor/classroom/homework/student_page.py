"""The page on which a student does a homework. Its script reads the link and borrows each lesson's player."""

from collections.abc import Mapping

from markupsafe import Markup

from tutor.classroom.drills import round_of
from tutor.classroom.homework.hand_in import MAX_NAME
from tutor.classroom.marks.wording import part_title
from tutor.classroom.shelves import shelves
from tutor.course.library import Library
from tutor.course.model import Lesson
from tutor.present.export.addresses import WRITTEN_ROUNDS
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator
from tutor.present.lessons.pages import PLAYER_ASSETS, address_of

ASSETS = (*PLAYER_ASSETS, "chart", "homework", "assignment")
# The messages that the script shows by itself.
_WORDS = (
    *("answered", "to-read", "was-read", "unfinished", "finished", "heading", "copied", "copy-by-hand"),
    *("bad-link", "newer-link", "missing", "changed", "not-loaded", "reload", "sure"),
)


def student_page(
    t: Translator,
    url: Url,
    library: Library,
    own: Mapping[str, tuple[str, Markup]] | None = None,
    fault: str = "",
) -> Content:
    """`own` has the title and the player of each part that is not to be fetched, by `ID-PLACE`.

    `fault` says why the teacher's own lessons could not be read from it.
    """
    lessons = {
        lesson.id: [part_title(t, lesson), _address(url, lesson)]
        for shelf in shelves(t, library)
        for lesson in shelf.lessons
    }
    body = render(
        "homework/student.html",
        t,
        url=url,
        lessons=lessons,
        own=own or {},
        fault=fault,
        words={name: t.message(f"homework.student.{name}") for name in _WORDS},
        longest_name=MAX_NAME,
    )
    return Content(t("homework.student.title"), t("homework.student.about"), body, ASSETS)


def _address(url: Url, lesson: Lesson) -> str | None:
    if not (found := round_of(lesson)):
        return address_of(url, lesson)
    drill, seed = found
    # The first round's file has no seed in its name, but a server must be told.
    address = url("learn", drill=drill, seed=None if seed == WRITTEN_ROUNDS[0] else seed)
    return url("learn", drill=drill, seed=seed) if address and "?" in address else address
