"""What a finger does in real time, and what is told when acts run ahead of their answers."""

import time

from playwright.sync_api import expect

from benchmarks.bad_line import BadLine
from tests.browser.test_protocol import BY_HAND, EN, choose, start_sheet


def test_a_second_tap_that_comes_down_in_time_is_guarded_until_it_lifts(visit):
    page = visit("/learn?lesson=lansquenet-tie", guard=True, has_touch=True)
    page.wait_for_selector("[data-part=next]")
    box = page.locator("[data-part=next]").bounding_box()
    finger, spot = page.context.new_cdp_session(page), [{"x": box["x"] + 20, "y": box["y"] + 20}]
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.evaluate("window.clicks = 0; addEventListener('pointerup', () => setTimeout(() => clicks++))")
    for down, up in ((0, 540), (120, 100)):
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": spot})
        page.evaluate("fetch('assets/icon.svg').then(() => null)")
        page.clock.run_for(down)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.evaluate("fetch('assets/icon.svg').then(() => null)")
        page.clock.run_for(up)
    assert (page.evaluate("clicks"), page.input_value("[data-part=place]")) == (2, "2")
    expect(page.locator(".tap-shield")).to_be_hidden()


def test_a_second_tap_that_a_busy_phone_hands_over_late_is_guarded(visit):
    page = visit("/learn?lesson=lansquenet-tie", guard=True)
    page.wait_for_selector("[data-part=next]")
    mouse = page.context.new_cdp_session(page)

    def tap_next(when):
        box = page.locator("[data-part=next]").bounding_box()
        spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1, "timestamp": when}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, **spot})
        expect(page.locator(".tap-shield")).to_be_hidden()
        return page.input_value("[data-part=place]")

    first = time.time()
    assert [tap_next(first), tap_next(first + 0.3), tap_next(time.time() + 0.1)] == ["2", "2", "3"]


def test_an_outage_hides_no_refusal_and_the_tab_asks_before_it_closes(visit, site):
    with BadLine(site.url) as line:
        page = visit("/score", server=line)
        start_sheet(page)
        line.cut()
        page.click("[data-do=save]")
        choose(page, opener=0)
        expect(page.locator("[data-notice=offline]")).to_be_visible()
        asks = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
        assert page.evaluate(asks)
        line.mend()
        expect(page.locator("[data-notice=refusal]")).to_be_visible()
        assert page.inner_text("[data-notice=refusal]") != EN("site.outdated")
        assert not page.evaluate(asks)


def test_refusals_show_together_and_end_with_their_viewers_turn(visit):
    page = visit("/")
    page.evaluate(BY_HAND, "")
    effects = [{"id": 1, "refusal": "Follow suit."}, {"id": 2, "refusal": "Too late."}]
    reply = "(reply) => port.receive(reply)"
    page.evaluate(reply, {"ack": 2, "view": {"html": "", "viewer": "A"}, "effects": effects})
    expect(page.locator("[data-notice=refusal]")).to_have_text("Follow suit. Too late.")
    effects = [{"id": 3, "refusal": "You hold a trump."}]
    page.evaluate(reply, {"ack": 4, "view": {"html": "", "viewer": "B"}, "effects": effects})
    expect(page.locator("[data-notice=refusal]")).to_have_count(0)


def test_a_tap_on_a_page_that_an_outage_keeps_from_being_left_is_refused_aloud(visit):
    page = visit("/score")
    start_sheet(page)
    page.route("**/talk", lambda request: request.abort())
    page.click(".masthead .language")
    page.click("[data-do=save]")
    expect(page.locator("[data-notice=refusal]")).to_have_text(EN("site.outdated"))
