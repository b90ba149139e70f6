import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browser import NO_TAP_GUARD, find_chromium, launch, settled
from benchmarks.server import Server

LOCALES = {"en": "en-US", "fa": "fa-IR"}
PATIENCE_MS = 60_000
SAVING_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


@pytest.fixture(scope="session")
def browser():
    if not find_chromium(light=True):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("browser tests need Chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as playwright:
        chromium = launch(playwright, light=True)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site(browser):
    with Server() as server:
        yield server
        assert "Traceback" not in server.output()


@pytest.fixture
def visit(browser, request):
    """Opens a page as a new visitor. The test fails on a script error or a request to another host.

    Without `guard`, a second tap on one spot need not wait. Without `streamlit`, the page stays on plain
    HTTP, as when a phone saves data: Streamlit's front end would cost each visit a second.
    """
    contexts, faults = [], []

    def watch(sent):
        address = urlsplit(sent.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"request to {sent.url}")

    def open_page(
        path="/", lang="en", width=360, server=None, before=None, guard=False, streamlit=False, **options
    ):
        viewport = {"width": width, "height": 740 if width < 700 else 800}
        defaults = {"viewport": viewport, "locale": LOCALES.get(lang, "en-US"), "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", watch)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        if not guard:
            context.add_init_script(NO_TAP_GUARD)
        if not streamlit:
            context.add_init_script(SAVING_DATA)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        if path.startswith("/"):
            address, mark, fragment = path.partition("#")
            if lang and "lang=" not in address:
                address += f"{'&' if '?' in address else '?'}lang={lang}"
            path = (server or request.getfixturevalue("site")).url + address + mark + fragment
        page.goto(path)
        settled(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
