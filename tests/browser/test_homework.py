"""A homework from the teacher's link to the marks."""

import pytest
from playwright.sync_api import expect

from benchmarks.bad_line import BadLine
from benchmarks.hand_ins import CHATS, PERSIAN_DIGITS, homework_of
from tests.browser.driving import axe_findings, overflows
from tutor.classroom.homework.assignment import Assignment, pack_assignment, part_for
from tutor.classroom.homework.marking import marks_of
from tutor.present.lessons.checking import playable_lesson

DRILLS = ("drill-score-2", "drill-legal-cards-1")
OWN = """format = 1
title = "Mine"
game = "lansquenet"
players = ["A", "B"]
[[step]]
text = "Fair?"
options = ["yes", "no"]
answer = "no"
"""


def test_a_student_works_without_a_line_and_the_teacher_reads_the_marks(visit):
    teacher = visit("/classroom", "fa", width=1024)
    teacher.click("#door-homework")
    teacher.click("#shelf-paston-drills summary")
    for name in DRILLS:
        teacher.check(f"[name='pick.{name}']")
    teacher.click("#create")
    student = visit(teacher.input_value("#link"))
    questions = marks_of(homework_of(*DRILLS)).questions
    right = [question.frame.task.main for question in questions]

    student.click("[data-place='1']")
    legal = [str(choice.cards[0]) for choice in questions[10].choices if choice.verdict == "right"]
    for card in legal:
        student.locator(f"ct-table [data-card='{card}']").press("Enter")
    student.click("[data-act=check]")
    student.go_back()
    student.context.set_offline(True)
    student.click("[data-place='0']")
    for choices in ([right[0]], [right[1] ^ 1, right[1]], [right[2] ^ 1]):
        for choice in choices:
            student.click(f"[data-choice='{choice}']")
        student.click("[data-act=next]")
    student.click("[data-act=hint]")
    student.click("[data-act=reveal]")
    student.context.set_offline(False)
    student.reload()
    student.click("ct-lesson .lesson-bar [data-command=close]")
    student.fill("[data-slot=name]", "سارا احمدی")
    message = student.input_value("[data-slot=message]")
    assert len(message) < 300 and not overflows(student) and not axe_findings(student)

    teacher.click("#to-marks")
    teacher.fill(
        "[name=chat]", CHATS["eitaa"]([("Sara", message.translate(PERSIAN_DIGITS)), ("Bo", message[:-5])])
    )
    teacher.click("#mark")
    expected = ["right", "corrected", "wrong", "shown", *["none"] * 6, "right", *["none"] * 9]
    expect(teacher.locator("#faults")).to_contain_text("Bo")
    teacher.reload()
    expect(teacher.locator("#grid tbody td[title]")).to_have_class(expected)
    teacher.click("#question-2")
    expect(teacher.locator(".marks-detail")).to_contain_text("سارا احمدی")
    teacher.set_viewport_size({"width": 360, "height": 740})
    assert not overflows(teacher) and not axe_findings(teacher)


def test_a_homework_opens_again_with_no_line_and_no_copy_of_python(visit, site):
    assignment = homework_of(*DRILLS).assignment
    own = part_for(playable_lesson(OWN), OWN)
    word = pack_assignment(assignment._replace(parts=(own, assignment.parts[1])))
    with BadLine(site.url) as line:
        page = visit(f"{line.url}/assignment-own?lang=en#hw={word}")
        expect(page.locator("[data-place]")).to_have_count(2)
        assert page.evaluate("scrollY") == 0
        page.click("[data-place='1']")
        page.wait_for_function("navigator.serviceWorker.controller")
        line.cut()
        page.reload()
        page.click("ct-lesson .lesson-bar [data-command=close]")
        expect(page.locator("[data-place='0']")).to_be_focused()
        page.click("[data-place='0']")
        page.click("[data-choice='0']")
        expect(page.locator(".lesson-feedback")).to_be_visible()


def test_two_homeworks_in_one_tab_keep_their_own_lessons_with_no_line(visit, site):
    sources = {name: OWN.replace("Fair?", name) for name in ("0000000a", "0000000b")}
    words = {
        name: pack_assignment(Assignment(name, name, "", (part_for(playable_lesson(source), source),)))
        for name, source in sources.items()
    }

    def shows(name):
        expect(page.locator("[data-slot=title]")).to_have_text(name)
        page.click("[data-place='0']")
        expect(page.locator("ct-lesson")).to_contain_text(name)
        page.click("ct-lesson .lesson-bar [data-command=close]")
        expect(page.locator("[data-place='0']")).to_be_focused()

    with BadLine(site.url) as line:
        address = f"{line.url}/assignment-own?lang=en#hw="
        page = visit(address + words["0000000a"])
        shows("0000000a")
        page.goto("about:blank")
        page.goto(address + words["0000000b"])
        shows("0000000b")
        page.wait_for_function("navigator.serviceWorker.controller")
        line.cut()
        page.reload()
        shows("0000000b")
        page.evaluate("word => { location.hash = 'hw=' + word }", words["0000000a"])
        shows("0000000a")


@pytest.mark.parametrize("fault", ["cut", "changed"])
def test_a_link_that_cannot_be_done_says_why(visit, fault):
    assignment = homework_of("paston-trumps").assignment
    (part,) = assignment.parts
    word = pack_assignment(assignment._replace(parts=(part._replace(edition=1), part._replace(name="gone"))))
    page = visit(f"/assignment#hw={word[:-9] if fault == 'cut' else word + ').'}")
    if fault == "cut":
        expect(page.locator("[data-slot=fault]")).to_contain_text("cut short")
    else:
        expect(page.locator("[data-place] small")).to_contain_text(["has changed", "does not have"])
