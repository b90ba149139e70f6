"""The offline copy and the start of the runtime, when things go wrong."""

import json
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.browser import settled
from benchmarks.hand_ins import homework_of
from benchmarks.server import Server
from tests.browser.bad_host import BadHost
from tests.browser.driving import axe_findings, overflows
from tests.course.test_links import SENT
from tutor.classroom.homework.assignment import pack_assignment
from tutor.hosts.browser.copy import LISTING, with_listing
from tutor.present.language import translator

EN = translator("en")
PROGRAM = "runtime/pyodide.zip"
NO_PYTHON = "window.RealWorker = Worker; window.Worker = class { postMessage() {} }"
NO_FIRST_COPY = """const worker = window.ServiceWorker?.prototype ?? {}, tell = worker.postMessage;
worker.postMessage = function (wish) { if (wish.whole) tell.call(this, wish); };"""
NO_ROOM = """Cache.prototype.put = async () => { throw new DOMException("full", "QuotaExceededError") }"""


@pytest.fixture
def host(static_site):
    with BadHost(static_site) as host:
        yield host


def save_for_offline(page):
    page.locator("footer").scroll_into_view_if_needed()
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator("ct-offline [role=status]")).to_be_focused()


def saving_is(page, state):
    expect(page.locator("ct-offline")).to_have_attribute("data-state", state, timeout=120_000)


def type_names(page):
    for seat, name in enumerate(("Ani", "Aram", "Sara")):
        page.fill(f"[name=name{seat}]", name)


def test_a_cut_download_resumes_and_what_was_done_meanwhile_is_kept(host, visit):
    host.cut_at[PROGRAM] = 2_000_000
    page = visit("about:blank")
    page.goto(f"{host.url}en/score.html")
    type_names(page)
    page.click("[data-do=agree]")
    expect(page.locator("#runtime")).to_contain_text("The download stopped at")
    assert not axe_findings(page) and not overflows(page)
    page.reload()
    expect(page.locator("#runtime")).to_have_attribute("data-state", "cut")
    host.cut_at.clear()
    settled(page)
    expect(page.locator(".score-totals")).to_contain_text("Aram")
    expect(page.locator("#runtime")).to_be_hidden()
    offsets = [offset for name, offset in host.asked if name == PROGRAM]
    assert offsets.count(0) == 1 and offsets[-1] > 1_000_000

    # The sheet is on show again before Python is.
    saving_is(page, "saved")
    page.add_init_script(NO_PYTHON)
    page.reload()
    expect(page.locator(".score-totals")).to_contain_text("Aram")


def test_an_update_arrives_whole_after_the_game_and_spares_the_runtime(host, visit):
    home, rules = "en/index.html", "en/rules.html"
    page = visit(host.url + home, before=NO_PYTHON)
    save_for_offline(page)
    saving_is(page, "saved")
    game = page.context.new_page()
    game.goto(f"{host.url}en/play.html")

    old = json.loads(host.files[LISTING])
    changed = {name: host.files[name].replace(b"</main>", b"New edition</main>") for name in (home, rules)}
    made = with_listing(changed, ())
    newer = old | {"edition": "second", "files": old["files"] | json.loads(made[LISTING])["files"]}
    host.files |= made | {LISTING: json.dumps(newer).encode()}
    host.cut_at[rules] = 100
    host.asked.clear()

    def is_new():
        page.reload()
        page.wait_for_function("CardTutor.copy.status")
        return "New edition" in page.inner_text("main")

    def next_edition():
        record = f"(await caches.match('{host.url}saved/editions'))"
        return page.evaluate(f"async () => (await {record}.json()).next?.edition")

    while (rules, 100) not in host.asked:
        assert not is_new()
    host.cut_at.clear()
    while not next_edition():
        assert not is_new()
    assert not is_new()
    # A game may also be reached without a new document, from an address that is no game's.
    game.goto(host.url + rules)
    with game.expect_worker():
        game.evaluate("window.python = new RealWorker('../assets/js/browser/disk.js', { type: 'module' })")
    assert not is_new()
    game.close()
    assert any(is_new() for _ in range(5))
    assert {name for name, _ in host.asked} <= {home, rules, LISTING, "offline.js"}


def test_a_learner_who_never_asked_has_a_copy_and_what_has_come_of_it_answers(host, visit):
    lesson = "fa/learn-lesson-paston-quick-start.html"
    host.cut_at[PROGRAM] = 100
    # Arriving at a page would begin a copy without the runtime.
    page = visit("about:blank", streamlit=True, before=NO_FIRST_COPY)
    page.goto(host.url + lesson)
    for card in ("7H", "AS", "9C"):
        page.press(f"[data-card='{card}']", "Enter")
        page.click("[data-part=next].primary")
    page.wait_for_function("CardTutor.copy.status?.state === 'paused'")
    asked = {name for name, _ in host.asked}
    assert PROGRAM in asked and "fa/rules.html" in asked and "en/rules.html" not in asked
    host.hangs_up = True
    page.goto(f"{host.url}fa/index.html")
    expect(page.locator("[data-continue=lesson]")).to_be_visible()


