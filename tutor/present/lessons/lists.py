"""The lists of /learn and /examples, and all the pages that they lead to."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tutor.analysis.paston.daily import rotation
from tutor.course import drills
from tutor.course.library import Library
from tutor.course.model import Lesson
from tutor.engine import GAMES
from tutor.present.export.addresses import WRITTEN_ROUNDS
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator
from tutor.present.lessons.pages import STRATEGY, drill_entry, drill_page, lesson_entry, lesson_page, place_of
from tutor.present.lessons.wording import heading_fact, plain
from tutor.present.pages import LISTED_GAMES

LIST_ASSETS = ("courses", "progress")


def _own_section(t: Translator, url: Url, library: Library, kinds: Sequence[str]) -> dict[str, object] | None:
    """A teacher's own course comes first, whichever game is chosen."""
    if library.own is None:
        return None
    lessons = [lesson for lesson in library.own.lessons if lesson.kind in kinds and lesson.head.listed]
    head, fact = library.own.head, heading_fact(0)
    return {
        "title": plain(t, head.title, fact) or t("course.list.own"),
        "summary": plain(t, head.summary, fact),
        "entries": [lesson_entry(t, url, lesson) for lesson in lessons],
    }


def _listed(library: Library, kind: str, game: str) -> list[Lesson]:
    return [lesson for lesson in library.lessons(kind, game) if lesson.built_in and lesson.head.listed]


def learn_page(t: Translator, url: Url, library: Library, game: str = GAMES[0], notice: str = "") -> Content:
    """The lessons of one game, with its drills and puzzles."""
    by_section = {
        name: [lesson_entry(t, url, lesson) for lesson in lessons]
        for name, lessons in groupby(_listed(library, "lesson", game), lambda lesson: lesson.head.section)
    }
    strategy = by_section.pop(STRATEGY, [])
    sections = [(t(f"lessons.section.{name}") if name else "", found) for name, found in by_section.items()]
    puzzles = sorted(
        (lesson_entry(t, url, one) for one in _listed(library, "puzzle", game)), key=lambda one: one.grade
    )
    body = render(
        "lessons/learn.html",
        t,
        url=url,
        games=LISTED_GAMES,
        game=game,
        notice=notice,
        own=_own_section(t, url, library, ("lesson", "example", "puzzle")),
        sections=sections,
        strategy=strategy,
        drills=[drill_entry(t, url, drill) for drill in drills.OF_GAME.get(game, ())],
        puzzles=puzzles,
        rotation=rotation([puzzle.id for puzzle in _listed(library, "puzzle", game)]),
    )
    title = t("course.list.learn", game=t(f"site.game.{game}"))
    return Content(title, t(f"course.list.about-{game}"), body, LIST_ASSETS)


def examples_page(
    t: Translator, url: Url, library: Library, game: str | None = None, notice: str = ""
) -> Content:
    """The examples of one game, or of all."""
    sections = [
        (
            t(f"site.game.{name}"),
            [lesson_entry(t, url, lesson) for lesson in _listed(library, "example", name)],
        )
        for name in ([game] if game else LISTED_GAMES)
    ]
    own = _own_section(t, url, library, ("example",))
    body = render(
        "lessons/examples.html",
        t,
        url=url,
        games=LISTED_GAMES,
        game=game,
        notice=notice,
        own=own,
        sections=sections,
    )
    return Content(t("course.list.examples"), t("course.list.about-examples"), body, LIST_ASSETS)


def every_page(t: Translator, url: Url, library: Library) -> Iterator[tuple[str, dict[str, str], Content]]:
    """All that a static site holds, each with the page and the query that `url` is asked for."""
    yield "learn", {}, learn_page(t, url, library)
    yield "examples", {}, examples_page(t, url, library)
    for game in GAMES:
        yield "learn", {"game": game}, learn_page(t, url, library, game)
        yield "examples", {"game": game}, examples_page(t, url, library, game)
    for lesson in library.lessons():
        yield *place_of(lesson), lesson_page(t, url, library, lesson)
    for drill in drills.DRILLS:
        for seed in WRITTEN_ROUNDS:
            yield "learn", {"drill": drill, "seed": str(seed)}, drill_page(t, url, drill, seed)
