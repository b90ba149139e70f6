"""The main job of each screen, and the states to look at on the way."""

from collections.abc import Callable
from random import Random

from benchmarks.bad_line import BadLine
from benchmarks.browser import settled
from benchmarks.hand_ins import CHATS, hand_in, message
from benchmarks.tour.tourist import Tour, Tourist
from tutor.classroom.homework.assignment import unpack_assignment
from tutor.classroom.homework.saved import Homework
from tutor.classroom.material import material_named
from tutor.present.lessons.script import unpack_script
from tutor.training import library
from tutor.training.notation import read_cards
from tutor.training.tasks import Puzzle

NAMES = {"fa": ("مهسا", "امیرحسین", "نرگس", "سارا احمدی"), "en": ("Mahsa", "Christopher", "Ani", "Sara Lee")}
DOWNLOAD_MS = 180_000
CARD = "ct-table [role=button]:not(.dim, .selected)"
# What a bold player presses, in order of preference, and what that state is called.
MOVES = {
    "#do-move-whist": "whist",
    "[id^=do-move-bid]": "bidding",
    "#do-move-pass": "bidding",
    "[id^=do-move-declare]": "declaring",
    "#do-discard:enabled": "discarding",
    CARD: "",
}


def card(name: object) -> str:
    return f'ct-table [role=button][data-card="{name}"]'


def play_until(me: Tourist, end: str, prefix: str) -> None:
    while (button := me.offered(end, "#do-deal", *MOVES)) != end:
        state = "tricks" if me.page.query_selector("ct-table .dim") else MOVES.get(button, "")
        if prefix and state and f"{prefix}-{state}" not in me.tour.states:
            me.look(f"{prefix}-{state}")
        me.press(button)


def lessons(tour: Tour) -> None:
    me = Tourist(tour, "/")
    me.look("home-first")
    me.press(".menu summary")
    me.look("menu")
    me.key("Escape")
    me.press(card("7H"))
    me.look("lesson-right", "ct-lesson[data-ready] [data-part=feedback]")
    script = unpack_script(me.page.get_attribute("ct-lesson", "data-script") or "")
    for step in script["views"][0]["steps"][1:]:
        me.press("[data-part=next]")
        if task := step.get("task"):
            cards = task["choices"][task["main"]].get("cards")
            if not cards and "lesson-question" not in tour.states:
                me.press(f'[data-choice="{int(not task["main"])}"]')
                me.look("lesson-question")
            for selector in map(card, cards) if cards else [f'[data-choice="{task["main"]}"]']:
                me.press(selector)
    me.press("[data-part=next]")
    me.look("lesson-end", ".lesson-end")
    me.open("/learn?game=paston")
    me.look("lesson-list")
    me.open("/examples?example=lansquenet-a-to-f&step=11")
    me.press("[data-part=next]")
    me.look("example")
    me.open("/play?game=paston&start=first")
    me.press("#do-move-pass, #do-deal")
    me.look("play-first")
    me.press(".brand")
    me.look("home-returning", ".home-continue")
    me.press(".site-footer a")
    me.look("backup", "[data-do=save]")
    with me.page.expect_download() as download:
        me.press("[data-do=save]")
    me = Tourist(tour, "/backup")
    with me.page.expect_file_chooser() as chooser:
        me.press("#backup-file", "Space")
    chooser.value.set_files(download.value.path())
    me.look("backup-restored", ".backup-news")


def train(tour: Tour) -> None:
    puzzle = library.task(library.entries("puzzle")[500].id)
    assert isinstance(puzzle, Puzzle)
    me = Tourist(tour, f"/train?task={puzzle.id}")
    me.look("train-puzzle")
    me.press(card(read_cards(puzzle.turns[0].wrong[0])[0]))
    me.look("train-wrong", "#verdict")
    me.press("#retry")
    for turn in puzzle.turns:
        me.press(card(read_cards(turn.right[0])[0]))
    me.look("train-solved")
    me.choose("#topic", "discard")
    me.look("train-discard", ".train-plans")
    me.press(".train-plans button")
    me.look("train-judged", "#spread")
    me.press("#tab-review")
    me.look("train-review")
    me.press("#tab-progress")
    me.look("train-progress")
    me.press("#tab-daily")
    me.look("daily")
    while (button := me.offered("#share", "#panel [data-do=step]", CARD)) != "#share":
        me.press(button)
    me.look("daily-end")


