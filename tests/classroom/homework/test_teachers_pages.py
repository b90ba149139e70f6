"""Setting a homework and marking it, as the two pages do."""

import html
import io
import re
from copy import copy
from datetime import datetime
from random import Random

import openpyxl
import pytest

from benchmarks.hand_ins import CHATS, hand_in, homework_of, message
from tutor.classroom.homework.assignment import LINK, BadLink, pack_assignment, unpack_assignment
from tutor.classroom.homework.marking import marks_of
from tutor.classroom.homework.puzzle_sets import LEVELS, draw_set, set_frames
from tutor.classroom.homework.saved import merge_homework, read_homework, stored_homework, write_homework
from tutor.classroom.marks.sheet import Response
from tutor.course.drafts import new_draft, write_draft
from tutor.present.language import translator
from tutor.present.lessons.script import unpack_script
from tutor.present.site import Site, using
from tutor.screens.screen import Act, Visit, open_screen
from tutor.training import library as training
from tutor.training.lines import Solving
from tutor.training.notation import before_deal, read_setup

HOMEWORK = homework_of("drill-trick-winner-1")
PERFECT = hand_in(HOMEWORK, "Ava", Random(1), skill=1)
OWN = """format = 1
title = "<i>Mine</i>"
game = "lansquenet"
players = ["A", "B"]
[[step]]
text = "Fair?"
options = ["yes", "no"]
answer = "%s"
"""


class Tab:
    def __init__(self, page, stored=None, lang="en", folder="https://cards.example/", fragment="", **params):
        self.stored = {} if stored is None else stored
        self.screen = open_screen(page, Visit(translator(lang), params, fragment, dict(self.stored), folder))
        self.page = self.screen.render()

    def do(self, name, value="", file=None, **fields):
        self.screen.handle(Act(name, value, fields, file=file))
        self.page = self.screen.render()
        for key, text in self.page.store.items():
            self.stored.pop(key, None) if text is None else self.stored.update({key: text})
        return self

    def create(self, *names, **fields):
        return self.do("create", **{f"pick.{name}": "1" for name in names}, **fields)

    def paste(self, *hand_ins):
        return self.do("paste", chat=CHATS["eitaa"]([(one.name, message(one)) for one in hand_ins]))

    @property
    def text(self):
        return self.page.body.striptags()

    @property
    def link(self):
        return html.unescape(re.search('id="link" value="([^"]*)', self.page.body)[1])

    @property
    def grid(self):
        rows = re.findall(r'class="who"><bdi>(.*?)</bdi>(.*?)</tr>', self.page.body, re.DOTALL)
        return [(name, re.findall(r'<td class="(\w+)" title', cells)) for name, cells in rows]


def marking(homework=HOMEWORK, **options):
    return Tab("marks", {homework.key: write_homework(homework)}, homework=homework.assignment.id, **options)


def answering(name, device=1, time=0, **changes):
    """A perfect hand-in, but for `q1=...` and the like."""
    responses = tuple(changes.get(f"q{n}", one) for n, one in enumerate(PERFECT.responses, 1))
    return PERFECT._replace(name=name, device=device, time=time, responses=responses)


def wrong(number, outcome="wrong", step=1):
    return Response(outcome, (PERFECT.responses[number - 1].choice + step) % 3)


def test_the_link_holds_the_parts_in_the_order_they_were_ticked():
    tab = Tab("homework", lesson="paston-trumps")
    tab.create("lansquenet-first-coup", "paston-trumps", "drill-score-2", title="<b>Week</b> 3").create()
    assignment = unpack_assignment(LINK.search(tab.link)[1])
    assert [part.name for part in assignment.parts] == [
        "paston-trumps",
        "lansquenet-first-coup",
        "drill-score-2",
    ]
    assert tab.link.startswith("https://cards.example/assignment?lang=en#hw=1.")
    assert "<b>Week" not in tab.page.body and "homework-qr" in tab.page.body and "forge" in tab.text
    assert list(stored_homework(tab.stored)) == [assignment.id]
    assert Tab("homework", tab.stored, **tab.page.address).link == tab.link


