"""A finished lesson put to use: played, printed, or shared as a link or a file."""

import re

from tutor.classroom.printouts import SHEETS, own_printout
from tutor.course.drafts import Draft
from tutor.course.library import library
from tutor.course.links import for_sharing, pack_lesson, short_word
from tutor.course.model import Lesson
from tutor.online.invitation import LONGEST_IN_MESSAGE, qr_code_if_scannable, reach_of
from tutor.present.html import Content, live_url, render
from tutor.present.language import Translator
from tutor.present.lessons.checking import Unplayable, describe, playable_lesson
from tutor.present.lessons.pages import lesson_page
from tutor.present.lessons.wording import title_of
from tutor.screens.screen import Act, Download, Page, Visit

VIEWS = ("play", "share", "room", *SHEETS)
_WORTH_SHORTENING = 600


def file_stem(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title).strip("-")[:50] or "lesson"


def lesson_file(t: Translator, lesson: Lesson) -> Download:
    return Download(f"{file_stem(title_of(t, lesson))}.toml", "application/toml", lesson.source)


def player_page(t: Translator, lesson: Lesson, draft: Draft | None = None) -> Page:
    """Without a draft, it is someone else's."""
    title, _, player, assets = lesson_page(t, live_url(t), library(), lesson)
    return Page(title, render("studio/play.html", t, draft=draft) + player, (*assets, "studio"))


def unplayable_page(t: Translator, causes: list[str], draft: Draft | None = None) -> Page:
    body = render("studio/unplayable.html", t, causes=causes[:20], draft=draft)
    return Page(t("studio.title"), body, ("studio",))


class Output:
    def __init__(self, visit: Visit, draft: Draft, view: str) -> None:
        self._visit, self._t, self._draft, self._view = visit, visit.t, draft, view
        self._download: Download | None = None
        self._lesson: Lesson | None = None
        self._causes: list[str] = []
        try:
            self._lesson = playable_lesson(draft.source)
        except Unplayable as failure:
            self._causes = [describe(self._t, problem) for problem in failure.problems]

    def handle(self, act: Act) -> None:
        self._download = lesson_file(self._t, self._lesson) if act.name == "file" and self._lesson else None

    def render(self) -> Page:
        t, lesson, draft = self._t, self._lesson, self._draft
        if lesson is None:
            return unplayable_page(t, self._causes, draft)
        if self._view == "play":
            return player_page(t, lesson, draft)
        if self._view in SHEETS:
            title, _, body, assets = own_printout(t, live_url(t), lesson, self._view, draft.id)
        else:
            title, _, body, assets = self._sharing(lesson)
        return Page(title, body, (*assets, "studio"), download=self._download)

    def _sharing(self, lesson: Lesson) -> Content:
        t, source = self._t, self._draft.source
        both, single = (short_word(for_sharing(source, lang)) for lang in (None, t.lang))
        one_language = self._visit.params.get("only") == "1"
        link = f"{self._visit.link('studio')}#lesson={single if one_language else both}"
        body = render(
            f"studio/{self._view}.html",
            t,
            draft=self._draft,
            title=title_of(t, lesson),
            word=pack_lesson(for_sharing(source)),
            link=link,
            code=qr_code_if_scannable(link),
            too_long=len(link) > LONGEST_IN_MESSAGE,
            one_language=one_language if len(single) < len(both) > _WORTH_SHORTENING else None,
            local=reach_of(link) == "computer",
        )
        return Content(title_of(t, lesson), "", body, ())