def bots(tour: Tour) -> None:
    me = Tourist(tour, "/play")
    me.look("play-choose")
    me.press("[name=deals][value='3']", "Space")
    me.press("#do-start")
    play_until(me, "#do-deal, #do-again", "play")
    me.look("play-deal-end")
    me.press("#coach-ask")
    me.look("play-review", ".coach-review")
    me.press("[data-do=coach-close]")
    play_until(me, "#do-again", "play")
    me.look("play-end")


def sandbox(tour: Tour) -> None:
    me = Tourist(tour, "/play?game=paston&practice=declare&seed=1")
    me.press("#coach-ask")
    me.look("practice-hint", ".coach-hint")
    play_until(me, "#par", "")
    me.look("practice-end")
    me.open("/play?start=together#one-phone")
    for seat in range(2):
        me.type(f"[name=name-{seat}]", NAMES[tour.lang][seat])
    me.key("Enter")
    me.look("one-phone", "#do-take-device")
    me.press("#do-take-device")
    me.press("#tab-odds")
    me.look("sandbox-odds")
    me.press("#tab-game")
    me.look("sandbox-save")
    me.press("#do-setup")
    me.look("sandbox-setup")
    me.open("/play?game=lansquenet&seed=7")
    me.look("lansquenet-bet")
    me.press("#do-amount-bet")
    me.press("#do-turn")
    me.press("#do-turn")
    me.press("#choose-card summary")
    me.look("lansquenet-turn")
    me.press("#do-many-coups")
    me.press("#tab-ledger")
    me.look("lansquenet-ledger")


def score(tour: Tour) -> None:
    me = Tourist(tour, "/score")
    me.look("score-start")
    for seat in range(3):
        me.type(f"[name=name{seat}]", NAMES[tour.lang][seat])
    me.press("[data-do=agree]")
    played = {
        "opener": 2,
        "declarer": 0,
        "contract": "dineri",
        "whisters": "both",
        "tricks0": 6,
        "tricks1": 3,
    }
    for number, deal in enumerate([played, *[{"declarer": 1, "contract": "grkha", "whisters": "none"}] * 2]):
        for name, value in deal.items():
            me.press(f"[name={name}][value='{value}']", "Space")
        if number < 2:
            me.look(("score-deal", "score-sheet")[number])
        me.press("[data-do=save]")
    me.look("score-end")


def table(tour: Tour) -> None:
    me = Tourist(tour, "/table")
    me.look("table-hub")
    me.press("#open-table")
    me.look("table-sit", "#sit")
    me.type("#sit input", NAMES[tour.lang][0])
    me.key("Enter")
    me.look("table-lobby", "#invitation")
    me.press("#do-start")
    me.press("#say summary")
    me.look("table-phrases", "#game")
    me.press("#say button")
    play_until(me, "#record", "table")
    me.look("table-end")


def look_up(tour: Tour) -> None:
    me = Tourist(tour, "/rules")
    me.look("rules")
    me.type("#rules-query", {"fa": "خال ندارم باید ببرم؟", "en": "must I trump"}[tour.lang])
    me.look("rules-answer", ".ruling")
    me.press(".ruling .term")
    me.key("Escape")
    me.open("/rules?ask=card")
    for name in ("AD", "7H"):
        me.press(f"#pick-{name}")
    me.look("referee-card")
    for question in ("trick", "score", "bank", "bet"):
        me.open(f"/rules?ask={question}")
        me.look(f"referee-{question}")
    for state, query in {
        "rules-game": "game=paston",
        "rules-scoring": "rule=paston.defender-scoring",
        "rules-sheet": "sheet=paston",
        "glossary": "view=glossary",
        "sources": "view=sources",
    }.items():
        me.open(f"/rules?{query}")
        me.look(state)
    me.open("/odds?topic=fair&coups=1000")
    me.press("[name=decks][value='1']", "Space")
    me.look("odds-fair")
    me.open("/odds?game=paston&topic=hand")
    me.press("#odds-picker summary")
    me.look("odds-hand")
    me.open("/odds?game=paston&topic=whist")
    me.look("odds-whist")


def studio(tour: Tour) -> None:
    me = Tourist(tour, "/classroom")
    me.look("teachers")
    me.press("#door-studio")
    me.look("studio-shelf", ".studio-ready")
    me.press(".studio-ready[href*=paston-in-one]")
    me.look("studio-step", "#studio-add")
    me.press("#studio-add")
    me.page.keyboard.insert_text(NAMES[tour.lang][0])
    me.press("[data-value=to-play]")
    me.press("[data-do^=task][value=move]", "Space")
    me.press("[id^=table-accept] [role=button]")
    me.look("studio-move")
    me.press("#entry-0 button")
    me.look("studio-settings")
    me.press("#studio-share")
    me.look("studio-share")
    me.open("/classroom?plan=paston-in-one-period&view=worksheet")
    me.look("worksheet")


