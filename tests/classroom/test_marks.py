"""A room's marks, its drills, and the class list."""

import json

import pytest

from tutor.classroom.drills import lesson_or_round, round_id
from tutor.classroom.marks.class_list import attendance
from tutor.classroom.marks.pasted_names import names_in
from tutor.classroom.marks.rooms import room_marks
from tutor.classroom.marks.sheet import Student
from tutor.classroom.marks.view import by_name
from tutor.classroom.material import material_named
from tutor.classroom.store import RoomStore
from tutor.classroom.views import rooms
from tutor.course.drills import DRILLS
from tutor.engine import paston
from tutor.present.language import translator
from tutor.screens.screen import Act, Visit, open_screen


def students(*names):
    return [Student(name, name, ()) for name in names]


@pytest.mark.parametrize("drill", DRILLS)
def test_a_room_runs_a_drill_and_keeps_it_through_a_restart(open_class, store, clock, drill):
    room = open_class(lesson_or_round(round_id(drill, 77)))
    room.join("Ava")
    room.teacher("own-pace", 1)
    for slide in room.material.slides:
        assert room.seen_by("Ava", "fa")
        room.student("Ava", "answer", slide.right[0], slide.number)
        room.student("Ava", "go", slide.number + 1)
    marks = room_marks(RoomStore(store.database, clock), room.room)
    assert (marks.students[0].right, len(marks.questions)) == (10, 10)


@pytest.mark.parametrize("seed", range(4))
def test_the_rooms_answer_to_which_cards_is_the_engines(seed):
    for slide in material_named(round_id("legal-cards", seed)).slides:
        state = slide.frame.state
        legal = {action.cards[0] for action in paston.legal_actions(state)}
        (key,) = slide.choices[slide.right[0]].label.keys
        hand = state.deal.hands[state.to_act]
        assert legal == {card for card in hand if key.endswith(("any", f"-{card.suit.letter.lower()}"))}


def test_a_rooms_marks_count_first_answers_and_open_only_to_its_key(open_class, store, monkeypatch):
    room = open_class(lesson_or_round("drill-score-1"))
    slide = room.material.slides[0]
    mistake = next(name for name in slide.choices if name not in slide.right)
    room.teacher("own-pace", 1)
    for name, tries in {"Ava": slide.right, "Bo": [mistake, *slide.right], "Cy": [mistake], "Di": []}.items():
        room.join(name)
        for choice in tries:
            room.student(name, "answer", choice, 1)
    outcomes = [
        [one and one.outcome for one in row.responses] for row in room_marks(store, room.room).students
    ]
    assert outcomes == [["right"], ["corrected"], ["wrong"], [None]]

    monkeypatch.setattr(rooms, "open_database", lambda: store.database)
    for key, allowed in ((room.key, True), (open_class().key, False)):
        stored = {"classroom.teacher": json.dumps({"format": 1, "secrets": {room.id: key}})}
        screen = open_screen("marks", Visit(translator("en"), {"room": room.id}, stored=stored))
        screen.handle(Act("excel"))
        page = screen.render()
        assert ("Ava" in page.body, bool(page.download)) == (allowed, allowed)


@pytest.mark.parametrize(
    "pasted",
    [
        "سارا احمدی\nAli Rezai",
        "۱- سارا احمدی\r\n\r\n2) Ali Rezai\r\n",
        "سارا احمدی، Ali Rezai",
        "ردیف\tنام\tنام خانوادگی\n۱\tسارا\tاحمدی\t0012345678\n۲\tAli\tRezai\t",
        "\u200f• سارا احمدی\n- Ali Rezai,",
        "کلاس هفتم\t\t\nردیف\tنام\tنام خانوادگی\tنام پدر\n۱\tسارا\tاحمدی\tرضا\n۲\tAli\tRezai\tOmid",
        "\tنام دانش آموز\tکد دانش آموز\n۱\tسارا احمدی\tA1\n۲\tAli Rezai\tA2",
        "Student ID,First name,Family name,Email\nA1,سارا,احمدی,s@x.example\nA2,Ali,Rezai,",
        'sep=;\n"No";"Full name";"Remarks"\n"1";"سارا احمدی";"late"\n"2";"Ali Rezai"',
        "1,سارا احمدی\n2; Ali Rezai",
        "اسامی دانش‌آموزان\t\t\nردیف\tنام\tنام خانوادگی\n۱\tسارا\tاحمدی\n۲\tAli\tRezai",
        "\tStudents\t\t\n\tNo\tStudent's name\tClass\n\t1\tسارا احمدی\t7B\n\t2\tAli Rezai\t7B",
        "Students\t\nسارا\tاحمدی\nAli\tRezai",
        "Names, سارا احمدی, Ali Rezai",
        "ردیف\tنام\tنام خانوادگی\tردیف\tنام\tنام خانوادگی\n۱\tسارا\tاحمدی\t۲\tAli\tRezai",
        "No\tName\tClass\n1\tسارا احمدی\t7B\nAli Rezai",
        "کلاس هفتم ب\nنام و نام خانوادگی:\nسارا احمدی\nAli Rezai",
        "No.\tStudent’s name *\tGuardian\n1\tسارا احمدی\tرضا\n2\tAli Rezai\tOmid",
        'نام\t"نام\r\nخانوادگی"\tتوضیح\r\nسارا\tاحمدی\t"دیر آمد\nو رفت"\r\nAli\tRezai\t',
        '"سارا احمدی\nAli Rezai"',
    ],
)
def test_a_class_list_is_read_as_teachers_paste_it(pasted):
    assert names_in(pasted) == ["سارا احمدی", "Ali Rezai"]


def test_a_surname_is_not_taken_for_a_heading():
    listed = ["Lee, Sam", "Last, James", "دانش, سارا"]
    assert names_in("\n".join(listed)) == listed


def test_names_match_as_people_write_them_but_are_never_guessed_between_two():
    listed = ["احمدی، سارا", "علی‌رضا کریمی", "Mia Clark", "Tom Reed", "Tom Hart", "Zoe", "Zoe"]
    found = attendance(listed, students("سارا احمدي", "كريمي علی رضا", "mia", "Tom", "zoe"))
    assert found[:3] == (["Tom Reed", "Tom Hart", "Zoe"], {"mia": "Mia Clark"}, {"Tom"})
    present = [one and one.name for _, one in found.register]
    assert present == ["سارا احمدي", "كريمي علی رضا", "mia", None, None, "zoe", None]


def test_persian_names_are_in_the_order_of_the_persian_alphabet():
    names = ["آرش", "بهار", "پریسا", "تینا", "ژاله", "سارا", "کیان", "گلی", "لیلا", "وحید", "هستی", "یاس"]
    assert [one.name for one in by_name(students(*reversed(names)))] == names
