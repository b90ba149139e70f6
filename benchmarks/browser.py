"""The system's Chromium, for benchmarks and browser tests."""

import os
import shutil

from playwright.sync_api import Browser, Page, Playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
# An init script for robots, which tap one spot faster than any person means to.
NO_TAP_GUARD = (
    """addEventListener("DOMContentLoaded", () => document.querySelector(".tap-shield")?.remove())"""
)


def find_chromium(light: bool = False) -> str | None:
    """The light one, if it is installed, has no window to build for each visitor."""
    shell = ["chromium-headless-shell"] * light
    names = (os.environ.get("CHROMIUM", ""), *shell, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, light: bool = False) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(light), args=_QUIET)


def settled(page: Page) -> None:
    """Wait until the server has answered every act. A page without a client is settled once loaded."""
    page.wait_for_function(
        "document.readyState === 'complete' && !document.querySelector('#site[data-busy=true]')", polling=20
    )
