"""One small interface to a browser's tab, whether Selenium or Playwright drives it."""

import time
from abc import ABC, abstractmethod

from selenium.common import ElementClickInterceptedException
from selenium.webdriver import Keys

PATIENCE_SECONDS = 45
_SHOWN = "[...document.querySelectorAll(selector)].filter((n) => n.getBoundingClientRect().width)"


class Tab(ABC):
    """Every method that takes a selector waits for a match that is displayed."""

    @abstractmethod
    def _open(self, address): ...

    @abstractmethod
    def _click(self, selector): ...

    @abstractmethod
    def _type(self, selector, text, enter): ...

    @abstractmethod
    def run(self, function, argument=None):
        """The result of a JavaScript function, such as `(name) => localStorage[name]`."""

    def go(self, address):
        self._open(address)
        self.settle()

    def until(self, function, argument=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := self.run(function, argument)):
            assert time.monotonic() < deadline, (
                function,
                argument,
                self.run("() => document.body.innerText"),
            )
            time.sleep(0.03)
        return result

    def settle(self):
        self.until("() => document.readyState === 'complete' && !document.querySelector('[data-busy=true]')")
        # A font that comes late moves the words from under a tap.
        self.until("() => document.fonts.status === 'loaded'")

    def texts(self, selector):
        return self.until(f"(selector) => {_SHOWN}.map((node) => node.textContent)", selector)

    def expect(self, selector, text=""):
        self.until(
            f"([selector, text]) => {_SHOWN}.some((node) => node.textContent.includes(text))",
            [selector, text],
        )

    def size(self, selector):
        self.expect(selector)
        return self.run(f"(selector) => {_SHOWN}[0].getBoundingClientRect().toJSON()", selector)

    def tap(self, selector):
        self.expect(selector)
        # A robot taps one spot again faster than any person means to.
        self.run("() => { document.querySelector('.tap-shield')?.remove() }")
        self._click(selector)
        self.settle()

    def type(self, selector, text, enter=False):
        self.expect(selector)
        self._type(selector, text, enter)
        self.settle()

    def scroll_to(self, selector):
        self.expect(selector)
        self.run("(selector) => { document.querySelector(selector).scrollIntoView() }", selector)

    def scrolls_sideways(self):
        return self.run("() => document.documentElement.scrollWidth > document.documentElement.clientWidth")


class SeleniumTab(Tab):
    # WebDriver cannot run a script ahead of the page's own, so errors count from its load on.
    _WATCH = """() => {
        const note = (fault) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n` };
        addEventListener("error", (event) => note(event.message));
        addEventListener("unhandledrejection", (event) => note(event.reason));
    }"""

    def __init__(self, driver):
        self.driver = driver

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def take_faults(self):
        return self.run(
            "() => { const {faults} = sessionStorage; delete sessionStorage.faults; return faults }"
        )

    def _open(self, address):
        self.driver.get(address)
        self.run(self._WATCH)

    def _find(self, selector):
        return self.until(f"(selector) => {_SHOWN}[0]", selector)

    def _click(self, selector):
        # Unlike Playwright, WebDriver aims at a thing that is still moving.
        before = None
        while before != (before := self.size(selector)):
            time.sleep(0.05)
        try:
            self._find(selector).click()
        except ElementClickInterceptedException:
            # WebDriver aims at the middle, which the next card or a term's meaning may cover.
            self._find(selector).send_keys(Keys.ENTER)

    def _type(self, selector, text, enter):
        self._find(selector).send_keys(text + Keys.ENTER * enter)


class PlaywrightTab(Tab):
    def __init__(self, page):
        self.page = page

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def _open(self, address):
        self.page.goto(address)

    def _click(self, selector):
        self.page.locator(f"{selector} >> visible=true").first.click()

    def _type(self, selector, text, enter):
        field = self.page.locator(f"{selector} >> visible=true").first
        field.press_sequentially(text)
        if enter:
            field.press("Enter")
