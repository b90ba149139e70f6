import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_findings, overflows, settled
from tutor.present.language import translator
from tutor.training import library
from tutor.training.notation import read_cards


def tap(page, line):
    page.locator(f'ct-table [role=button][data-card="{read_cards(line)[0]}"]').press("Enter")
    settled(page)


@pytest.mark.parametrize(("lang", "width"), [("fa", 360), ("en", 1280)])
def test_a_puzzle_is_refuted_and_solved_and_a_judgement_is_charted(visit, lang, width):
    t, puzzle = translator(lang), library.task(library.entries("puzzle")[500].id)
    page = visit(f"/train?task={puzzle.id}", lang, width)
    tap(page, puzzle.turns[0].wrong[0])
    expect(page.locator("#verdict.bad")).to_be_visible()
    page.reload()
    page.click("#retry")
    settled(page)
    for turn in puzzle.turns:
        tap(page, turn.right[0])
    expect(page.locator("#verdict.good")).to_be_visible()
    expect(page.locator(".train-recent a")).to_have_accessible_name(t("train.result.failed"))
    assert not axe_findings(page) and not overflows(page)
    page.select_option("#topic", "discard")
    page.click(".train-plans button")
    expect(page.locator("#spread")).to_be_visible()
    assert not axe_findings(page) and not overflows(page)
    page.click("#tab-progress")
    expect(page.locator("#chart-rating .main-svg").first).to_be_visible()


def test_the_deal_of_the_day_is_played_to_a_line_to_share(visit):
    page = visit("/train?mode=daily&day=2026-06-01", permissions=["clipboard-read", "clipboard-write"])
    while not page.locator("#share").count():
        page.locator("#panel [data-do=step]").last.click()
        settled(page)
    page.click("[data-share]")
    expect(page.locator(".toast")).to_have_text(translator("en")("train.share.copied"))
    line, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert "the deal of 1 June" in line
    assert link.startswith("http://127.0.0.1") and "day=2026-06-01" in link
