"""The page of one lesson, example, puzzle or drill, for the live and the static site alike."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from tutor.course import drills
from tutor.course.frames import Frame
from tutor.course.library import Library
from tutor.course.model import Lesson
from tutor.course.runner import run_lesson
from tutor.present.export.addresses import WRITTEN_ROUNDS
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator, twin_of
from tutor.present.lessons.checking import describe, form_problems
from tutor.present.lessons.script import Json, ScriptWriter, pack_script
from tutor.present.lessons.wording import summary_of, title_of

PLAYER_ASSETS = ("table", "playback", "glossary", "presenting", "progress", "lesson")
FIRST_SEED = WRITTEN_ROUNDS[0]
# The messages that the player's script shows by itself.
_VERDICT_WORDS = ("right", "wrong", "illegal", "vote", "shown", "try-again", "missed", "pick-more")
_PLAYER_WORDS = (
    *("step", "score", "skipped", "answers-shown", "next", "skip", "finish", "reveal"),
    *_VERDICT_WORDS,
)
_PLAY_QUERIES = {
    "first": {"start": "first"},
    "declare": {"practice": "declare"},
    "defend": {"practice": "defend"},
}
# This section of the lessons is a course of its own, numbered apart from the rules.
STRATEGY = "strategy"
_LIST_SECTIONS = {"drill": "#drills", "puzzle": "#puzzles", STRATEGY: "#strategy"}


class Entry(NamedTuple):
    """A line in a list of lessons."""

    id: str
    kind: str
    title: str
    summary: str
    address: str | None
    minutes: int = 0
    grade: int = 0
    # For a drill, the addresses of a new round and of those that have their own, by seed.
    rounds: Mapping[str, str | None] | None = None
    # For a projector that shows both languages.
    twin_title: str = ""


class Player(NamedTuple):
    """A lesson made ready to play. That is the slow part; its page at any step is quick."""

    t: Translator
    url: Url
    entry: Entry
    script: Json
    packed: str
    # The rest of the template's context.
    context: Mapping[str, Any]

    def page(self, step: int | None = None) -> Content:
        """The HTML holds the words of this step, or of the first, before any script has run."""
        t, entry, steps = self.t, self.entry, self.script["views"][0]["steps"]
        number = max(1, min(step or 1, len(steps)))
        shown = steps[number - 1]
        # A lesson's moves are told as they are played, but an example's step has only one.
        stories = shown.get("stories", ()) if entry.kind == "example" else ()
        body = render(
            "lessons/player.html",
            t,
            url=self.url,
            entry=entry,
            script=self.script,
            packed=self.packed,
            words={name: t.message(f"course.player.{name}") for name in _PLAYER_WORDS},
            twin_words={name: twin_of(t)(f"course.player.{name}") for name in _VERDICT_WORDS},
            step=step,
            number=number,
            opening={"text": shown.get("text", ""), "story": Markup(" ").join(stories)},
            **self.context,
        )
        charts = ("chart",) if any("chart" in one for one in steps) else ()
        return Content(entry.title, entry.summary or t("site.tagline"), body, PLAYER_ASSETS + charts)


def place_of(lesson: Lesson) -> tuple[str, dict[str, str]]:
    """The page that shows a lesson, and its query there."""
    return "examples" if lesson.kind == "example" else "learn", {lesson.kind: lesson.id}


def address_of(url: Url, lesson: Lesson) -> str | None:
    page, query = place_of(lesson)
    return url(page, **query)


def lesson_entry(t: Translator, url: Url, lesson: Lesson) -> Entry:
    head = lesson.head
    return Entry(
        lesson.id,
        lesson.kind,
        title_of(t, lesson),
        summary_of(t, lesson),
        address_of(url, lesson),
        head.minutes,
        head.grade,
    )


def _twinned_entry(t: Translator, url: Url, lesson: Lesson) -> Entry:
    return lesson_entry(t, url, lesson)._replace(twin_title=title_of(twin_of(t), lesson))


def lesson_page(
    t: Translator, url: Url, library: Library, lesson: Lesson, step: int | None = None
) -> Content:
    """A lesson, example or puzzle in its player; or, if the engine cannot play it, the reasons."""
    if player := lesson_player(t, url, library, lesson):
        return player.page(step)
    entry = lesson_entry(t, url, lesson)
    problems = (*form_problems(library, lesson), *run_lesson(lesson).problems)
    body = render(
        "lessons/broken.html", t, url=url, entry=entry, causes=[describe(t, one) for one in problems]
    )
    return Content(entry.title, entry.summary, body, ())


def lesson_player(t: Translator, url: Url, library: Library, lesson: Lesson) -> Player | None:
    """None if the engine cannot play it."""
    if run_lesson(lesson).problems or lesson.unreadable:
        return None
    return partial_player(t, url, library, lesson, slice(None))


def partial_player(t: Translator, url: Url, library: Library, lesson: Lesson, wanted: slice) -> Player:
    """Whatever its mistakes, with only these frames filled in: an editor needs one at every keystroke."""
    t, frames = t.worded(lesson.head.wording), run_lesson(lesson).frames

    def linked(name: str) -> tuple[str, str | None] | None:
        other = library.linked(lesson, name)
        return (title_of(t, other), address_of(url, other)) if other else None

    writer = ScriptWriter(t, url, lesson.game, linked, example=lesson.kind == "example")
    script = writer.write(frames, wanted)
    following = library.following(lesson)
    onward = _twinned_entry(t, url, following) if following else None
    # A teacher's own course is at the top of the list, whatever its kind.
    head = lesson.head
    section = _LIST_SECTIONS.get(head.kind, _LIST_SECTIONS.get(head.section, "")) if lesson.built_in else ""
    # A lesson from a draft or a link has no address of its own.
    entry = _twinned_entry(t, url, lesson)
    entry = entry if library.get(lesson.id) else entry._replace(address=None)
    return _player(t, url, entry, head.game, script, onward, section, head.teaches, head.play)


def drill_entry(t: Translator, url: Url, drill: str, seed: int | None = None) -> Entry:
    title, summary = t(f"course.drill.{drill}.title"), t(f"course.drill.{drill}.summary")
    rounds = {"new": url("learn", drill=drill), "later": url("learn", drill=drill, seed=WRITTEN_ROUNDS.stop)}
    rounds |= {str(n): url("learn", drill=drill, seed=n) for n in WRITTEN_ROUNDS}
    return Entry(
        f"drill-{drill}",
        "drill",
        title,
        summary,
        url("learn", drill=drill, seed=seed),
        rounds=rounds,
        twin_title=twin_of(t)(f"course.drill.{drill}.title"),
    )


def drill_page(
    t: Translator, url: Url, drill: str, seed: int = FIRST_SEED, step: int | None = None
) -> Content:
    """One round of a drill. It leads on to the round of the next seed."""
    writer = ScriptWriter(t, url, drills.GAME, lambda _: None, example=False)
    script = writer.write(drills.deal_drill(drill, seed))
    script |= {"edition": script["edition"] + seed, "seed": seed}
    entry, onward = drill_entry(t, url, drill), drill_entry(t, url, drill, seed + 1)
    return _player(t, url, entry, drills.GAME, script, onward, _LIST_SECTIONS["drill"]).page(step)


def frames_player(t: Translator, url: Url, lesson: Lesson, frames: Sequence[Frame]) -> Player:
    """For frames that no course file gave, and that have no address."""
    script = ScriptWriter(t, url, lesson.game, lambda _: None, example=False).write(frames)
    return _player(t, url, lesson_entry(t, url, lesson)._replace(address=None), lesson.game, script, None, "")


def _player(
    t: Translator,
    url: Url,
    entry: Entry,
    game: str,
    script: Json,
    onward: Entry | None,
    section: str,
    taught: Sequence[str] = (),
    play: str = "",
) -> Player:
    script = script | {"title": escape(entry.title), "kind": entry.kind}
    context = {
        "game": game,
        "list": f"{url('examples' if entry.kind == 'example' else 'learn', game=game)}{section}",
        "onward": onward if onward and onward.address else None,
        "taught": taught,
        "play": play,
        "play_at": url("play", game=game, **_PLAY_QUERIES[play]) if play else None,
    }
    return Player(t, url, entry, script, pack_script(script), context)
