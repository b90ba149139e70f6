import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_findings, overflows, settled

# The first visitor after an install waits for the solver to compile.
COMPILING_MS = 240_000


def drawn(page, key):
    expect(page.locator(f"#plot-{key} .main-svg").first).to_be_visible()
    return page.locator(f"#plot-{key}")


@pytest.mark.parametrize(("lang", "fraction", "digit"), [("en", "9/17", "[0-9]"), ("fa", "۹/۱۷", "[۰-۹]")])
def test_an_experiment_on_a_phone(visit, lang, fraction, digit):
    page = visit("/odds?topic=fair&coups=1000", lang)
    plot = drawn(page, "fair")
    before = plot.locator(".js-line").first.get_attribute("d")
    page.locator("input[name=decks][value='1']").check()
    expect(page.locator(".odds-facts")).to_contain_text(fraction)
    plot.scroll_into_view_if_needed()
    expect(plot.locator(".js-line").first).not_to_have_attribute("d", before)

    ticks = plot.locator(".xtick text")
    assert ticks.first.bounding_box()["x"] < ticks.last.bounding_box()["x"]
    assert plot.locator(".ytick text").first.bounding_box()["x"] >= plot.bounding_box()["x"]
    assert all(re.match(digit, found) for found in re.findall(r"\d", plot.text_content()))
    assert not overflows(page)
    assert not axe_findings(page)

    page.reload()
    settled(page)
    expect(page.locator(".odds-facts")).to_contain_text(fraction)


def test_a_chart_that_changed_out_of_sight_catches_up_when_scrolled_to(visit):
    page = visit("/odds?topic=streaks&coups=100", viewport={"width": 360, "height": 300})
    plot = drawn(page, "streaks")
    whisker = plot.locator(".yerror").first
    before = whisker.get_attribute("d")
    page.locator("input[name=coups][value='1000']").dispatch_event("click")
    expect(page.locator(".chart-legend")).to_contain_text("1,000")
    assert whisker.get_attribute("d") == before
    plot.scroll_into_view_if_needed()
    expect(whisker).not_to_have_attribute("d", before)


def test_a_chart_follows_the_colour_scheme_and_fills_the_screen(visit):
    page = visit("/odds?topic=streaks&coups=1000", width=1024)
    plot = drawn(page, "streaks")
    tick = plot.locator(".ytick text").first
    page.emulate_media(color_scheme="dark")
    expect(tick).to_have_css("fill", page.evaluate("getComputedStyle(document.body).color"))
    page.locator("[data-chart-screen]").click()
    page.wait_for_function("parseFloat(document.querySelector('.ytick text').style.fontSize) > 20")
    assert plot.bounding_box()["width"] > 900


def test_a_clicker_reveals_the_answer_shows_the_chart_and_turns_the_page(visit):
    page = visit("/odds?topic=due&coups=1000&present=1", width=1024)
    expect(page.locator("html")).to_have_class(re.compile("presenting"))
    expect(page.locator("#odds-answer")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(page.locator("#odds-answer")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(drawn(page, "due")).to_be_in_viewport(ratio=1)
    for _ in range(4):
        if "topic=due" in page.url:
            page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile("topic=bank.*present=1"))


def test_a_paston_hand_gets_its_odds_and_can_be_changed_by_keyboard(visit):
    page = visit("/odds?topic=hand&hand=AH+KH+QH+JH+10H+9H+7S+8S+7C", "fa")
    page.locator("[data-do=toggle][data-value='7D']").press("Enter")
    page.locator("#chart-contracts").wait_for(timeout=COMPILING_MS)
    drawn(page, "contracts")
    expect(page.locator(".chart-value b").nth(3)).to_contain_text("۱۰۰٪")
    assert not overflows(page)
    assert not axe_findings(page)


def test_the_cards_to_choose_from_are_named_in_words(visit):
    page = visit("/odds?game=paston&topic=hand")
    page.click("#odds-picker summary")
    expect(page.locator("[data-do=toggle][data-value=AS]")).to_have_accessible_name(
        re.compile("ace of spades$", re.IGNORECASE)
    )
    assert not axe_findings(page)
