"""How soon an edit in the studio reaches its preview, in a lesson of 50 steps.

Method: the steps of Paston's built-in lessons are copied, with their words in both languages, into one lesson
of 50. Chromium opens it at 1366 x 768 in Persian. In steps spread through the lesson a letter is typed, and
the time runs from that key until the frame that shows it in the player has been painted. It includes the
pause of 80 ms that the page waits for more typing. The same is timed for a tap, which moves a step.
The baseline, in the same run, is typing in a lesson of one step. The CPU time of the screen and of the
page's main thread is printed too: it still means something on a busy machine.

All of it is timed on the live site, and on a generated one, where the screen runs in Pyodide:

python -m benchmarks.studio [a built site]
"""

import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

from benchmarks.browser import NO_TAP_GUARD, launch, settled
from benchmarks.generated_site import generated_site, renderers_cpu, wait_until_saved
from benchmarks.server import Server
from tutor.course.document import Document, read_document, write_document
from tutor.course.drafts import Draft, write_draft
from tutor.course.library import library
from tutor.present.language import translator
from tutor.present.lessons.checking import check_text
from tutor.screens.screen import Act, Visit
from tutor.screens.studio.screen import StudioScreen
from tutor.screens.studio.starting import copy_of

TARGET_MS = 300
STEPS = 50
_TIMED = """async (typing) => {
  await new Promise((done) => setTimeout(done, 300));
  const field = document.querySelector("[data-first]");
  const shown = new Promise((done) => document.addEventListener("ct-step", done, { once: true }));
  field.focus();
  const started = performance.now();
  if (typing) document.execCommand("insertText", false, "ژ");
  else document.querySelector("[data-do^=shift][data-value=down]").click();
  await shown;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const took = performance.now() - started;
  const count = (text) => text.split("ژ").length;
  const previewed = document.querySelector("[data-part=text]").textContent;
  if (typing && count(previewed) < count(field.value)) throw new Error("The preview lacks the letter");
  return took;
}"""


def long_lesson(count: int) -> str:
    documents = [read_document(copy_of(one)) for one in library().lessons("lesson", "paston")]
    documents = [one for one in documents if "rules" not in one.head.values]
    steps = []
    for number, document in enumerate(documents):
        document.steps[0].values |= {"from": "start", "seat": document.head.values.get("seat", "open")}
        for step in document.steps:
            step.table = "step"
            for key in ("id", "from"):
                if step.values.get(key, "start") != "start":
                    step.values[key] += f"-{number}"
            steps.append(step)
    source = write_document(Document(documents[0].head, steps[:count]))
    lesson, problems = check_text(source)
    assert lesson and len(lesson.steps) == count and not problems, problems
    return source


def _screen_cpu_ms(draft: Draft) -> float:
    screen = StudioScreen(Visit(translator("fa"), {"draft": draft.id}, "", {draft.key: write_draft(draft)}))
    times = []
    for handle in range(1, STEPS + 1):
        screen.handle(Act(f"select:{handle}"))
        started = time.process_time()
        screen.handle(Act(f"write:{handle}:fa:text", "متن تازه"))
        screen.render()
        times.append(1000 * (time.process_time() - started))
    return statistics.median(times)


def _page_cpu_ms(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(1000 * float(one["value"]) for one in metrics if one["name"] == "TaskDuration")


def _times(page: Page, studio: str, draft: Draft, handles: range, *, typing: bool) -> list[float]:
    devtools, cpu, whole = page.context.new_cdp_session(page), [], []
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [draft.key, write_draft(draft)])
    page.goto(f"{studio}draft={draft.id}")
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    times = []
    for handle in handles:
        page.click(f"#entry-{handle} button")
        settled(page)
        page.wait_for_selector("ct-lesson[data-ready]")
        for _ in range(3 if len(handles) > 1 else 15):
            before = _page_cpu_ms(devtools), renderers_cpu()
            times.append(page.evaluate(_TIMED, typing))
            cpu.append(_page_cpu_ms(devtools) - before[0])
            whole.append(1000 * (renderers_cpu() - before[1]))
    edit = "a key" if typing else "a move"
    print(
        f"  {edit}, {len(draft.source):,} characters: {statistics.median(cpu):.0f} ms of the page's CPU,"
        f" {statistics.median(whole):.0f} ms of the whole tab's"
    )
    return times


def _report(page: Page, studio: str, long: Draft, short: Draft) -> None:
    typed = _times(page, studio, long, range(1, STEPS, 5), typing=True)
    tapped = _times(page, studio, long, range(3, STEPS - 5, 10), typing=False)
    baseline = statistics.median(_times(page, studio, short, range(1, 2), typing=True))
    for name, times in (("a key", typed), ("moving a step", tapped)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"  {name} to the preview: median {median:.0f} ms (target {TARGET_MS} ms), p95 {slow:.0f} ms")
    ratio = statistics.median(typed) / baseline
    print(f"  a key in a lesson of one step: median {baseline:.0f} ms; {STEPS} steps take {ratio:.2f}x")


def main(built: Path | None) -> None:
    long, short = Draft("0000000a", long_lesson(STEPS)), Draft("0000000b", long_lesson(1))
    print(f"{STEPS} steps, {len(long.source):,} characters: {_screen_cpu_ms(long):.0f} ms of CPU an edit")
    with sync_playwright() as playwright, launch(playwright) as browser:
        context = browser.new_context(viewport={"width": 1366, "height": 768})
        context.set_default_timeout(180_000)
        context.add_init_script(NO_TAP_GUARD)
        with Server() as server, context.new_page() as page:
            print("The live site")
            page.goto(studio := f"{server.url}/studio?lang=fa&")
            _report(page, studio, long, short)
        with generated_site(built) as site, context.new_page() as page:
            print("The generated site")
            page.goto(studio := f"{site}fa/studio.html?")
            wait_until_saved(page)
            _report(page, studio, long, short)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