def test_a_homework_is_the_start_of_another_and_keeps_its_own_link():
    draft = new_draft(OWN % "no")
    tab = Tab("homework", {draft.key: write_draft(draft)}, lesson="drill-score-2")
    names = ["drill-score-2", f"draft-{draft.id}", "train-easy"]
    tab.create(*names, title="Week 3", note="By Monday")
    again = Tab("homework", tab.stored, like=tab.page.address["set"])
    assert sorted(re.findall(r'name="pick\.([^"]*)" value="1" checked', again.page.body)) == sorted(names)
    again.create(*names[:2])
    assert again.link != tab.link and len(stored_homework(tab.stored)) == 2
    assignment = unpack_assignment(LINK.search(again.link)[1])
    assert (assignment.title, assignment.note, assignment.parts[0].name) == ("Week 3", "By Monday", names[0])


def test_nothing_and_too_much_are_refused_and_the_form_is_kept():
    tab = Tab("homework").create(title="Week 3")
    assert "at least one" in tab.page.announce and 'value="Week 3"' in tab.page.body
    tab.create(*re.findall(r'name="pick\.([^"]*)', tab.page.body))
    assert "at most 40 parts" in tab.page.announce and not tab.stored


@pytest.mark.parametrize(
    ("site", "address"),
    [
        ("https://a.example/x/en/learn.html?step=2", "https://a.example/x/fa/assignment.html"),
        ("a.example/x/fa/", "https://a.example/x/fa/assignment.html"),
        ("https://a.example/index.html", "https://a.example/fa/assignment.html"),
        ("http://a.example:8501/x/classroom?lang=en", "http://a.example:8501/x/assignment?lang=fa"),
        ("javascript://x/%0aalert(1)", "http://127.0.0.1:8501/assignment?lang=fa"),
    ],
)
def test_a_link_that_only_this_computer_opens_says_so_and_can_point_elsewhere(site, address):
    tab = Tab("homework", lang="fa", folder="http://127.0.0.1:8501/").create("paston-trumps")
    assert 'id="reach"' in tab.page.body
    assert tab.do("site", site=site).link.partition("#")[0] == address
    assert ('id="reach"' in tab.page.body) == ('id="refusal"' in tab.page.body) == ("127" in address)


def test_an_own_lesson_travels_in_the_link_and_a_broken_one_is_named():
    good, broken = new_draft(OWN % "no"), new_draft(OWN % "perhaps")
    stored = {one.key: write_draft(one) for one in (good, broken)}
    assert "cannot be played yet" in Tab("homework", stored).create(f"draft-{broken.id}").text
    with using(Site(has_server=False, static=True)):
        link = Tab("homework", stored, draft=good.id).create(f"draft-{good.id}").link
        student = Tab("assignment-own", fragment=link.partition("#")[2]).page.body
    assert link.startswith("https://cards.example/assignment-own.html#hw=")
    assert "<ct-lesson" in student and "<i>Mine" not in student
    (homework,) = stored_homework(stored).values()
    assert Tab("marks", stored).paste(hand_in(homework, "Ava", Random(1), 1)).grid == [("Ava", ["right"])]


def test_a_link_cut_anywhere_is_refused():
    word = pack_assignment(HOMEWORK.assignment)
    assert unpack_assignment(word) == HOMEWORK.assignment
    for end in range(len(word) - 1):
        with pytest.raises(BadLink):
            unpack_assignment(word[:end] + "Z" * (end < len(word) - 3))
    with pytest.raises(BadLink, match="newer"):
        unpack_assignment("3" + word[1:])


