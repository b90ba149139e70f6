import re
import time

import pytest
from playwright.sync_api import expect

from benchmarks.server import Server
from tests.browser.driving import FILL_STORAGE, axe_findings, overflows, settled
from tutor.engine import Record, final_state, read_record
from tutor.engine.links import pack_record
from tutor.present.language import translator

INSTANT = "if (location.host) localStorage['play.pace'] ??= 'instant'"
CARDS = "#table [role=button]"
# The next thing that a cautious player would press: defend, never bid, and play the first legal card.
CAUTIOUS = (
    "#do-again",
    "#do-deal",
    "#do-move-whist",
    "#do-move-pass",
    "#do-move-surrender",
    f"{CARDS}:not(.dim)",
)


def tap(page, selector):
    page.locator(selector).first.click()
    settled(page)


def first_offered(page, selectors):
    found = page.wait_for_function(
        "(all) => !document.querySelector('#do-skip') && all.find((one) => document.querySelector(one))",
        arg=selectors,
    )
    return found.json_value()


def saved(page):
    tap(page, "#tab-game")
    with page.expect_download() as download:
        tap(page, "#do-file-save")
    return read_record(download.value.path().read_bytes())


def in_view(page, *selectors):
    boxes = [page.locator(selector).last.bounding_box() for selector in selectors]
    return all(box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"] for box in boxes)


def test_a_whole_game_of_paston_is_played_to_its_end(visit):
    page = visit("/play?game=paston&seed=9", lang="fa", before=INSTANT)
    while (button := first_offered(page, CAUTIOUS)) != "#do-again":
        # Cards overlap, so the corner is the part that is always free.
        page.locator(button).first.click(position={"x": 12, "y": 12})
        settled(page)
    assert in_view(page, "#table", "#prompt", "#do-again")
    assert not overflows(page) and not axe_findings(page)
    state = final_state(saved(page))
    assert state.phase == "over" and max(state.scores) >= 121
    winner = translator("fa")("sandbox.game-over", player=state.players[state.winner])
    expect(page.locator("#prompt")).to_have_text(winner)


def test_a_practice_hand_with_every_option_on_and_then_a_short_match(visit):
    page = visit("/play", lang="fa", before=INSTANT)
    assert in_view(page, "#do-start") and not axe_findings(page)
    page.goto(page.locator("[href*='practice=defend']").evaluate("(link) => link.href") + "&seed=1")
    tap(page, "#options summary")
    expect(page.locator("[data-twin]")).to_be_hidden()
    for switch in ("forced", "colours", "sounds"):
        tap(page, f"[name={switch}]")
    expect(page.locator("#table :is(.ink-D, .ink-C)").first).to_have_css(
        "fill", re.compile(r"rgb\((18, 87, 194|12, 122, 51)\)")
    )
    while (button := first_offered(page, ("#par", f"{CARDS}:not(.dim)"))) != "#par":
        page.locator(button).first.press("Enter")
        settled(page)
    assert not overflows(page) and not axe_findings(page)
    tap(page, "[href*='start=ask']")
    tap(page, "[name=deals][value='3']")
    tap(page, "#do-start")
    assert saved(page).rules == {"deals": 3}


def test_a_deal_is_played_by_keyboard_alone_and_announced(visit):
    page = visit("/play?game=paston&seed=7", before=INSTANT)

    def reach(selector, keys):
        for key in keys:
            if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            page.keyboard.press(key)
        pytest.fail(f"the keyboard does not reach {selector}")

    def press(selector):
        if selector.startswith(CARDS):
            reach(CARDS, ["Shift+Tab"] * 6)
            reach(selector, ["Home", *["ArrowRight"] * 12])
        else:
            reach(selector, ["Tab"] * 20)
        page.keyboard.press("Enter")
        settled(page)

    wanted = ("#do-deal", "[id^=do-move-bid]", "#do-discard", "[id^=do-move-declare]", f"{CARDS}:not(.dim)")
    while (button := first_offered(page, wanted)) != "#do-deal":
        if button == "#do-discard":
            press(f"{CARDS}:not(.selected)")
            press(f"{CARDS}:not(.selected)")
            assert not axe_findings(page)
        press(button)
    expect(page.locator("#announcer")).to_contain_text("tricks needed")
    assert len(final_state(saved(page)).deal.tricks) == 10


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_lansquenet_from_the_first_tap_to_a_shared_link(visit, lang):
    t = translator(lang)
    page = visit("/play", lang=lang, before=INSTANT)
    tap(page, ".play-go[href*=lansquenet]")
    tap(page, "#do-setup")
    page.select_option("#setup [name=count]", "3")
    expect(page.locator("#name-3")).to_have_count(0)
    page.fill("#name-0", "<b>علی</b>")
    page.select_option("#setup #seat-1", "person")
    tap(page, "[name=first][value=listed]")
    page.fill("#seed", t.digits(5))
    assert not axe_findings(page)
    tap(page, "#do-setup-start")

    page.fill(".play-amount", t.digits(100))
    tap(page, "#do-amount-bank")
    page.fill(".play-amount", t.digits(101))
    tap(page, "#do-amount-bet")
    expect(page.locator("#refusal a")).to_have_attribute(
        "href", f"./rules?rule=lansquenet.bet-limit&lang={lang}"
    )
    assert in_view(page, "#table", "#prompt", "#do-move-bet-100", "#refusal")
    tap(page, "#do-move-bet-100")
    tap(page, "#choose-card summary")
    tap(page, "#do-tie")
    expect(page.locator("#announcer")).to_contain_text("<b>علی</b>")
    assert not overflows(page) and not axe_findings(page)

    tap(page, "#do-undo")
    tap(page, ".masthead .language")
    page.reload()
    settled(page)
    tap(page, "#do-redo")
    record = saved(page)
    assert final_state(record).net == (100, -100, 0)
    tap(page, "#do-share")
    assert saved(visit(page.locator("#shared-link").evaluate("(link) => link.href"))) == record


def link_to(game, seats, *actions):
    record = pack_record(Record(game, tuple("ABC"), actions))
    return f"/play?record={record}&seed=7&seats={seats}"


def tap_twice(page, selector):
    """The second tap comes after the answer to the first, with the clock stopped for the guard."""
    box = page.locator(selector).bounding_box()
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(page.locator("#latest")).to_contain_text(re.compile("passes|bets"))
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    settled(page)


def test_friends_on_a_small_phone_see_why_their_names_are_refused_and_then_the_table(visit):
    page = visit("/play?start=together", viewport={"width": 320, "height": 568})
    for seat in range(2):
        page.fill(f"[name=name-{seat}]", "Ani")
    tap(page, "#do-start-together")
    assert in_view(page, ".notice.bad")
    page.fill("[name=name-1]", "Bo")
    tap(page, "#do-start-together")
    expect(page.locator("#prompt")).to_be_focused()
    assert in_view(page, "#table")


def test_a_second_tap_on_pass_opens_no_hand(visit):
    page = visit(link_to("paston", "person.person.person"), guard=True)
    page.press("#do-take-device", "Enter")
    tap_twice(page, "#do-move-pass")
    expect(page.locator("#do-take-device")).to_be_visible()


def test_a_second_tap_on_bet_does_not_bet_for_the_next_person(visit):
    page = visit(link_to("lansquenet", "person.person.person", "A bank 100"), guard=True)
    tap_twice(page, "#do-amount-bet")
    assert saved(page).actions == ("A bank 100", "B bet 10")


def test_the_screen_readers_log_forgets_the_declarers_discards(visit):
    deal = "deal AS KS QS AC KC QC 7D 8D 7H 8H / JS 10S 9S 8S JC 10C AH KH QH JH"
    deal += " / 7S 9C 8C AD KD QD JD 10D 10H 9H / 7C 9D"
    page = visit(link_to("paston", "person.person.person", deal, "B bid paston", "C pass", "A pass"))
    tap(page, "#do-take-device")
    for place in (0, 1):
        page.locator(CARDS).nth(place).press("Enter")
        settled(page)
    tap(page, "#do-discard")
    expect(page.locator("#announcer")).to_contain_text("♠")
    tap(page, "#do-move-declare-gupa")
    expect(page.locator("#announcer")).to_contain_text("gupa")
    expect(page.locator("#announcer")).not_to_contain_text("♠")


def test_the_new_game_form_loses_nothing_to_a_quick_enter(visit):
    page = visit("/play?game=paston&panel=setup")
    page.locator("#seed").press_sequentially("x\n")
    expect(page.locator("#panel-refusal")).to_be_visible()
    page.wait_for_function("start => performance.now() > start + 300", arg=page.evaluate("performance.now()"))
    expect(page.locator("#panel-refusal")).to_be_visible()
    page.fill("#seed", "")
    page.locator("#seed").press_sequentially("42\n")
    expect(page.locator(".play-seed")).to_have_text("Seed 42")
    tap(page, "#do-setup")
    expect(page.locator("#seed")).to_have_value("")


def test_full_storage_never_erases_the_saved_game(visit):
    page = visit("/play?game=lansquenet&seed=7&panel=ledger", before=INSTANT)
    for _ in range(3):
        tap(page, "#do-many-coups")
    kept = saved(page)
    page.evaluate(FILL_STORAGE)
    for button in ("#do-many-coups", "#do-many-coups", "#tab-ledger"):
        tap(page, button)
    expect(page.locator("[data-notice=storage]")).to_be_visible()
    page.reload()
    settled(page)
    assert saved(page) == kept
    for button in ("#do-setup", "#do-setup-start"):
        tap(page, button)
    page.reload()
    settled(page)
    tap(page, "#tab-game")
    tap(page, "#do-shelf-open-0")
    assert saved(page) == kept


def test_two_tabs_a_restart_and_a_bad_file_lose_nothing(visit, tmp_path):
    with Server() as server:
        page = visit("/play?game=lansquenet&seed=7&panel=game", server=server, before=INSTANT)
        other = page.context.new_page()
        other.goto(page.url)
        expect(other.locator("#do-amount-bet")).to_be_visible()
        tap(other, "#do-amount-bet")
        expect(page.locator("#do-turn")).to_be_visible()
        other.close()

        server.kill()
        page.click("#do-turn")
        server.start()
        settled(page)
        before = saved(page)
        assert len(final_state(before).cards) == 1
        (tmp_path / "notes.txt").write_text("my shopping list")
        page.set_input_files("#file-open", tmp_path / "notes.txt")
        expect(page.locator("#panel-refusal")).to_be_visible()
        assert saved(page) == before
        assert "Traceback" not in server.output()