def test_python_in_the_browser_fetches_the_base_of_a_short_link(host, visit):
    page = visit("about:blank")
    page.goto(f"{host.url}en/assignment-own.html#hw={SENT}")
    page.click("[data-place='0']", timeout=120_000)
    expect(page.locator("ct-lesson [data-part=talk]")).not_to_be_empty()


def test_with_full_storage_it_says_so_and_works_online(host, visit):
    for script in ("offline.js", "assets/js/offline/files.js"):
        host.files[script] = f"{NO_ROOM};\n".encode() + host.files[script]
    page = visit(f"{host.url}en/score.html")
    type_names(page)
    page.click("[data-do=agree]")
    expect(page.locator(".score-totals")).to_contain_text("Aram")
    saving_is(page, "full")
    expect(page.locator("ct-offline")).to_contain_text("no room")


@pytest.mark.parametrize(("lang", "reason"), [("fa", "needs-wasm"), ("en", "needs-web")])
def test_where_python_cannot_run_a_page_says_why_and_the_rest_works(host, static_site, visit, lang, reason):
    t = translator(lang)
    folder = f"{host.url}{lang}" if reason == "needs-wasm" else (static_site / lang).as_uri()
    page = visit(f"{folder}/play.html?game=paston", lang, before="delete window.WebAssembly")
    expect(page.locator("main")).to_contain_text(t(f"offline.{reason}"))
    assert not axe_findings(page) and not overflows(page)

    page.goto(f"{folder}/odds-game-lansquenet-topic-fair.html")
    expect(page.locator("#runtime")).to_be_hidden()
    page.locator("label:has(input[name=decks][value='1'])").click()
    expect(page.locator("#runtime")).to_contain_text(t(f"offline.{reason}"))
    expect(page.locator(".odds-facts")).to_be_visible()

    page.goto(f"{folder}/learn-drill-trick-winner-seed-more.html?seed=4")
    expect(page.locator("ct-lesson")).to_be_visible()
    assert not any(name.endswith(".zip") for name, _ in host.asked)


@contextmanager
def silent(server):
    process = psutil.Process(server.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def test_a_copy_without_python_does_not_answer_for_a_slow_server(visit, site):
    homework = visit(f"/assignment#hw={pack_assignment(homework_of('drill-score-2').assignment)}")
    homework.wait_for_function("navigator.serviceWorker.controller")
    game = homework.context.new_page()
    game.goto(f"{site.url}/offline.js")
    with silent(site):
        game.evaluate("setTimeout(() => location.assign('play?lang=en'))")
        # It comes from its own store, once the service worker has run out of patience.
        homework.reload(wait_until="commit")
    expect(game.locator("#site")).to_be_attached()
    expect(game.locator("#runtime")).to_have_count(0)


def a_slow_server_is_waited_for_only_where_nothing_else_will_do(context, server):
    room, game = context.new_page(), context.new_page()
    game.add_init_script(NO_PYTHON)
    room.goto(f"{server.url}/offline.js")
    with silent(server):
        room.evaluate("setTimeout(() => location.assign('classroom?lang=en'))")
        game.goto(f"{server.url}/play?lang=en")
        expect(game.locator("#runtime")).to_be_visible()
    expect(room.locator("main h1")).to_be_visible()
    expect(room.locator("main")).not_to_contain_text(EN("offline.no-server-title"))
    room.close()
    game.close()


def test_the_live_score_sheet_carries_on_when_its_server_goes(visit):
    with Server() as server:
        page = visit("/score", server=server)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and "standalone" in manifest["data"]
        save_for_offline(page)
        saving_is(page, "saved")
        a_slow_server_is_waited_for_only_where_nothing_else_will_do(page.context, server)
        type_names(page)
        settled(page)
    page.click("[data-do=agree]")
    expect(page.locator(".score-totals")).to_contain_text("Aram", timeout=120_000)
    expect(page.locator("[data-notice=offline]")).to_have_count(0)
    page.reload()
    settled(page)
    expect(page.locator(".score-totals")).to_contain_text("Aram")
    assert page.url.startswith(f"{server.url}/score?")
    page.click(".brand")
    page.get_by_role("link", name=EN("site.home.start-lansquenet")).click()
    expect(page.locator("ct-lesson .plate").first).to_be_visible()
    page.add_init_script(NO_PYTHON)
    page.goto(server.url)
    expect(page.locator("[data-continue=sheet]")).to_contain_text("Aram")
    for address in ("classroom?lang=fa", "seat?table=abc&lang=fa"):
        page.goto(f"{server.url}/{address}")
        expect(page.locator("main")).to_contain_text(translator("fa")("offline.needs-server"))
    page.get_by_role("link", name=translator("fa")("sandbox.one-phone")).click()
    assert "start=together" in page.url
