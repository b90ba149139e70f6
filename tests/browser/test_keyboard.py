"""The focus is never lost, covered or out of sight, even at 200% zoom."""

from playwright.sync_api import expect

from benchmarks.hand_ins import CHATS
from tests.browser.driving import settled
from tests.browser.test_coach import RECORD, sandbox
from tests.browser.test_score import start_sheet, write_deal
from tests.browser.test_sideways import INSTANT

ZOOMED = {"width": 640, "height": 400}


def test_a_popup_closes_when_the_keyboard_leaves_it(visit):
    page = visit("/table", viewport=ZOOMED)
    summary, popup = page.locator(".menu summary"), page.locator(".menu nav")
    summary.press("Enter")
    popup.locator("a").first.press("Escape")
    expect(popup).to_be_hidden()
    expect(summary).to_be_focused()
    summary.press("Enter")
    popup.locator("a").last.press("Tab")
    expect(popup).to_be_hidden()

    page.press("#open-table", "Enter")
    page.fill("#sit input", "Tom")
    page.keyboard.press("Enter")
    page.press("#say summary", "Enter")
    page.press("#say button", "Enter")
    expect(page.locator("#say summary")).to_be_focused()
    # Also for one who has asked for less motion, as every test does.
    bubble = page.locator("#phrases li")
    expect(bubble).to_have_css("opacity", "1")
    bubble.evaluate("(node) => node.getAnimations().forEach((one) => one.finish())")
    expect(bubble).to_have_css("opacity", "0")


def expect_focus_in_sight(page, selector):
    expect(page.locator(selector)).to_be_focused()
    expect(page.locator(selector)).to_be_in_viewport()


def test_the_focus_follows_a_review_and_comes_back_to_the_table(visit):
    page = visit(sandbox(RECORD), viewport=ZOOMED)
    page.press("#coach-ask", "Enter")
    expect_focus_in_sight(page, ".coach-review")
    page.press("[data-do=coach-close]", "Enter")
    expect_focus_in_sight(page, "#prompt")
    page.press("#do-setup", "Enter")
    page.press("#panel-close", "Enter")
    expect_focus_in_sight(page, "#prompt")


def test_the_focus_goes_to_the_deal_that_is_being_corrected(visit):
    page = visit("/score", viewport=ZOOMED)
    start_sheet(page)
    write_deal(page, opener=0, declarer=0, contract="surrender")
    page.press("[data-do=edit]", "Enter")
    settled(page)
    expect_focus_in_sight(page, ".score-deal h2")


def test_the_focus_follows_a_hand_in_from_the_student_to_the_marks(visit):
    teacher = visit("/homework", viewport=ZOOMED)
    teacher.click("#shelf-paston-drills summary")
    teacher.check("[name='pick.drill-score-2']")
    teacher.click("#create")
    student = visit(teacher.input_value("#link"), viewport=ZOOMED)
    student.fill("[data-slot=name]", "Sara")
    student.press("[data-slot=copy]", "Enter")
    expect_focus_in_sight(student, "[data-slot=copy]")

    teacher.click("#to-marks")
    teacher.fill("[name=chat]", CHATS["eitaa"]([("Sara", student.input_value("[data-slot=message]"))]))
    teacher.press("#mark", "Enter")
    expect_focus_in_sight(teacher, "#report")
    teacher.press("#question-2", "Enter")
    expect_focus_in_sight(teacher, "#detail-2")
    teacher.press("#later", "Enter")
    expect_focus_in_sight(teacher, "#detail-3 #later")

    teacher.set_viewport_size({"width": 360, "height": 640})
    teacher.focus("#question-10")
    for _ in range(9):
        teacher.keyboard.press("Shift+Tab")
    first, names = (teacher.locator(one).bounding_box() for one in ("#question-1", "thead .who"))
    assert first["x"] >= names["x"] + names["width"]


def test_a_pressed_button_stays_in_sight_when_the_text_above_it_grows(visit):
    page = visit("/play?game=lansquenet&seed=7", viewport=ZOOMED, before=INSTANT)
    for button in ("#do-amount-bet", "#do-turn", "#do-turn", "#choose-card summary"):
        page.press(button, "Enter")
        settled(page)
    page.eval_on_selector("#do-many-coups", "(node) => node.scrollIntoView(false)")
    page.press("#do-many-coups", "Enter")
    settled(page)
    expect_focus_in_sight(page, "#do-many-coups")


def test_on_a_phone_the_studios_prompt_stays_under_its_table(visit):
    page = visit("/studio?new=paston", viewport={"width": 360, "height": 640})
    page.press("[data-value=to-play]", "Enter")
    settled(page)
    page.press("[data-do^=task][value=move]", "Space")
    table = page.locator(".studio-felt:has([id^=table-accept])")
    table.evaluate("(node) => scrollBy(0, node.getBoundingClientRect().top - innerHeight + 100)")
    prompt, box = page.locator(".studio-felt:has([id^=table-accept]) + .studio-prompt"), table.bounding_box()
    assert prompt.bounding_box()["y"] >= box["y"] + box["height"] - 10