def test_the_grid_the_hardest_question_and_the_workbook_agree():
    tab = marking().paste(
        answering("=Zed", q1=wrong(1), q2=None),
        answering("Bo", 2, q1=wrong(1, "corrected"), q3=Response("shown")),
        answering("Cy", 3, q1=wrong(1, step=2), q2=wrong(2)._replace(outcome="right")),
        answering("Di", 4),
    )
    assert [(name, cells[:3]) for name, cells in tab.grid] == [
        ("=Zed", ["wrong", "none", "right"]),
        ("Bo", ["corrected", "right", "shown"]),
        ("Cy", ["wrong", "wrong", "right"]),
        ("Di", ["right"] * 3),
    ]
    assert "Average 85%" in re.sub("(?<=e)(?=8)", " ", tab.text)
    assert "The hardest questions Question 1 1 of 4 got it right" in tab.text
    assert "Commonest wrong answer (2 students)" in tab.text and "rule=paston.trick-winner" in tab.page.body
    assert tab.do("order", "mark").grid[0][0] == "Di"
    tab.do("class", names="1. Bo\n2. Eve")
    book = openpyxl.load_workbook(io.BytesIO(tab.do("excel").page.download.content))
    rows = [row[:8] for row in book["Marks"].values]
    assert rows[3] == ("=Zed", 8, 10, 80, 16, 0, None, 1) and book["Marks"]["A4"].data_type == "s"
    assert [row[:2] for row in rows[1:3]] == [("Bo", 8), ("Eve", "Missing")]
    mistake = marks_of(HOMEWORK).questions[0].choices[wrong(1).choice].label
    assert [*book["Questions"].values][1][4:8] == (4, 1, translator("en").value(mistake)[:-1], 2)
    assert tab.do("tick").page.download is None


def test_the_teacher_says_who_a_nickname_is_and_the_workbook_has_the_lists_name():
    names = "Ava Stone\nنیکا صادقی\nEve"
    tab = marking().paste(answering("Ava"), answering("Nika 2", 2)).do("class", names=names)
    (field,) = re.findall('<select name="([^"]*)', tab.page.body)
    assert "Missing: Eve" in tab.do("class", names=names, **{field: "نیکا صادقی"}).text.replace("\u2068", "")
    tab = Tab("marks", tab.stored, **tab.page.address)
    book = openpyxl.load_workbook(io.BytesIO(tab.do("excel").page.download.content))
    rows = [row[:2] for row in book["Marks"].values]
    assert rows[1:] == [("Ava Stone", 10), ("نیکا صادقی", 10), ("Eve", "Missing")]
    assert tab.do("class", names=names, **{field: ""}).page.body.count('class="absent"') == 2


def test_a_second_hand_in_adds_answers_and_changes_none():
    early, late = answering("علی رضایی", q1=wrong(1), q2=None), answering("علي  رضايي", 2, time=60)
    tab = marking().paste(late, early, early._replace(time=5))
    assert [cells[:2] for _, cells in tab.grid] == [["corrected", "right"]]
    assert "2 new hand-ins" in tab.text and "1 was here already" in tab.text and "from 2 devices" in tab.text
    key = re.search('data-do="split" data-value="([^"]*)', tab.page.body)[1]
    assert [cells[:2] for _, cells in tab.do("split", key).grid] == [["wrong", "none"], ["right", "right"]]
    assert len(Tab("marks", tab.stored, **tab.page.address).grid) == 2
    assert len(tab.do("merge", key).grid) == 1 and not tab.do("remove", key).grid


def test_one_work_under_two_names_is_pointed_out():
    assert "Ava and Bo are the same work" in marking().paste(answering("Ava"), answering("Bo")).text


def test_another_homeworks_hand_in_is_named_and_not_marked():
    tab = marking().paste(PERFECT, answering("Bo")._replace(assignment="ffffffff"))
    assert len(tab.grid) == 1 and "Bo: This is for another homework" in tab.text


def test_another_computer_marks_it_from_the_link_in_the_chat():
    tab = Tab("marks").paste(PERFECT)
    assert "Add the homework’s link" in tab.text and "CTHW1" in tab.page.body and not tab.stored
    link = f"https://cards.example/assignment#hw={pack_assignment(HOMEWORK.assignment)}."
    assert tab.do("upload", file=f"{link}\n{message(PERFECT)}".encode()).grid == [("Ava", ["right"] * 10)]
    assert tab.do("class", names="Ava").stored and not tab.do("delete").stored


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_hidden_names_are_nowhere_on_the_page(lang):
    tab = marking(lang=lang).paste(answering("Zorro", q1=wrong(1)), answering("Zorro", 2), answering("Xena"))
    tab.do("class", names="Zorro Vega\nQuill").do("question", "1")
    assert all(name in tab.page.body for name in ("Zorro", "Xena", "Vega", "Quill"))
    assert not re.search("(?i)Zorro|Xena|Vega|Quill", tab.do("hide", "1").page.body) and len(tab.grid) == 2
    assert "Zorro" not in Tab("marks", tab.stored, **tab.page.address).page.body


