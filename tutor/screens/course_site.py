"""A static site of chosen lessons, as a zip file. It can be made in either host, and needs no runtime."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutor.course.library import Library, library
from tutor.course.model import KINDS, Lesson
from tutor.present.catalogues import FALLBACK_LANGUAGE
from tutor.present.export.addresses import file_name, static_url
from tutor.present.export.documents import page_files
from tutor.present.export.zipping import zipped
from tutor.present.html import ASSETS, Content, Url, render
from tutor.present.language import Translator, languages, translator
from tutor.present.lessons.lists import LIST_ASSETS
from tutor.present.lessons.pages import lesson_player, place_of
from tutor.present.pages import HOME
from tutor.present.site import Site, using

# What pages load beside their own joined style sheet and script.
_LOOSE = (
    "icon*",
    "preview*",
    "fonts/*",
    "progress.html",
    "vendor/fflate.min.js",
    "vendor/fflate.LICENSE.txt",
    "css/base.css",
)
_LOOSE_SCRIPTS = ("site", "store", "taps", "entrance")
_FOR_CHARTS = "vendor/plotly*"


@dataclass(frozen=True, eq=False)
class _Chosen(Library):
    """Lessons that lead only to one another."""

    chosen: tuple[Lesson, ...] = ()

    def get(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.chosen if lesson.id == lesson_id), None)

    def following(self, lesson: Lesson) -> Lesson | None:
        return next(iter(self.chosen[self.chosen.index(lesson) + 1 :]), None)


def course_site_zip(lessons: Sequence[Lesson], title: str = "") -> bytes:
    """A lesson that the engine cannot play is left out. In the browser, OSError means no network."""
    shelf, texts = _Chosen(library().built_in, None, tuple(lessons)), dict[str, str]()
    patterns = {*_LOOSE, *(f"js/{name}.js" for name in _LOOSE_SCRIPTS)}
    with using(Site(has_server=False, static=True, building=True)):
        texts["index.html"] = str(render("export/entrance.html", translator(FALLBACK_LANGUAGE)))
        for t in map(translator, languages()):
            url = _url_within(t, shelf)
            for page, name, content in _pages(t, url, shelf, title):
                texts |= page_files(t, url, page, name, content)
                patterns |= {_FOR_CHARTS} if "chart" in content.assets else set()
    paths = [path for pattern in patterns for path in ASSETS.glob(pattern)]
    assets = {f"assets/{path.relative_to(ASSETS).as_posix()}": path.read_bytes() for path in paths}
    return zipped(assets | {name: text.encode() for name, text in texts.items()})


def _url_within(t: Translator, shelf: _Chosen) -> Url:
    anywhere = static_url(t.lang, None)

    def url(page: str, **params: object) -> str | None:
        if any(shelf.get(str(params.get(kind))) for kind in KINDS):
            return anywhere(page, **params)
        is_list = page in ("learn", "examples") and set(params) == {"game"}
        return anywhere(HOME) if page == HOME or is_list else None

    return url


def _pages(t: Translator, url: Url, shelf: _Chosen, title: str) -> Iterator[tuple[str, str, Content]]:
    entries = []
    for lesson in shelf.chosen:
        if player := lesson_player(t, url, shelf, lesson):
            page, query = place_of(lesson)
            entries.append(player.entry)
            yield page, file_name(page, query), player.page()
    heading = title or t("course.list.own")
    body = render("export/course.html", t, url=url, title=heading, entries=entries, notice="")
    yield "learn", file_name(HOME, {}), Content(heading, "", body, LIST_ASSETS)