def homework(tour: Tour) -> None:
    teacher = Tourist(tour, "/homework")
    teacher.press("#shelf-paston-drills summary")
    for name in ("drill-score-2", "drill-legal-cards-1"):
        teacher.press(f"[name='pick.{name}']", "Space")
    teacher.look("homework-set")
    teacher.press("#create")
    teacher.look("homework-link", "#link")
    link = teacher.page.input_value("#link")
    student = Tourist(tour, link)
    student.look("homework-open", "[data-place]")
    student.press("[data-place='0']")
    student.press("[data-choice='0']")
    student.look("homework-do")
    student.press(".lesson-bar [data-command=close]")
    student.type("[data-slot=name]", NAMES[tour.lang][3])
    student.press("[data-slot=copy]")
    student.look("homework-hand-in")
    work = Homework(unpack_assignment(link.partition("#hw=")[2]), 1_800_000_000)
    messages = [(name, message(hand_in(work, name, Random(name)))) for name in NAMES[tour.lang][:3]]
    messages.append(("", student.page.input_value("[data-slot=message]")))
    teacher.press("#to-marks")
    teacher.look("marks-empty", "[name=chat]")
    teacher.type("[name=chat]", CHATS["telegram-phone"](messages))
    teacher.press("#mark")
    teacher.look("marks", "#grid")
    teacher.press("#question-2")
    teacher.look("marks-question")
    teacher.press(".homework-back")
    teacher.look("marks-list")


def room(tour: Tour) -> None:
    lesson = "paston-in-one-period"
    teacher = Tourist(tour, "/classroom")
    teacher.press(f"#{lesson} .btn.primary")
    teacher.look("room-lobby", "#invitation")
    student = Tourist(tour, "/join")
    student.look("room-code")
    student.type("[name=code]", teacher.page.get_attribute("#invitation .room-code", "data-code") or "")
    student.key("Enter")
    student.look("room-name", "[name=nickname]")
    student.type("[name=nickname]", NAMES[tour.lang][1])
    student.key("Enter")
    student.look("room-waiting", "#student")
    slide = next(one for one in material_named(lesson).slides if one.frame.id == "prikup")
    teacher.press("#next")
    teacher.choose("#jump", str(slide.number))
    student.look("room-student", card("8H"))
    for name in ("8H", "7H"):
        student.press(card(name))
    teacher.look("room-desk")
    teacher.press("#next")
    student.look("room-verdict", "#reply")
    projector = Tourist(tour, "/")
    projector.page.evaluate(
        "(all) => Object.assign(localStorage, all)", teacher.page.evaluate("({...localStorage})")
    )
    projector.open(f"{teacher.page.url}&present=1&both=1")
    projector.look("room-projector", "#next")
    # A clicker needs no focus.
    projector.page.keyboard.press("PageDown")
    settled(projector.page)
    projector.page.context.close()
    teacher.press("#own-pace")
    teacher.look("room-own-pace")
    teacher.press("#lead")
    teacher.press("#seat-class")
    teacher.look("class-tables", "#class-tables")
    student.look("class-seat", "#game")
    play_until(student, "#do-deal", "")
    teacher.press("#deal-1:enabled")
    teacher.look("class-comparison", "#comparison")


def offline(tour: Tour) -> None:
    with BadLine(tour.site) as line:
        me = Tourist(tour, f"{line.url}/play?game=paston&seed=7")
        me.reach("#do-move-pass")
        line.cut()
        # No answer will come to wait for.
        me.page.keyboard.press("Enter")
        me.look("offline-notice", "[data-notice=offline]")
        line.mend()
        me.open(f"{line.url}/score")
        me.reach(".site-footer a")
        me.look("offline-offer", "ct-offline button")
        me.page.set_default_timeout(DOWNLOAD_MS)
        me.press("ct-offline button")
        me.look("offline-saved", "ct-offline[data-state=saved]")
        line.cut()
        me.open(f"{line.url}/classroom")
        me.look("offline-needs-server")
        me.page.goto(f"{line.url}/play?game=paston")
        me.look("offline-starting", "#runtime")
        me.offered("#do-deal", *MOVES)


ROUTES: dict[str, Callable[[Tour], None]] = {
    route.__name__: route
    for route in (lessons, train, bots, sandbox, score, table, look_up, studio, homework, room, offline)
}
