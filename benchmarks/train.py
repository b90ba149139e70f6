"""How soon the next task appears on /train: in the screen alone, and from the tap to the paint in Chromium.

The learner starts with a year's record. The baseline in the browser is an act that changes nothing.
With `--url`, that address is timed instead of a new server: a built site's train.html, for Pyodide.

    python -m benchmarks.train [--tasks N] [--url ADDRESS] [--no-browser]
"""

import argparse
import time
from collections.abc import Sequence
from contextlib import ExitStack
from random import Random
from statistics import median, quantiles

from tutor.present.language import translator
from tutor.screens.screen import Act, Visit
from tutor.screens.train.screen import TrainScreen
from tutor.training import library
from tutor.training.picking import MIXED, next_task
from tutor.training.progress import Progress
from tutor.training.record import Attempt, TrainingRecord

TARGET_MS = 100
_DAYS, _TASKS_A_DAY, _DAY = 365, 3, 86_400
_TIME_TASKS = """async (count) => {
  const timed = (act) => new Promise((done) => {
    const began = performance.now();
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    document.addEventListener("ct-painted", painted, { once: true });
    act();
  });
  const next = [], idle = [];
  for (let task = 0; task < count; task++) {
    await timed(() => document.getElementById("show").click());
    next.push(await timed(() => document.getElementById("next").click()));
    idle.push(await timed(() => CardTutor.client.send({ name: "look" })));
  }
  return [next.slice(1), idle.slice(1)];
}"""


def years_record() -> dict[str, str]:
    chance, record, progress = Random(1), TrainingRecord(), Progress()
    for number in range(_DAYS * _TASKS_A_DAY):
        entry = library.entry(next_task(progress, MIXED))
        assert entry is not None
        when = int(time.time()) - _DAY * (_DAYS - number // _TASKS_A_DAY) + number % _TASKS_A_DAY
        attempt = Attempt(when, entry.id, "solved" if chance.random() < 0.6 else "failed", *entry[1:])
        record.add(attempt)
        progress.add(attempt)
    return {key: text for key, text in record.changes.items() if text}


def summary(times: Sequence[float]) -> str:
    low, *_, high = quantiles(times, n=20)
    return f"median {median(times):.0f} ms, 5% to 95%: {low:.0f} to {high:.0f} (target {TARGET_MS})"


def time_screen(stored: dict[str, str], tasks: int) -> None:
    def timed(name: str, value: str = "") -> float:
        began = time.process_time()
        screen.handle(Act(name, value, move=screen.position))
        screen.render()
        return 1000 * (time.process_time() - began)

    TrainScreen(Visit(translator("fa"))).render()
    began = time.process_time()
    screen = TrainScreen(Visit(translator("fa"), stored=stored))
    screen.render()
    size = sum(map(len, stored.values())) / 1000
    print(f"opening with {size:.0f} KB stored: {1000 * (time.process_time() - began):.0f} ms of CPU")
    shown, following = zip(*((timed("step", "~"), timed("next")) for _ in range(tasks)), strict=True)
    print(f"the screen's CPU, next task: {summary(following)}")
    print(f"the screen's CPU, a whole solution: {summary(shown)}")


def time_browser(stored: dict[str, str], tasks: int, url: str | None) -> None:
    from playwright.sync_api import sync_playwright

    from benchmarks.browser import launch, settled
    from benchmarks.server import Server

    with ExitStack() as stack:
        url = url or f"{stack.enter_context(Server()).url}/train?lang=fa"
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        page = browser.new_page(viewport={"width": 360, "height": 740})
        page.set_default_timeout(180_000)
        page.goto(url)
        page.wait_for_selector("#show")
        page.evaluate("(stored) => CardTutor.store.write(stored)", stored)
        page.reload()
        page.wait_for_selector("#show")
        settled(page)
        following, idle = page.evaluate(_TIME_TASKS, tasks)
    ratio = median(following) / median(idle)
    print(f"tap to paint, next task: {summary(following)}; {ratio:.1f}x an idle act ({median(idle):.0f} ms)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=60)
    parser.add_argument("--url")
    parser.add_argument("--no-browser", action="store_true")
    given, stored = parser.parse_args(), years_record()
    time_screen(stored, given.tasks)
    if not given.no_browser:
        time_browser(stored, given.tasks, given.url)


if __name__ == "__main__":
    main()