def test_a_lesson_that_changed_is_left_out_and_the_rest_is_marked():
    homework = homework_of("paston-trumps", "drill-trick-winner-1")
    sent = hand_in(homework, "Ava", Random(1), skill=1)
    first, second = homework.assignment.parts
    changed = homework.assignment._replace(parts=(first._replace(edition=1), second))
    tab = marking(homework._replace(assignment=changed)).paste(sent)
    assert tab.grid == [("Ava", ["right"] * 10)] and "A lesson has changed" in tab.text


def test_a_backup_joins_the_hand_ins_of_two_browsers():
    ours, theirs = (write_homework(HOMEWORK.adding([PERFECT, answering(name)])) for name in ("Bo", "Cy"))
    merged = merge_homework(ours, theirs)
    assert [one.name for one in read_homework(merged).hand_ins] == ["Ava", "Bo", "Cy"]
    assert (
        merge_homework(merged, theirs) == merged == merge_homework(merged, "{") == merge_homework("{", merged)
    )


@pytest.mark.parametrize("level", LEVELS)
def test_the_trainers_puzzles_are_judged_as_the_trainer_judges_them(level):
    tab = Tab("homework").create(f"train-{level}")
    assert "homework-qr" in tab.page.body
    assert "<ct-lesson" in Tab("assignment-own", fragment=tab.link.partition("#")[2]).page.body
    frames = iter(set_frames(name := draw_set(level, Random(1)).id))
    for puzzle in map(training.task, name.split("-")[2:]):
        solving = Solving(puzzle, read_setup(puzzle.setup, before_deal()))
        while not solving.finished:
            task = next(frames).task
            for choice in task.choices:
                if choice.verdict != "illegal":
                    assert copy(solving).reply_to(*choice.cards).right == (choice.verdict == "right")
            solving.reply_to(*task.choices[task.main].cards)
    assert next(frames, None) is None


@pytest.mark.parametrize(("site", "players"), [(Site(), 0), (Site(False, True), 0), (Site(False, False), 2)])
def test_a_students_page_brings_its_lessons_when_the_live_sites_server_is_away(site, players):
    assignment = homework_of("paston-trumps", "drill-score-2").assignment
    with using(site):
        body = Tab("assignment", fragment=f"hw={pack_assignment(assignment)}").page.body
    editions = [unpack_script(packed)["edition"] for packed in re.findall('data-script="([^"]*)', body)]
    assert editions == [part.edition for part in assignment.parts][:players]


def test_a_long_link_keeps_one_language_and_can_go_as_a_file():
    generator = Random(1)
    words = f'{{en = "{generator.randbytes(2000).hex()}", fa = "{generator.randbytes(2000).hex()}"}}'
    draft = new_draft(OWN.replace('"Fair?"', words) % "no")
    tab = Tab("homework", {draft.key: write_draft(draft)}, "fa").create(f"draft-{draft.id}")
    assignment = unpack_assignment(LINK.search(tab.link)[1])
    (part,) = assignment.parts
    assert len(tab.link) < 4000 and "fa =" in part.source and "en =" not in part.source
    whole = f"{tab.link.partition('#')[0]}#hw={pack_assignment(assignment)}"
    assert f'href="{whole}"' in tab.do("file").page.download.content


@pytest.mark.parametrize(("lang", "day"), [("en", "21 March"), ("fa", "۱ فروردین")])
def test_the_list_of_homework_says_when_each_was_set(lang, day):
    noon = int(datetime(2025, 3, 21, 12).timestamp())
    assert day in Tab("marks", {HOMEWORK.key: write_homework(HOMEWORK._replace(created=noon))}, lang).text
    for never in (-1, 10**30):
        assert Tab("marks", {HOMEWORK.key: write_homework(HOMEWORK._replace(created=never))}, lang).text
