"""Friends at one table, each in a browser of their own."""

import re
from itertools import chain, repeat
from random import Random

from playwright.sync_api import expect

from benchmarks.bad_line import BadLine
from benchmarks.server import Server
from benchmarks.table_client import choose
from tests.browser.driving import axe_findings, overflows
from tutor.engine import final_state, read_record

# As over plain HTTP, which only loopback is spared.
NO_SUBTLE = "Object.defineProperty(crypto, 'subtle', {value: undefined})"


def revision(page):
    return int(page.get_attribute(".seat", "data-move"))


def reaches(page, least):
    page.wait_for_function("(least) => document.querySelector('#game')?.dataset.move >= least", arg=least)


def tap(page, answers):
    name, value = choose(page.inner_html("#site"), Random(1))
    if value == "whist":
        value = next(answers)
    if value.startswith("discard") or name == "card":
        for card in value.removeprefix("discard").split():
            page.press(f'#table [data-card="{card}"]', "Enter")
        if name != "card":
            page.click("#do-discard")
    else:
        page.click(f'#controls [data-do="{name}"]' + (f'[data-value="{value}"]' if value else ""))


def move(pages, answers, meanwhile=lambda: None):
    """Whoever is awaited taps, and then everybody sees the next position."""
    before = revision(pages[0])
    awaited = [page for page in pages if page.get_attribute(".seat", "data-turn")]
    if not awaited:
        return reaches(pages[0], before + 1)
    for page in awaited:
        assert page.get_attribute(".seat", "data-turn") in page.title()
        tap(page, answers)
    meanwhile()
    for page in pages:
        reaches(page, before + 1)
    return None


def sit(page, nickname):
    page.fill("#sit input", nickname)
    page.click("#sit button")
    page.wait_for_selector("#do-start")


def test_three_browsers_finish_a_game_on_a_slow_line_through_a_kill_and_a_change_of_device(visit):
    with Server() as server, BadLine(server.url, round_trip=0.8) as line:
        host = visit("/table", "fa", server=line, before=NO_SUBTLE)
        host.click("#house-paston summary")
        host.fill("[name=target]", "۵")
        host.click("#open-table")
        expect(host.locator("#open-refusal")).to_contain_text("۲۰")
        host.fill("[name=target]", "۲۰")
        host.dblclick("#open-table")
        sit(host, "مهسا")
        expect(host.locator("#unreachable")).to_contain_text("--host 0.0.0.0")
        link = host.get_attribute("#invitation", "data-link")
        code = host.get_attribute("#invitation [data-code]", "data-code")
        pages = [host, visit(link, "en", 1280), visit(f"/seat?code={code}", "fa", server=line)]
        pages[1].wait_for_selector("#sit")
        # Firefox would put the question to somebody who has only opened a link.
        assert pages[1].evaluate("sessionStorage['card-tutor.asked-to-last']") is None
        sit(pages[1], "Tom")
        sit(pages[2], "Ani")
        assert axe_findings(host) == [] and not overflows(host)
        pages[1].click("#do-start")
        for page in pages:
            page.wait_for_selector("#game")
        # A single whister, once: the shortest game in which cards are played.
        answers = chain(["whist"], repeat("pass"))
        move(pages, answers)

        def restart():
            server.kill()
            server.start()

        move(pages, answers, restart)

        (noted,) = host.evaluate("JSON.parse(localStorage['home.tables']).tables")
        assert sorted(noted["players"]) == ["Ani", "Tom", "مهسا"]

        old, hand = pages[2], pages[2].get_attribute("#game", "data-seen")
        old.click("#do-move-browser")
        old.wait_for_url(re.compile("#move="))
        pages[2] = visit(old.url, "fa")
        old.wait_for_selector("#moved")
        assert old.get_attribute("#game", "data-seen") == ""
        expect(pages[2].locator("#game")).to_have_attribute("data-seen", hand)
        old.close()
        assert axe_findings(pages[1]) == [] and not overflows(host)

        while not host.query_selector("#record"):
            move(pages, answers)
        for page in pages:
            page.wait_for_selector("#summary")
            assert not page.query_selector("#refusal, [data-notice=refusal], [data-notice=proof]")
        expect(host.locator("summary ct-proof")).to_have_attribute("data-verdict", "good")
        assert host.evaluate("localStorage['home.tables']") is None
        with host.expect_download() as download:
            host.click("#record")
        record = read_record(download.value.path().read_bytes())
        assert final_state(record).phase == "over" and len(record.actions) == revision(host) - 1

        host.evaluate("document.querySelector('summary ct-proof').dataset.cards += ' AS'")
        expect(host.locator("[data-notice=proof]")).to_be_visible()
        assert "Traceback" not in server.output()
