"""Streamlit beside the site's own document, around it, and in someone else's page."""

import re
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.server import Server
from tests.browser.driving import settled
from tests.browser.proxy import LOGIN, Proxy
from tutor.engine import Record
from tutor.engine.links import pack_record
from tutor.present.language import translator

ROOT = Path(__file__).parents[2]
SANDBOX = f"/play?record={pack_record(Record('lansquenet', ('A', 'B')))}&seats=person.person"
WITH_OTHER_PAGES = """
import pathlib, tutor.bundled, tutor.cli
tutor.bundled.bundled_folder = lambda name: pathlib.Path({!r})
tutor.cli.main()
"""
STAKE = "#stage input[name=amount]"


@pytest.fixture
def visit(visit):
    return partial(visit, streamlit=True)


def posts_of(page):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts


def start_bank(screen, amount):
    screen.locator(STAKE).fill(str(amount))
    screen.locator(STAKE).press("Enter")
    expect(screen.locator("ct-table")).to_contain_text(str(amount))


def test_streamlit_takes_over_without_touching_the_page(visit):
    page = visit("/rules", width=1024)
    page.wait_for_selector("#site[data-streamlit=rules]")
    fonts = "performance.getEntriesByType('resource').filter((file) => file.name.endsWith('.woff2'))"
    assert not any(page.frames[1].evaluate(f"{fonts}.map((file) => file.encodedBodySize)"))
    page.click(".wide-nav a[href^='./play']")
    page.wait_for_selector("#site[data-streamlit=play]")
    page.go_back()
    page.wait_for_selector("#site[data-streamlit=rules] .page-rules")

    held = []
    page.route(re.compile("beside="), lambda route: held.append(route))
    with page.expect_request(re.compile("beside=")):
        page.goto(page.url.replace("/rules?", SANDBOX + "&"))
    page.fill(STAKE, "77")
    page.wait_for_selector("ct-table .felt")
    page.evaluate("window.paints = 0; addEventListener('ct-painted', () => paints++)")
    place = page.locator(STAKE).bounding_box()
    held[0].continue_()
    page.wait_for_selector("#site[data-streamlit=play]")
    assert page.evaluate("[paints, document.activeElement.value]") == [0, "77"]
    assert page.locator(STAKE).bounding_box() == place
    posts = posts_of(page)
    start_bank(page, 77)
    assert posts == []


def test_a_tap_is_not_lost_when_streamlit_falls_silent(visit):
    page, passing = visit("/rules"), [True]

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: passing and server.send(message))

    page.route_web_socket(re.compile("_stcore"), relay)
    page.goto(page.url.replace("/rules?", SANDBOX + "&"))
    page.wait_for_selector("#site[data-streamlit=play]")
    passing.clear()
    start_bank(page, 55)


def test_a_browser_too_old_for_streamlit_does_not_fetch_it(visit):
    page = visit(SANDBOX, before="delete Iterator.prototype.toArray")
    page.wait_for_function(
        "performance.getEntriesByType('resource').some((r) => r.name.includes('takeover'))"
    )
    start_bank(page, 55)
    assert len(page.frames) == 1


def test_the_manuals_page_runs_under_plain_streamlit(visit, tmp_path):
    program = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/streamlit.md").read_text(encoding="utf-8"))[
        1
    ]
    more = 'embed.sandbox("lansquenet", lang="fa")\nembed.lesson("lansquenet-tie", lang=lang)\n'
    (script := tmp_path / "my_page.py").write_text(program + more, encoding="utf-8")
    with Server(script=script) as server, Proxy(server.port, "/~/+") as proxy:
        page = visit("/", None, 1024, proxy)
        lesson, table, sandbox, persian, twin = (page.frame_locator(f"iframe >> nth={n}") for n in range(5))
        lesson.locator("[data-part=next]").click()
        sandbox.locator("#stage .btn.primary").first.click()
        expect(sandbox.locator("[data-do=undo]")).to_be_enabled()
        expect(persian.locator("html")).to_have_attribute("dir", "rtl")
        expect(persian.locator("#stage")).to_be_visible()
        expect(twin.locator("ct-table .felt")).to_be_visible()

        expect(table.locator("ct-table")).to_contain_text("309")
        page.get_by_role("slider").press("ArrowLeft")
        expect(table.locator("ct-table")).to_contain_text("257")
        expect(page.locator(".js-plotly-plot").first).to_be_visible()
        expect(lesson.locator("[data-part=place]")).to_have_value("2")
        assert "Vazirmatn" not in page.locator("h1").evaluate("(title) => getComputedStyle(title).fontFamily")

        lesson.locator(".lesson-bar a").first.click()
        expect(lesson.locator("ct-progress")).to_be_visible()
        lesson.get_by_role("button", name=translator("en")("embed.back")).first.click()
        expect(lesson.locator("[data-part=place]")).to_have_value("2")
        assert page.url == proxy.url + "/"

        page.reload()
        expect(sandbox.locator("[data-do=undo]")).to_be_enabled()
        assert not page.evaluate("Object.keys(localStorage).some((key) => key.startsWith('play.'))")
        assert "Traceback" not in server.output()


