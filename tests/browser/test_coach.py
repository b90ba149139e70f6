from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.driving import axe_findings, overflows
from tests.positions import played_deal
from tutor.engine.links import pack_record
from tutor.present.language import translator

RECORD, STATES = played_deal(8, "easy")
DECLARER = STATES[-1].deal.declarer


def sandbox(record):
    seats = ".".join("person" if seat == DECLARER else "steady" for seat in range(3))
    return f"/play?game=paston&seed=1&seats={seats}&record={pack_record(record)}"


def test_a_hint_lights_a_card_that_can_be_played(visit):
    lead = next(number for number, state in enumerate(STATES) if state.phase == "play")
    page = visit(sandbox(replace(RECORD, actions=RECORD.actions[:lead])))
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("Hint: play")
    card = page.locator("#table .highlight[role=button]").first
    name = card.get_attribute("data-card")
    card.press("Enter")
    expect(page.locator(f"#table [role=button][data-card='{name}']")).to_have_count(0)
    expect(page.locator(".coach-hint")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_review_shows_a_moment_and_goes_back_to_it(visit, lang):
    t = translator(lang)
    page = visit(sandbox(RECORD), lang)
    page.get_by_role("button", name=t("coach.ask.review")).click()
    moment = page.locator(".moment").first
    moment.get_by_role("button", name=t("coach.position")).click()
    expect(moment.locator("[data-card]").first).to_be_visible()
    assert not axe_findings(page)
    assert not overflows(page)
    retry = moment.get_by_role("button", name=t("coach.retry"))
    then = STATES[int(retry.get_attribute("data-value"))]
    retry.click()
    expect(page.locator(".coach-review")).to_have_count(0)
    for card in then.deal.hands[DECLARER]:
        expect(page.locator(f"#table [data-card='{card}']")).to_be_visible()
