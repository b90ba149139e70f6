"""The protocol's promises, on lines that are slow, drop, and come back."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.bad_line import BadLine
from tests.browser.driving import settled
from tutor.present.language import translator

EN = translator("en")
RANDOM_INPUT = (Path(__file__).parent / "random_input.js").read_text(encoding="utf-8")
RADIOS, TEXTS = "form [type=radio]", "form input:not([type])"
NAMES = {f"[name=name{seat}]": name for seat, name in enumerate("ABC")}
# A screen of the test's own, whose line answers only when told to.
BY_HAND = """(html) => {
  const root = document.body.appendChild(document.createElement("div"));
  root.innerHTML = html;
  window.sent = [];
  const line = { send: async (message) => { sent = message.acts }, listen: (port) => { window.port = port } };
  CardTutor.connect(root, line, { page: "test", first: {} });
}"""


@pytest.fixture
def line(site):
    with BadLine(site.url) as bad:
        yield bad


def choose(page, **answers):
    for name, value in answers.items():
        page.click(f"[name={name}][value='{value}']")


def start_sheet(page):
    for field, name in NAMES.items():
        page.fill(field, name)
    page.click("[data-do=agree]")
    settled(page)


def push(page, ack, html, **view):
    page.evaluate("(reply) => port.receive(reply)", {"ack": ack, "view": {"html": html, **view}})


@pytest.mark.parametrize(
    ("seed", "path", "controls"),
    [
        (1, "/score", [RADIOS, RADIOS, ".score-counts input", ".score-counts input", "[data-do=save]"]),
        (2, "/rules?ask=card", [RADIOS, "[data-do=toggle]", "[data-do=toggle]"]),
        (3, "/rules?ask=score", [RADIOS, TEXTS]),
        (4, "/play?game=lansquenet&seed=1&panel=setup", ["#setup [type=radio]", "#setup input:not([type])"]),
    ],
)
def test_random_input_has_the_same_outcome_on_a_line_that_delays_drops_and_forgets(
    visit, seed, path, controls
):
    pages = [visit(path, before=RANDOM_INPUT) for _ in range(2)]
    if path == "/score":
        for page in pages:
            start_sheet(page)
    # In short bursts, so that later input cannot paper over a difference.
    for burst in range(10 * seed, 10 * seed + 6):
        given = {"seed": burst, "controls": controls, "texts": ["2", "۶", "10", "x", ""], "count": 7}
        well = pages[0].evaluate("playWell", given)
        assert pages[1].evaluate("playBadly", {"seed": burst, "steps": well["steps"]}) == well["outcome"]


def test_random_input_outlives_the_changes_between_streamlits_line_and_the_plain_one(visit, line):
    path, script = "/rules?ask=card", f"{RANDOM_INPUT}; delete window.CardTutorLine"
    given = {"seed": 5, "controls": [RADIOS, "[data-do=toggle]"], "texts": [""], "count": 24}
    well = visit(path, before=script).evaluate("playWell", given)
    page = visit(path, server=line, before=script, streamlit=True)
    page.wait_for_selector("#site[data-streamlit=rules]")
    line.round_trip = 0.2
    page.evaluate("playBadly", {"seed": 5, "steps": well["steps"][:12]})
    page.evaluate("(input) => { window.played = playBadly(input) }", {"seed": 6, "steps": well["steps"][12:]})
    line.cut()
    expect(page.locator("[data-notice=offline]")).to_be_visible()
    line.mend()
    assert page.evaluate("played") == well["outcome"]


def test_a_corrected_count_is_the_one_that_is_saved(visit, line):
    page = visit("/score", server=line)
    start_sheet(page)
    choose(page, opener=0, declarer=0, contract="gupa", whisters="both")
    settled(page)
    line.round_trip = 0.8
    for answer in ({"tricks0": 5}, {"tricks0": 6}, {"tricks1": 2}):
        choose(page, **answer)
        page.wait_for_timeout(500)
    page.click("[data-do=save]")
    expect(page.locator(".score-totals dd").first).to_have_text("40")


@pytest.mark.parametrize(
    ("path", "name", "first", "second"),
    [("/rules?ask=trick&trump=H", "trump", "S", "D"), ("/odds?game=lansquenet", "decks", "2", "1")],
)
def test_a_corrected_choice_never_flips_back(visit, line, path, name, first, second):
    page = visit(path, server=line)
    line.round_trip = 0.8
    choose(page, **{name: first})
    page.wait_for_timeout(500)
    choose(page, **{name: second})
    page.evaluate(
        """(chosen) => {
          window.shown = new Set();
          addEventListener("ct-painted", () => shown.add(document.querySelector(chosen).value));
        }""",
        f"[name={name}]:checked",
    )
    settled(page)
    assert page.evaluate("[...shown]") == [second]
    assert f"{name}={second}" in page.url


def test_enter_right_after_typing_keeps_the_refusal_and_leaves_no_seed_behind(visit):
    page = visit("/play?game=lansquenet&panel=setup")
    for seed in ("seven", "7"):
        page.fill("#seed", seed)
        page.keyboard.press("Enter")
        page.wait_for_timeout(300)
        settled(page)
        expect(page.locator("#panel-refusal")).to_have_count(int(seed == "seven"))
    page.goto(page.url.partition("?")[0] + "?game=lansquenet&panel=setup")
    expect(page.locator("#seed")).to_have_value("")


def test_taps_during_an_outage_survive_a_reload_and_the_notice_covers_nothing(visit, line):
    page = visit("/score", server=line)
    start_sheet(page)
    line.cut()
    choose(page, opener=0, declarer=0, contract="surrender")
    page.click("[data-do=save]")
    expect(page.locator("[data-do=save]")).to_have_attribute("data-pending", "")
    notice = page.locator("[data-notice=offline]")
    expect(notice).to_have_text(EN("site.offline"))
    page.evaluate("scrollTo(0, 0)")
    assert notice.bounding_box()["height"] <= page.locator("#site").bounding_box()["y"]
    page.route("**/talk", lambda request: request.abort())
    line.mend()
    page.reload()
    page.unroute("**/talk")
    expect(page.locator(".score-totals dd")).to_have_text([EN.value(total) for total in (-10, 2, 2)])
    expect(notice).to_have_count(0)


def test_a_lesson_arrives_whole_and_outlasts_a_failed_request_for_its_script(visit, site):
    page = visit("/")
    page.route("**/joined.js*", lambda request: request.abort(), times=1)
    page.route("**/talk", lambda request: request.abort())
    page.goto(f"{site.url}/learn?lesson=paston-trumps&lang=en")
    page.click("[data-part=next]")
    page.wait_for_url("**step=2*")
    assert page.get_attribute("[property='og:title']", "content") == page.title() != EN("site.name")


def test_pushes_overrule_nothing_that_is_the_persons(visit):
    def html(count, news=""):
        return f"""{news}<details><summary>More</summary>
        <form id=paper data-do=add data-reset><input name=wins></form></details>
        <form data-do=count data-on=change><input name=count value={count}></form>"""

    page = visit("/")
    page.evaluate(BY_HAND, html(0))
    page.get_by_text("More", exact=True).click()
    page.fill("[name=wins]", "8")
    push(page, 0, html(0, "<div><p>A student dealt</p></div>"))
    page.keyboard.type("1")
    for _ in range(2):
        page.keyboard.press("Enter")
        page.keyboard.type("81")
    page.keyboard.press("Enter")
    page.fill("[name=count]", "6")
    page.wait_for_function("sent.length === 4")
    assert page.evaluate("sent.map((act) => act.fields)") == [{"wins": "81"}] * 3 + [{"count": "6"}]
    page.evaluate("document.activeElement.blur()")
    push(page, 3, html(1))
    expect(page.locator("[name=count]")).to_have_value("6")
    push(page, 4, html(7))
    expect(page.locator("[name=count]")).to_have_value("7")


def test_a_reply_in_the_same_language_does_not_restyle_the_whole_page(visit):
    page = visit("/play?game=paston&seed=9")
    settled(page)
    page.evaluate("""() => {
        window.touched = [];
        const watcher = new MutationObserver((changes) => touched.push(...changes));
        watcher.observe(document.documentElement, { attributeFilter: ["lang", "dir"] });
    }""")
    page.click("#tab-moves")
    page.wait_for_selector("#panel-moves")
    assert page.evaluate("touched.length") == 0


def test_a_change_inside_a_template_is_not_taken_for_no_change(visit):
    page = visit("/rules")
    html = '<div><template id="kept">{}</template></div>'
    page.evaluate(BY_HAND, html.format("old"))
    push(page, 0, html.format("new"))
    page.wait_for_function("document.getElementById('kept').content.textContent === 'new'")


def test_the_log_is_wiped_when_the_viewer_changes(visit):
    page = visit("/")
    page.evaluate(BY_HAND, "")
    page.evaluate("CardTutor.announce('You hold the ace')")
    push(page, 0, "")
    expect(page.locator("#announcer")).to_have_text("You hold the ace")
    push(page, 0, "", viewer="B")
    expect(page.locator("#announcer")).to_be_empty()


def test_a_second_tap_reaches_only_a_control_that_is_meant_to_be_repeated(visit):
    page = visit("/", guard=True)
    page.evaluate("""() => {
      window.taps = [];
      main.innerHTML = `<p><button class=btn>next</button></p>
        <p><button class=btn data-repeat>turn</button></p>`;
      main.onclick = ({ target }) => {
        taps.push(target.textContent);
        if (taps.length === 4) target.outerHTML = "<button class=btn>keep</button>";
      };
    }""")
    # The page's clock stands still, so the taps are 500 ms apart however busy the machine is.
    page.clock.install(time=0)
    page.clock.pause_at(10)
    for name, count in (("next", 2), ("turn", 4)):
        box = page.get_by_text(name, exact=True).bounding_box()
        for _ in range(count):
            page.mouse.click(box["x"] + 20, box["y"] + 20)
            page.clock.run_for(500)
    assert page.evaluate("taps") == ["next", "turn", "turn", "turn"]
    page.clock.run_for(200)
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert page.evaluate("taps.pop()") == "keep"


def test_a_write_that_does_not_fit_changes_nothing_and_says_so(visit):
    page = visit("/")
    before = {"play.game": "300 coups", "play.game.past": "long ago"}
    page.evaluate("(entries) => CardTutor.store.write(entries)", before)
    page.evaluate("""() => {
      for (let size = 2 ** 22; size > 1000; size /= 2) try { localStorage[size] = "x".repeat(size) } catch {}
      const shelf = "x".repeat(9000);
      CardTutor.store.write({ "play.game.past": null, "play.game": "new", "play.game.shelf": shelf });
      CardTutor.store.set("play.game", "newer");
    }""")
    assert page.evaluate(f"{json.dumps(list(before))}.map((key) => localStorage[key])") == list(
        before.values()
    )
    expect(page.locator("[data-notice=storage]")).to_have_text(EN("site.no-storage"))
    page.evaluate("localStorage.removeItem(2 ** 22), CardTutor.store.set('play.game', 'newest')")
    assert page.evaluate("[localStorage['play.game.shelf'].length, localStorage['play.game.past']]") == [
        9000,
        None,
    ]
    expect(page.locator("[data-notice=storage]")).to_have_count(0)
