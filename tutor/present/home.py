"""The home page of the live and the static site."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from tutor.course.library import Library, is_way_in, library
from tutor.course.model import Lesson
from tutor.course.runner import run_lesson
from tutor.engine.cards import RANK_NAMES, parse_cards
from tutor.present import bundles
from tutor.present.html import Url, render
from tutor.present.language import Translator
from tutor.present.lessons import staging
from tutor.present.lessons.pages import PLAYER_ASSETS, address_of
from tutor.present.lessons.wording import inline, title_of
from tutor.present.pages import FIRST_LESSONS
from tutor.present.scene import Scene

HOME_ASSETS = ("table", "progress", "home")
QUICK_START = FIRST_LESSONS["paston"]
_EMBLEMS = {"paston": parse_cards("10C KD JS AH"), "lansquenet": parse_cards("7H QS 7C")}
# The first move needs neither the last trick nor the discards.
_LEFT_OFF_THE_TABLE = ("last", "piles")


def home_description(t: Translator) -> str:
    """What a chat app shows under the link."""
    return f"{t('site.home.question')} {t('site.tagline')}"


def home_body(t: Translator, url: Url, lessons: Library | None = None) -> Markup:
    lessons = lessons or library()
    return render(
        "home.html",
        t,
        url=url,
        move=first_move(t),
        courses=_courses(t, url, lessons),
        emblems=_EMBLEMS,
        ranks=RANK_NAMES,
    )


@lru_cache(maxsize=16)
def first_move(t: Translator) -> dict[str, Any]:
    """The quick start's first step: its words, its right card, its player's files and its two tables."""
    lesson = library().get(QUICK_START)
    assert lesson
    frame = run_lesson(lesson).frames[0]
    assert frame.task
    choices = frame.task.choices
    (right,) = (choice for choice in choices if choice.verdict == "right")
    hand = tuple(card for choice in choices for card in choice.cards)
    return {
        "lesson": lesson.id,
        "text": inline(t, frame.text, frame.fact),
        "hint": inline(t, frame.hint, frame.fact),
        "card": str(right.cards[0]),
        "files": [path for paths in bundles.files(PLAYER_ASSETS) for path in paths],
        "before": _plain(staging.frame_scene(t, frame, pick=hand)),
        "after": _plain(staging.sequel_scenes(t, frame, right)[0]),
    }


def _plain(scene: Scene) -> Scene:
    return {name: part for name, part in scene.items() if name not in _LEFT_OFF_THE_TABLE}


def _courses(t: Translator, url: Url, lessons: Library) -> list[list[tuple[str, str, str | None, bool]]]:
    """Each run of lessons that lead to one another, as home.d.ts describes them."""
    runs: dict[tuple[str, str], list[Lesson]] = {}
    for lesson in lessons.lessons():
        if lesson.kind != "puzzle" and lesson.head.listed:
            runs.setdefault((lesson.kind, lesson.game if lesson.built_in else ""), []).append(lesson)
    return [
        [(one.id, title_of(t, one), address_of(url, one), is_way_in(one)) for one in run]
        for run in runs.values()
    ]