def test_the_site_runs_in_streamlits_own_document(visit, site):
    with Proxy(site.port, "/~/+", own_document=True) as proxy:
        page = visit(SANDBOX, width=1024, server=proxy)
        screen, posts = page.frame_locator("iframe"), posts_of(page)
        start_bank(screen, 77)
        screen.locator(".wide-nav a[href^='./learn']").click()
        screen.locator("a[href*='lesson=paston-trumps']").click()
        screen.locator("[data-part=next]").click()
        expect(page).to_have_url(re.compile(r"/~/\+/learn\?lesson=paston-trumps.*step=2"))
        expect(page).to_have_title(re.compile("^Trumps"))
        page.go_back()
        expect(screen.locator("ct-progress")).to_be_visible()
        page.go_back()
        expect(screen.locator(".page-play ct-table")).to_contain_text("77")
        screen.locator("a[data-language=fa]").click()
        expect(screen.locator("html")).to_have_attribute("dir", "rtl")
        assert posts == []

        screen.locator(".wide-nav a[href^='./classroom']").click()
        screen.locator("#is-lansquenet-fair .btn.primary").click()
        expect(page.locator("#invitation .room-code")).to_be_visible()


def test_widgets_added_to_the_sites_pages_show_as_usual(visit, tmp_path):
    shutil.copytree(ROOT / "pages", pages := tmp_path / "pages")
    slider = "st.write(f\"{st.slider('Decks', 1, 8, 6)} decks chosen\")\n"
    with (pages / "play.py").open("a", encoding="utf-8") as file:
        file.write(slider)
    (pages / "quiz.py").write_text("import streamlit as st\n" + slider, encoding="utf-8")
    server = Server()
    server.command = [server.command[0], "-c", WITH_OTHER_PAGES.format(str(pages)), *server.command[3:]]
    with server:
        page = visit(SANDBOX, width=1024, server=server)
        screen = page.frame_locator("iframe")
        expect(screen.locator("#stage")).to_be_visible()
        # Streamlit's slider sometimes drops a key while the page is starting.
        for _ in range(5):
            page.get_by_role("slider").press("ArrowLeft")
            with suppress(AssertionError):
                expect(page.get_by_text("6 decks chosen")).to_have_count(0, timeout=5000)
                break
        chosen = page.get_by_role("slider").get_attribute("aria-valuetext")
        assert chosen != "6"
        expect(page.get_by_text(f"{chosen} decks chosen")).to_be_visible()
        start_bank(screen, 77)
        screen.locator(".wide-nav a[href^='./rules']").click()
        expect(page.get_by_role("slider")).to_have_count(0)
        expect(screen.locator(".page-rules")).to_be_visible()
        page.goto(server.url + "/quiz")
        expect(page.get_by_text("6 decks chosen")).to_be_visible()
        assert "Traceback" not in server.output()


@pytest.mark.parametrize("base", ["", "school/cards"], ids=["stripped prefix", "baseUrlPath"])
def test_pages_and_rooms_work_behind_a_proxy_with_a_password(visit, request, base):
    if base:
        server = Server(
            script=ROOT / "tutor" / "app.py", env={"STREAMLIT_SERVER_BASE_URL_PATH": base}
        ).start()
        request.addfinalizer(server.__exit__)
    else:
        server = request.getfixturevalue("site")
    with Proxy(server.port, "" if base else "/~/+", login=True) as proxy:
        home = f"{proxy.url}/{base}".rstrip("/")
        teacher = visit(f"{home}{'' if base else '/'}?lang=en", width=1024, http_credentials=LOGIN)
        teacher.wait_for_selector("#site[data-streamlit=home]")
        teacher.click(".wide-nav a[href^='./classroom']")
        teacher.click("#is-lansquenet-fair .btn.primary")
        code = teacher.locator("#invitation .room-code").get_attribute("data-code")
        student = visit(f"{home}/join?lang=fa", "fa", http_credentials=LOGIN)
        student.fill("[name=code]", code)
        student.keyboard.press("Enter")
        student.fill("[name=nickname]", "سارا")
        student.keyboard.press("Enter")
        expect(teacher.locator("#head-count")).to_have_attribute("data-students", "1")
        teacher.click("[data-clicker=next]")
        student.wait_for_selector('[data-move="1"]')
        settled(student)
        assert [path for path in proxy.strays if "_stcore" not in path] == []
