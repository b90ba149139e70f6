"""On a phone held sideways, and at 200% zoom, a move needs no scrolling."""

import pytest

from tests.browser.driving import overflows

SIZES = ((640, 360), (640, 400), (915, 412))
INSTANT = "if (location.host) localStorage['play.pace'] ??= 'instant'"
BUTTONS = ":is(.play-buttons, .train-buttons) .btn:not(.quiet)"
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return top < 0 || bottom > innerHeight || !node.contains(onTop);
}).map((node) => node.id || node.className)"""


def assert_playable(page):
    page.wait_for_selector(".felt .card")
    page.wait_for_selector(BUTTONS)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        # The table fits itself in the frame after the one that measures its place.
        for _ in range(3):
            page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(OUT_OF_REACH, f".felt, #prompt, {BUTTONS}") == [], (width, height)
        assert not overflows(page)


@pytest.mark.parametrize(
    ("path", "lang"),
    [
        ("/play?game=paston&seed=7", "fa"),
        ("/play?game=lansquenet&seed=7", "en"),
        ("/train?mode=daily&day=2026-06-01", "fa"),
    ],
)
def test_the_table_and_its_buttons_are_in_view_together(visit, path, lang):
    assert_playable(visit(path, lang, before=INSTANT))


def test_so_they_are_at_an_online_table(visit):
    page = visit("/table", "fa")
    page.click("#open-table")
    page.fill("#sit input", "مهسا")
    page.click("#sit button")
    page.click("#do-start")
    assert_playable(page)


def test_a_teachers_table_ends_above_the_controls(visit):
    page = visit("/teach?lesson=paston-in-one-period", "fa", viewport={"width": 640, "height": 360})
    page.click("#next")
    page.wait_for_selector(".felt .card")
    page.evaluate("scrollTo(0, 0)")
    felt, controls = (page.locator(one).bounding_box() for one in (".felt", ".room-controls"))
    assert felt["y"] + felt["height"] <= controls["y"]


def test_every_use_of_a_lesson_shows_in_the_studio(visit):
    page = visit("/studio", "fa")
    page.click(".studio-ready[href*=paston-in-one]")
    page.wait_for_selector(".studio-outputs .btn")
    for width, height in ((360, 640), *SIZES):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate(OUT_OF_REACH, ".studio-outputs .btn") == [], (width, height)
