"""Which pages the static site holds."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tutor.classroom import hub
from tutor.course.drills import DRILLS
from tutor.course.library import Library
from tutor.present.export.addresses import LATER_ROUNDS
from tutor.present.home import HOME_ASSETS, home_body, home_description
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator
from tutor.present.lessons import lists as lessons
from tutor.present.odds import pages as odds
from tutor.present.pages import PAGES
from tutor.present.rulebook import pages as rulebook
from tutor.present.rulebook.referee import DEFAULTS as QUESTIONS
from tutor.screens.screen import Visit, open_screen


class Running(NamedTuple):
    """A page that goes on in the browser host."""

    page: str
    query: Mapping[str, str]
    # What it shows at first; None if that depends on what the browser has stored.
    written: Content | None = None
    plan: Mapping[str, Any] = {}


def written_pages(
    t: Translator, url: Url, library: Library
) -> Iterator[tuple[str, Mapping[str, str], Content]]:
    """Each with the page and the query that it has on the live site."""
    yield "home", {}, Content("", home_description(t), home_body(t, url, library), HOME_ASSETS)
    yield from lessons.every_page(t, url, library)
    for query in rulebook.ADDRESSES:
        yield "rules", query, rulebook.static_page(t, url, **query)
    yield from hub.every_page(t, url, library)


def running_pages(t: Translator, url: Url) -> Iterator[Running]:
    for page, about in PAGES.items():
        if about.only_running:
            yield Running(page, {})
    for question in QUESTIONS:
        shown = open_screen("rules", Visit(t, {"ask": question})).render()
        yield Running(
            "rules", {"ask": question}, Content(shown.title, t("referee.lead"), shown.body, shown.assets)
        )
    for drill in DRILLS:
        title, summary = t(f"course.drill.{drill}.title"), t(f"course.drill.{drill}.summary")
        waiting = Content(title, summary, render("loading.html", t), ())
        plan = {"instead": url("learn", drill=drill)}
        yield Running("learn", {"drill": drill, "seed": LATER_ROUNDS}, waiting, plan)
    for game, topics in odds.TOPICS.items():
        for topic in topics:
            content = odds.static_page(t, url, game, topic)
            yield Running("odds", {"game": game, "topic": topic}, content, {"lazy": True})
