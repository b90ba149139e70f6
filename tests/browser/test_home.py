"""The home page: its first move, and what it offers on a later visit."""

import json
import time
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_findings, overflows, settled
from tutor.course.library import library
from tutor.present.export.addresses import file_name
from tutor.present.export.documents import page_files
from tutor.present.home import HOME_ASSETS, QUICK_START, home_body
from tutor.present.html import ASSETS, Content, live_url
from tutor.present.language import translator
from tutor.present.lessons.pages import lesson_page
from tutor.present.site import Site, using
from tutor.tables.limits import IDLE_DAYS

EN = translator("en")
COUNT_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => { shifted += entry.value; }))
  .observe({ type: "layout-shift" });"""


@pytest.fixture
def on_disk(tmp_path):
    """The two pages of a static site that the first move needs."""
    with using(Site(has_server=False, static=True, building=True)):
        url = live_url(EN)
        lesson = lesson_page(EN, url, library(), library().get(QUICK_START))
        files = page_files(EN, url, "home", "index.html", Content("", "", home_body(EN, url), HOME_ASSETS))
        files |= page_files(EN, url, "learn", file_name("learn", {"lesson": QUICK_START}), lesson)
    files["assets/progress.html"] = (ASSETS / "progress.html").read_text(encoding="utf-8")
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return (tmp_path / "en" / "index.html").as_uri()


def storing(entries):
    """A script for `before`. What is not text yet is stored as JSON."""
    texts = {key: value if isinstance(value, str) else json.dumps(value) for key, value in entries.items()}
    return f"if (location.host) Object.assign(localStorage, {json.dumps(texts)});"


def noted_table(days_ago):
    then = 1000 * (time.time() - days_ago * 86_400)
    return {"format": 1, "tables": [{"id": "abc", "players": ["Gil", "Hana"], "time": then}]}


def rows(page):
    expect(page.locator(".home-continue")).to_be_visible()
    return [
        " / ".join(text.split("\n")) for text in page.locator("[data-continue]:visible").all_inner_texts()
    ]


@pytest.mark.parametrize("place", ["live", "disk"])
def test_the_first_move_is_counted_in_the_lesson(visit, request, place):
    page = visit("/" if place == "live" else request.getfixturevalue("on_disk"))
    expect(page.locator(".home-continue")).to_be_hidden()
    page.press("[data-card=AS]", "Enter")
    expect(page.locator(".home-hint")).to_be_visible()
    page.click("[data-card='7H']")
    expect(page.locator("[data-part=feedback]")).to_contain_text("The trick is yours")
    assert "card=" not in page.url
    page.click("[data-part=next]")
    page.go_back()
    assert rows(page)[0] == "Paston in five minutes / Go on from step 2 of 14"
    assert len(rows(page)) == {"live": 2, "disk": 1}[place]
    expect(page.locator(".home-move")).to_be_hidden()
    page.click("[data-continue=lesson]")
    expect(page.locator("[data-part=place]")).to_have_value("2")


def test_a_returning_visitor_sees_what_to_continue_and_nothing_jumps(visit):
    today = str(datetime.now(UTC).date())
    finished = {"version": 1, "step": 15, "steps": 14, "right": 0, "asked": 0, "finished": True, "time": 2}
    entries = {
        f"progress.{QUICK_START}": finished,
        "progress.lansquenet-tie": finished | {"step": 2, "finished": False, "time": 1},
        "play.paston": {"position": 9, "players": ["<b>Ann</b>", "Bo", "Cy"]},
        "play.lansquenet": {"position": 0},
        "card-tutor.score": {"format": 1, "sheet": {"players": ["D", "E", "F"]}},
        "home.tables": noted_table(days_ago=1),
        "train.summary": {"due": {today: 2, "2999-01-01": 5}, "mistakes": ["train.mistake.a"], "deal": today},
        "train.mistake.a": {},
        "train.mistake.b": {},
    }
    page = visit("/", before=storing(entries) + COUNT_SHIFTS)
    following = library().following(library().get(QUICK_START)).id
    assert following == "paston-tricks"
    assert [row.replace("\u2068", "").replace("\u2069", "") for row in rows(page)] == [
        f"{EN(f'lessons.{following}.title')} / Your next lesson",
        "Back to your table with friends / Gil, Hana",
        "Back to your game of Paston / <b>Ann</b>, Bo, Cy",
        "Back to your score sheet / D, E, F",
        "Today’s deal / Played. A new one comes tomorrow.",
        "Try again what you missed / 3 due today",
    ]
    assert page.evaluate("shifted") < 0.05
    assert not axe_findings(page)
    assert not overflows(page)


def test_what_is_finished_or_has_expired_is_not_offered(visit):
    skipped_one = {"version": 1, "step": 15, "steps": 14, "right": 2, "asked": 3, "finished": False}
    entries = {
        f"progress.{QUICK_START}": skipped_one,
        "play.paston": {"position": 99, "players": ["Ann", "Bo", "Cy"], "over": True},
        "card-tutor.score": {"format": 2, "game": {"players": ["D", "E", "F"]}, "over": True},
        "home.tables": noted_table(days_ago=IDLE_DAYS),
    }
    page = visit("/", before=storing(entries))
    assert [row.split(" / ")[1] for row in rows(page)] == ["Your next lesson", "The same cards for everyone"]


def test_a_real_game_is_offered_and_damaged_entries_are_not(visit):
    keys = (f"progress.{QUICK_START}", "play.lansquenet", "card-tutor.score", "home.tables", "train.summary")
    damage = storing(dict(zip(keys, ("{", "7", "null", "[]", '""'), strict=True)))
    page = visit("/play?game=paston&start=first", before=damage)
    page.locator("#do-move-pass, #do-deal").first.click()
    settled(page)
    page.click(".brand")
    assert [row.split(" / ")[0] for row in rows(page)] == ["Back to your game of Paston", "Today’s deal"]
    expect(page.locator("[data-card='7H']")).to_be_visible()
