"""One person with a keyboard, who notes what is wrong on the way."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from benchmarks.browser import settled

AXE = Path(__file__).parents[2] / "tests" / "browser" / "vendor" / "axe.min.js"
SERIOUS = """axe.run({resultTypes: ["violations"]}).then(({ violations }) => violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 160)}`)))"""
# No pauses for the bots, and no wait for Streamlit's front end.
BRISK = """if (location.host) localStorage["play.pace"] ??= "instant";
Object.defineProperty(navigator, "connection", {value: {saveData: true}});"""
MAX_KEYS = 150
TIMEOUT_MS = 60_000


class OutOfReach(Exception):
    pass


class Mode(NamedTuple):
    name: str
    width: int
    height: int
    scheme: Literal["light", "dark"]


MODES = {
    mode.name: mode
    for mode in (
        Mode("sideways", 640, 360, "dark"),
        Mode("phone", 360, 640, "light"),
        Mode("desktop", 1280, 800, "dark"),
        # The desktop at 200%.
        Mode("zoomed", 640, 400, "light"),
    )
}


@dataclass
class Tour:
    browser: Browser
    site: str
    lang: str
    folder: Path
    # Keys are pressed in the first.
    modes: list[Mode]
    states: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    keys: int = 0

    def fault(self, words: str) -> None:
        if words not in self.faults:
            self.faults.append(words)
            print(f"  FAULT {words}", flush=True)


class Tourist:
    def __init__(self, tour: Tour, path: str) -> None:
        self.tour = tour
        context = tour.browser.new_context(locale=tour.lang, reduced_motion="reduce")
        context.add_init_script(BRISK)
        context.add_init_script(path=Path(__file__).with_name("inspect.js"))
        context.on("weberror", lambda error: tour.fault(f"script error: {error.error}"))
        context.set_default_timeout(TIMEOUT_MS)
        self.page = context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self._switch(tour.modes[0])
        self.open(path)

    def open(self, path: str) -> None:
        self.page.goto(self.tour.site + path if path.startswith("/") else path)
        settled(self.page)

    def offered(self, *selectors: str) -> str:
        """Waits for any of them to show, and gives the first that does."""
        return str(self.page.wait_for_function("(all) => tour.offers(all)", arg=selectors).json_value())

    def reach(self, selector: str) -> None:
        self.offered(selector)
        for _ in range(MAX_KEYS):
            if not (key := self.page.evaluate("(one) => tour.keyTowards(one)", selector)):
                return
            self.key(key)
        raise OutOfReach(f"The keyboard does not reach {selector}")

    def key(self, key: str, doing: str = "") -> None:
        self.tour.keys += 1
        before = self.page.url
        self.page.keyboard.press(key)
        if "Tab" not in key:
            self.page.wait_for_timeout(120)
            settled(self.page)
        # A new document starts with no focus.
        is_new = self.page.url != before and self.page.evaluate("performance.now() < 5000")
        if not is_new and self.page.evaluate("tour.focus()"):
            self._frames()
            for words in self.page.evaluate("tour.focus()"):
                self.tour.fault(f"{urlsplit(self.page.url).path}, {doing or key}: {words}")

    def press(self, selector: str, key: str = "Enter") -> None:
        self.reach(selector)
        self.key(key, selector)

    def type(self, selector: str, text: str) -> None:
        self.reach(selector)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)
        settled(self.page)

    def choose(self, selector: str, value: str) -> None:
        self.reach(selector)
        for _ in range(MAX_KEYS):
            if self.page.input_value(selector) == value:
                return
            self.key("ArrowDown", selector)
        raise OutOfReach(f"The keyboard does not reach {value} in {selector}")

    def look(self, state: str, once: str = "body") -> None:
        """Inspect and photograph the page in every mode, without reloading it."""
        self.offered(once)
        tour, page = self.tour, self.page
        tour.states.append(state)
        scrolled = page.evaluate("scrollY")
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        for mode in reversed(tour.modes):
            self._switch(mode)
            page.evaluate("scrollTo(0, 0)")
            found = page.evaluate("tour.layout()") + page.evaluate(SERIOUS)
            page.screenshot(path=tour.folder / f"{state}.{mode.name}.png", full_page=mode.name == "phone")
            for words in found:
                tour.fault(f"{state}, {mode.name}: {words}")
        latin = sorted(set(page.evaluate("tour.latin()"))) if tour.lang == "fa" else []
        print(tour.lang, state, *latin, flush=True)
        page.evaluate("(top) => scrollTo(0, top)", scrolled)

    def _switch(self, mode: Mode) -> None:
        self.page.set_viewport_size({"width": mode.width, "height": mode.height})
        self.page.emulate_media(color_scheme=mode.scheme)
        self._frames()
        if self.page.query_selector("ct-chart"):
            self.page.wait_for_timeout(400)

    def _frames(self) -> None:
        # The table fits itself in the frame after the one that measures its place.
        self.page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
        )
