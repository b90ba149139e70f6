"""What the browser host costs: its download, its start, a move, and the tab's memory.

Method: a fresh build (or the folder given), on loopback, in headless Chromium at 360 px, in Persian. A start
is timed from the navigation to the first answer of Python, with the site saved; the baseline, in turn with
it, is a page that only starts the same Pyodide in a worker. A move is timed from its click to the end of the
frame after the answer, with the bots' replies. Chromium can slow a page but not its worker, so the slowed
figure is the slowed page's time plus three more times the worker's. Memory is the largest proportional set
size among the renderers after the moves.
"""

import gzip
import io
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.browser import NO_TAP_GUARD, launch, settled
from benchmarks.static_host import static_host
from tutor.hosts.browser.runtime import LOCK_FILE, PROGRAM, PYODIDE, STANDARD_LIBRARY

STARTS = 3
MOVES = 12
SLOWDOWN = 4
_PAGES = {
    "score sheet": "score.html",
    "Paston": "play.html?game=paston&seed=7",
    "Lansquenet": "play.html?game=lansquenet&seed=7",
}
_BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage(0);'
)
_BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => { window.answered = performance.now() }
</script>"""
_WATCH = """
document.addEventListener("ct-painted", () => { window.answered ??= performance.now() });
localStorage["play.pace"] = "instant";
"""
# Timed from the page, an answer would include the time that it waits for the page's own thread.
_TIME_ANSWERS = """() => {
  const answer = self.onmessage;
  self.answers = [];
  self.onmessage = (message) => {
    const started = performance.now();
    answer(message);
    answers.push([performance.timeOrigin + started, performance.now() - started]);
  };
}"""
_TIME_MOVES = """async (count) => {
  const moves = ["#do-deal", "#do-again", "#do-move-whist", "#do-move-pass", "#do-move-surrender",
    "#table [role=button]:not(.dim)", "#do-turn", "#do-amount-bank", "[data-do=move]"];
  const times = [];
  for (let tries = 0; times.length < count && tries < 3 * count; tries++) {
    await new Promise((done) => setTimeout(done, 100));
    const target = moves.map((selector) => document.querySelector(selector)).find(Boolean);
    if (!target || document.querySelector("#site[data-busy=true]")) continue;
    const painted = new Promise((done) => document.addEventListener("ct-painted", done, { once: true }));
    const started = performance.now();
    target.click();
    // Choosing a card may ask nothing of Python.
    if (!(await Promise.race([painted, new Promise((done) => setTimeout(done, 2000))]))) continue;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push([performance.timeOrigin + started, performance.now() - started]);
  }
  return times;
}"""


def report_sizes(site: Path) -> None:
    files = [path for path in site.rglob("*") if path.is_file()]
    parts = [*site.glob("runtime/*.zip"), site / "runtime/runtime.json", *site.glob("assets/js/browser/*.js")]
    print(f"runtime and our code, compressed: {sum(map(_packed, parts)) / 1e6:.2f} MB (target 8)")
    print(f"the folder: {sum(path.stat().st_size for path in files) / 1e6:.1f} MB (target 30)")
    print(f"the whole offline copy, compressed: {sum(map(_packed, files)) / 1e6:.1f} MB")


def _packed(path: Path) -> int:
    return min(path.stat().st_size, len(gzip.compress(path.read_bytes(), 6)))


def write_bare(folder: Path) -> None:
    zipfile.ZipFile(io.BytesIO((PYODIDE / PROGRAM).read_bytes())).extractall(folder)
    for name in (LOCK_FILE, STANDARD_LIBRARY):
        shutil.copy(PYODIDE / name, folder)
    (folder / "worker.js").write_text(_BARE_WORKER)
    (folder / "index.html").write_text(_BARE_PAGE)


def first_answer(page: Page, address: str) -> float:
    page.goto(address)
    return float(page.wait_for_function("window.answered").json_value())


def report_first_lesson(page: Page, site: str) -> None:
    page.goto(f"{site}fa/learn-lesson-paston-quick-start.html")
    page.locator("ct-table .plate").first.wait_for()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    print(f"a first lesson: {sum(sizes) / 1e3:.0f} KB (target 250)")


def report_starts(page: Page, site: str, bare: str) -> None:
    first_answer(page, bare)
    firsts = {}
    for name, file in _PAGES.items():
        firsts[name] = first_answer(page, f"{site}fa/{file}")
        # The worker keeps its bytecode a moment after an answer.
        page.wait_for_timeout(1000)
    page.wait_for_function("CardTutor.copy.status?.state === 'saved'")
    addresses = {"bare": bare} | {name: f"{site}fa/{file}" for name, file in _PAGES.items()}
    rounds = [{name: first_answer(page, where) for name, where in addresses.items()} for _ in range(STARTS)]
    usual = {name: statistics.median(times[name] for times in rounds) for name in addresses}
    baseline = usual.pop("bare")
    print(f"bare Pyodide: {baseline:.0f} ms")
    print(f"the very first start, which compiles everything: {firsts['score sheet'] / baseline:.2f}x")
    for name, milliseconds in usual.items():
        print(f"{name} answers in {milliseconds:.0f} ms: {milliseconds / baseline:.2f}x (target 1.5x)")


def _spent(answers: list[list[float]], began: float, ended: float) -> float:
    # The two clocks are rounded apart.
    return sum(took for started, took in answers if began - 1 <= started < ended)


def report_moves(page: Page, site: str) -> None:
    slowing = page.context.new_cdp_session(page)
    for name in ("Lansquenet", "Paston"):
        page.goto(f"{site}fa/{_PAGES[name]}")
        settled(page)
        (worker,) = page.workers
        worker.evaluate(_TIME_ANSWERS)
        for rate, target in ((1, 50), (SLOWDOWN, 200)):
            slowing.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            moves, answers = page.evaluate(_TIME_MOVES, MOVES), worker.evaluate("answers")
            times = [(whole, _spent(answers, began, began + whole)) for began, whole in moves]
            median = statistics.median(whole + (rate - 1) * python for whole, python in times)
            python = statistics.median(python for _, python in times)
            print(f"a {name} move, CPU / {rate}: {median:.0f} ms (target {target}); Python {python:.0f} ms")
            assert len(times) >= MOVES // 2, "the game did not go on"
        slowing.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    children = psutil.Process().children(recursive=True)
    sizes = [child.memory_full_info() for child in children if "--type=renderer" in " ".join(child.cmdline())]
    print(f"the tab: {max(getattr(size, 'pss', size.uss) for size in sizes) / 1e6:.0f} MB (target 300)")


def main(built: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = built or Path(scratch, "site")
        if built is None:
            started = time.perf_counter()
            subprocess.run([sys.executable, "-m", "tutor", "build", folder], check=True, capture_output=True)
            print(f"build: {time.perf_counter() - started:.1f} s (target 30)")
        report_sizes(folder)
        write_bare(Path(scratch, "bare"))
        with (
            static_host(folder) as site,
            static_host(Path(scratch, "bare")) as bare,
            launch(playwright) as browser,
        ):
            context = browser.new_context(viewport={"width": 360, "height": 740}, locale="fa-IR")
            context.set_default_timeout(180_000)
            context.add_init_script(f"{NO_TAP_GUARD};{_WATCH}")
            page = context.new_page()
            report_first_lesson(page, site)
            report_starts(page, site, bare)
            page.close()
            report_moves(context.new_page(), site)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
