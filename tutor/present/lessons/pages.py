"""The pages of /learn and /examples, for the live and the static site alike."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.analysis.paston.daily import rotation
from tutor.course.drills import DRILLS, deal_drill
from tutor.course.frames import Frame
from tutor.course.library import Library
from tutor.course.model import Lesson
from tutor.course.runner import run_lesson
from tutor.engine import GAMES
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator
from tutor.present.lessons.checking import describe
from tutor.present.lessons.script import Linked, Script, pack_script
from tutor.present.lessons.wording import heading_fact, plain, summary_of, title_of

LIST_ASSETS = ("courses", "progress")
PLAYER_ASSETS = ("table", "glossary", "presenting", "progress", "lesson")
FIRST_SEED = 1


class Entry(NamedTuple):
    """A line in a list of lessons."""

    id: str
    title: str
    summary: str
    address: str | None
    minutes: int = 0
    grade: int = 0


def place_of(lesson: Lesson) -> tuple[str, dict[str, str]]:
    """The page that shows a lesson, and its query there."""
    return "examples" if lesson.kind == "example" else "learn", {lesson.kind: lesson.id}


def address_of(url: Url, lesson: Lesson) -> str | None:
    page, query = place_of(lesson)
    return url(page, **query)


def _entry(t: Translator, url: Url, lesson: Lesson) -> Entry:
    head = lesson.head
    return Entry(
        lesson.id,
        title_of(t, lesson),
        summary_of(t, lesson),
        address_of(url, lesson),
        head.minutes,
        head.grade,
    )


def _own_section(t: Translator, url: Url, library: Library, kinds: Sequence[str]) -> dict[str, object] | None:
    """A teacher's own course comes first, whichever game is chosen."""
    if library.own is None:
        return None
    lessons = [lesson for lesson in library.own.lessons if lesson.kind in kinds and lesson.head.listed]
    head, fact = library.own.head, heading_fact(0)
    return {
        "title": plain(t, head.title, fact) or t("course.list.own"),
        "summary": plain(t, head.summary, fact),
        "entries": [_entry(t, url, lesson) for lesson in lessons],
    }


def _listed(library: Library, kind: str, game: str) -> list[Lesson]:
    return [lesson for lesson in library.lessons(kind, game) if lesson.built_in and lesson.head.listed]


def learn_page(t: Translator, url: Url, library: Library, game: str = GAMES[0], notice: str = "") -> Content:
    """The lessons of one game, with its drills and puzzles."""
    sections = [
        (t(f"lessons.section.{name}") if name else "", [_entry(t, url, lesson) for lesson in lessons])
        for name, lessons in groupby(_listed(library, "lesson", game), lambda lesson: lesson.head.section)
    ]
    drills = [_drill_entry(t, url, drill) for drill in DRILLS if game == "paston"]
    puzzles = sorted(
        (_entry(t, url, one) for one in _listed(library, "puzzle", game)), key=lambda one: one.grade
    )
    body = render(
        "lessons/learn.html",
        t,
        url=url,
        games=GAMES,
        game=game,
        notice=notice,
        own=_own_section(t, url, library, ("lesson", "example", "puzzle")),
        sections=sections,
        drills=drills,
        puzzles=puzzles,
        rotation=rotation([puzzle.id for puzzle in _listed(library, "puzzle", game)]),
    )
    title = t("course.list.learn", game=t(f"site.game.{game}"))
    return Content(title, t(f"course.list.about-{game}"), body, LIST_ASSETS)


def examples_page(t: Translator, url: Url, library: Library, notice: str = "") -> Content:
    sections = [
        (t(f"site.game.{game}"), [_entry(t, url, lesson) for lesson in _listed(library, "example", game)])
        for game in GAMES
    ]
    own = _own_section(t, url, library, ("example",))
    body = render("lessons/examples.html", t, url=url, notice=notice, own=own, sections=sections)
    return Content(t("course.list.examples"), t("course.list.about-examples"), body, LIST_ASSETS)


def lesson_page(t: Translator, url: Url, library: Library, lesson: Lesson) -> Content:
    """A lesson, example or puzzle in its player; or, if the engine cannot play it, the reasons."""
    entry = _entry(t, url, lesson)
    frames, problems = run_lesson(lesson)
    if problems or lesson.unreadable:
        faults = [one for one in (library.own or library.built_in).problems if one.file == lesson.file]
        causes = [describe(t, problem) for problem in (*faults, *problems)]
        body = render("lessons/broken.html", t, url=url, entry=entry, causes=causes)
        return Content(entry.title, entry.summary, body, ())

    def linked(name: str) -> tuple[str, str | None] | None:
        other = library.linked(lesson, name)
        return (title_of(t, other), address_of(url, other)) if other else None

    following = library.following(lesson)
    onward = _entry(t, url, following) if following else None
    return _player(t, url, entry, lesson.kind, lesson.game, frames, linked, onward, lesson.head.teaches)


def _drill_entry(t: Translator, url: Url, drill: str, seed: int | None = None) -> Entry:
    address = url("learn", drill=drill) if seed is None else url("learn", drill=drill, seed=seed)
    return Entry(
        f"drill-{drill}", t(f"course.drill.{drill}.title"), t(f"course.drill.{drill}.summary"), address
    )


def drill_page(t: Translator, url: Url, drill: str, seed: int = FIRST_SEED) -> Content:
    """One round of a drill. It leads on to the round of the next seed, where the site has that."""
    onward = _drill_entry(t, url, drill, seed + 1)
    entry, frames = _drill_entry(t, url, drill), deal_drill(drill, seed)
    return _player(t, url, entry, "drill", "paston", frames, lambda _: None, onward, (), seed)


def _player(
    t: Translator,
    url: Url,
    entry: Entry,
    kind: str,
    game: str,
    frames: Sequence[Frame],
    linked: Linked,
    onward: Entry | None,
    taught: Sequence[str],
    seed: int = 0,
) -> Content:
    script = Script(t, url, game, linked, example=kind == "example").of(frames)
    script["edition"] += seed
    body = render(
        "lessons/player.html",
        t,
        url=url,
        entry=entry,
        kind=kind,
        game=game,
        script=script,
        packed=pack_script(script),
        count=len(frames),
        onward=onward if onward and onward.address else None,
        taught=taught,
    )
    charts = ("chart",) if any(frame.chart for frame in frames) else ()
    return Content(entry.title, entry.summary or t("site.tagline"), body, PLAYER_ASSETS + charts)


def every_page(
    t: Translator, url: Url, library: Library, drill_rounds: int = 1
) -> Iterator[tuple[str, dict[str, str], Content]]:
    """All that a static site holds, each with the page and the query that `url` is asked for."""
    yield "learn", {}, learn_page(t, url, library)
    yield "examples", {}, examples_page(t, url, library)
    for game in GAMES:
        yield "learn", {"game": game}, learn_page(t, url, library, game)
    for lesson in library.lessons():
        yield *place_of(lesson), lesson_page(t, url, library, lesson)
    for drill in DRILLS:
        for seed in range(FIRST_SEED, FIRST_SEED + drill_rounds):
            query = {"drill": drill} | ({} if seed == FIRST_SEED else {"seed": str(seed)})
            yield "learn", query, drill_page(t, url, drill, seed)
