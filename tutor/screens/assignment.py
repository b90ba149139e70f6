"""/assignment and /assignment-own: a student's homework. All of the work happens in the browser."""

from collections.abc import Iterator

from markupsafe import Markup

from tutor.classroom.drills import round_of
from tutor.classroom.homework.assignment import LINK, Assignment, BadLink, frames_in, unpack_assignment
from tutor.classroom.homework.student_page import student_page
from tutor.classroom.marks.wording import part_title
from tutor.course.library import library
from tutor.course.model import Lesson
from tutor.present.html import live_url
from tutor.present.language import Translator
from tutor.present.lessons.pages import drill_page, frames_player
from tutor.present.site import site
from tutor.screens.screen import Act, Page, Visit


class AssignmentScreen:
    def __init__(self, visit: Visit) -> None:
        players, fault = {}, ""
        try:
            if word := LINK.search(visit.fragment):
                players = dict(_players(visit.t, unpack_assignment(word[1])))
        except BadLink as error:
            fault = str(error)
        self._content = student_page(visit.t, live_url(visit.t), library(), players, fault)

    def handle(self, act: Act) -> None:
        """It takes none."""

    def render(self) -> Page:
        title, description, body, assets = self._content
        return Page(title, body, assets, description=description)


def _players(t: Translator, assignment: Assignment) -> Iterator[tuple[str, tuple[str, Markup]]]:
    """Those of the link's parts that the browser cannot fetch from a page of their own."""
    has_pages = site().has_server or site().static
    for place, part in enumerate(assignment.parts):
        if (part.needs_engine or not has_pages) and (lesson := assignment.lesson_of(part)):
            yield f"{assignment.id}-{place}", (part_title(t, lesson), _player(t, lesson))


def _player(t: Translator, lesson: Lesson) -> Markup:
    if drill := round_of(lesson):
        return drill_page(t, live_url(t), *drill).body
    return frames_player(t.worded(lesson.head.wording), live_url(t), lesson, frames_in(lesson)).page().body
