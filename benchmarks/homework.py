"""How fast a chat of hand-ins is marked, and how long a hand-in is.

Method: each chat is marked by the screen alone, and then on a generated site in Chromium, where the screen
runs in Pyodide. There the page is opened afresh for each chat, and the time runs from the click until the
grid has been painted. The first chat is on the page's very first visit, when nothing has been compiled yet.

python -m benchmarks.homework [a built site]
"""

import sys
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.browser import NO_TAP_GUARD, launch, settled
from benchmarks.generated_site import generated_site, renderers_cpu, wait_until_saved
from benchmarks.hand_ins import CHATS, PERSIAN_DIGITS, hand_in, homework_of, message
from tutor.classroom.homework.hand_in import MARKER, MAX_NAME, VERSION, write_code
from tutor.classroom.homework.saved import Homework, read_homework, write_homework
from tutor.classroom.marks.sheet import Response
from tutor.present.language import translator
from tutor.screens.homework.marks import MarksScreen
from tutor.screens.screen import Act, Visit

STUDENTS = 200
HOMEWORK = ("drill-legal-cards-1", "drill-trick-winner-1", "drill-score-1")
# As assignment.js cuts it, with its ellipsis.
_LONGEST_TITLE = 21
_TIMED = """async () => {
  const painted = new Promise((done) => document.addEventListener("ct-painted", done, { once: true }));
  const started = performance.now();
  document.querySelector("#mark").click();
  await painted;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - started) / 1000;
}"""


def report_generated_site(built: Path | None, homework: Homework, chats: dict[str, str]) -> None:
    with generated_site(built) as site, sync_playwright() as playwright, launch(playwright) as browser:
        print("The same on the generated site")
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(180_000)
        page.add_init_script(NO_TAP_GUARD)
        page.goto(f"{site}fa/index.html")
        for name, chat in chats.items():
            page.evaluate(
                "([key, text]) => { localStorage[key] = text }", [homework.key, write_homework(homework)]
            )
            page.goto(f"{site}fa/marks.html?homework={homework.assignment.id}")
            page.wait_for_selector("[data-do=delete]", state="attached")
            settled(page)
            wait_until_saved(page)
            page.locator("[name=chat]").evaluate("(box, chat) => { box.value = chat }", chat)
            before = renderers_cpu()
            wall, cpu = page.evaluate(_TIMED), renderers_cpu() - before
            marked = read_homework(page.evaluate("(key) => localStorage[key]", homework.key))
            assert marked and len(marked.hand_ins) == STUDENTS
            print(f"  {name:18} {wall:5.2f} s  ({cpu:.2f} s of the tab's CPU)")


def main(built: Path | None) -> None:
    generator, homework = Random(1), homework_of(*HOMEWORK)
    hand_ins = [hand_in(homework, f"دانش‌آموز شمارهٔ {n}", generator) for n in range(STUDENTS)]
    clean = [(one.name, message(one)) for one in hand_ins]
    broken = [
        piece
        for sender, text in clean
        for piece in ((sender, text[:-40].translate(PERSIAN_DIGITS)), ("مریم", "سلام"), (sender, text[-40:]))
    ]
    chats = {name: shape(clean) for name, shape in CHATS.items()}
    chats["every one broken"] = CHATS["eitaa"](broken)
    print(f"{STUDENTS} hand-ins of {homework.assignment.questions} questions, paste to page (target 2 s)")
    for name, chat in chats.items():
        stored = {homework.key: write_homework(homework)}
        started = time.perf_counter(), time.process_time()
        screen = MarksScreen(Visit(translator("fa"), {"homework": homework.assignment.id}, stored=stored))
        screen.handle(Act("paste", fields={"chat": chat}))
        marked = read_homework(screen.render().store[homework.key] or "")
        wall, cpu = time.perf_counter() - started[0], time.process_time() - started[1]
        assert marked and set(marked.hand_ins) == set(hand_ins)
        print(f"  {name:18} {wall:5.2f} s  ({cpu:.2f} s of CPU)")
    report_generated_site(built, homework, chats)

    print("Characters in the whole message, for 30 questions (target under 300)")
    # The longest name, and answers that each take two bytes.
    worst = hand_ins[0]._replace(name="ش" * MAX_NAME, responses=(Response("wrong", 65),) * 30)
    for name, one in (("usual", hand_ins[0]._replace(name="سارا احمدی")), ("longest possible", worst)):
        headings = (translator(lang).message("homework.student.heading") for lang in ("en", "fa"))
        heading = max(headings, key=len).format(name=one.name, title="x" * _LONGEST_TITLE)
        print(f"  {name:18} {len(f'{heading} {MARKER}{VERSION}-{write_code(one)}')}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else None)
