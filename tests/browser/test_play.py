import pytest
from playwright.sync_api import expect

from benchmarks.server import Server
from tests.browser.driving import axe_findings, overflows, settled
from tutor.engine import final_state, read_record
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
    tap(page, ".play-choice[href*=lansquenet]")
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


def test_a_double_tap_is_one_move_even_if_the_server_answers_between(visit):
    page = visit("/play?game=paston&seed=7", before=INSTANT)
    box = page.locator("#do-move-bid-paston").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settled(page)
    assert [action for action in saved(page).actions if action.startswith("A ")] == ["A bid paston"]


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
