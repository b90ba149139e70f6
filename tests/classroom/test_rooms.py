import sqlite3
from contextlib import closing

import pytest

from tutor.classroom import limits
from tutor.classroom.database import SCHEMA_VERSION, default_path
from tutor.classroom.school import School

DAY = 24 * 3600


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_the_data_folder_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("CARD_TUTOR_DATA", str(tmp_path))
    assert default_path().parent == tmp_path
    monkeypatch.delenv("CARD_TUTOR_DATA")
    assert default_path().parent.name == "card-tutor"


def test_a_newer_file_is_refused_and_left_as_it_is(tmp_path, refused):
    path = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    with refused("store-too-new"):
        School(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_kept(tmp_path, refused):
    path = tmp_path / "rooms.sqlite3"
    path.write_text("not a database " * 100)
    with refused("store-unreadable"):
        School(path)
    assert path.read_text() == "not a database " * 100


def test_only_its_own_key_finds_a_room_and_no_secret_is_stored(school, fair, open_class, tmp_path, refused):
    other = open_class()
    assert [school.rooms.with_key(one.key).id for one in (fair, other)] == [fair.id, other.id]
    for not_a_key in ("", fair.id, fair.room.code, fair.tokens["Ava"]):
        with refused("not-teacher"):
            school.rooms.with_key(not_a_key)
    assert fair.key.encode() not in on_disk(tmp_path)
    assert fair.tokens["Ava"].encode() not in on_disk(tmp_path)


def test_a_short_key_opens_no_room(school, refused):
    with refused("bad-request"):
        school.rooms.open("1234", "any", "")


def test_opening_and_joining_twice_happen_once(school, fair):
    assert school.rooms.open(fair.key, fair.room.lesson, fair.room.edition).id == fair.id
    assert fair.join("Ava") == school.rooms.students(fair.room)[0]
    assert len(school.rooms.students(fair.room)) == 1


@pytest.mark.parametrize(
    ("nickname", "code"),
    [(" \u200c\u202e ", "nickname-empty"), ("x" * 25, "nickname-long"), (" AVA\u200b", "nickname-taken")],
)
def test_a_bad_nickname_is_refused(fair, refused, nickname, code):
    with refused(code):
        fair.join(nickname)


def test_a_nickname_keeps_its_half_space_and_loses_its_direction_marks(fair):
    assert fair.join("\u202eگل\u200cپری\n\x00 ۲").nickname == "گل\u200cپری ۲"


def test_a_lock_keeps_newcomers_out_but_not_those_inside(fair, refused):
    fair.teacher("lock", 1)
    with refused("room-locked"):
        fair.join("Ben")
    assert fair.join("Ava").nickname == "Ava"
    fair.teacher("lock", 0)
    assert fair.join("Ben").nickname == "Ben"


def test_a_room_fills_up(fair, refused):
    for number in range(limits.MAX_STUDENTS - 1):
        fair.join(f"s{number}")
    with refused("room-full"):
        fair.join("one more")


def test_the_network_cannot_use_up_the_rooms_of_the_teachers_computer(school, refused):
    keys = (f"{number:032}" for number in range(999))
    for _ in range(limits.MAX_ROOMS_FROM_NETWORK):
        school.rooms.open(next(keys), "any", "", local=False)
    with refused("too-many-rooms"):
        school.rooms.open(next(keys), "any", "", local=False)
    for _ in range(limits.MAX_ROOMS - limits.MAX_ROOMS_FROM_NETWORK):
        school.rooms.open(next(keys), "any", "")
    with refused("too-many-rooms"):
        school.rooms.open(next(keys), "any", "")


def test_an_idle_room_expires_and_one_in_use_does_not(school, open_class, clock, tmp_path, refused):
    idle, used = open_class(), open_class()
    idle.join("Forgotten")
    clock.now += (limits.IDLE_DAYS - 1) * DAY
    used.teacher("go", 1)
    clock.now += 2 * DAY
    assert used.room.step == 1
    with refused("room-gone"):
        school.rooms.get(idle.id)
    school.rooms.expire()
    assert b"Forgotten" not in on_disk(tmp_path)


def test_deleting_a_room_leaves_nothing_in_the_file(school, fair, tmp_path, refused):
    fair.join("Zarrin")
    assert b"Zarrin" in on_disk(tmp_path)
    fair.teacher("delete")
    with refused("room-gone"):
        school.rooms.get(fair.id)
    assert b"Zarrin" not in on_disk(tmp_path)


def test_a_code_may_be_typed_in_persian_digits(school, fair, refused):
    code = fair.room.code.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    assert school.find(f" {code[:3]} {code[3:]}", "school").id == fair.id
    with refused("code-shape"):
        school.find("<b>", "school")


def test_a_full_class_of_typists_behind_one_address_gets_in(school, fair, refused):
    for student in range(limits.MAX_STUDENTS):
        for wrong in ("000000", f"{student:06}"):
            with refused("no-such-code"):
                school.find(wrong, "school")
        assert school.find(fair.room.code, "school").id == fair.id


def test_guessing_is_stopped_for_a_while_at_that_address_only(school, fair, clock, refused):
    for guess in range(limits.MAX_WRONG_CODES):
        with refused("no-such-code"):
            school.find(f"{guess:06}", "guesser")
    with refused("too-many-codes"):
        school.find(fair.room.code, "guesser")
    assert school.find(fair.room.code, "school").id == fair.id
    clock.now += limits.WRONG_CODE_MINUTES * 60
    assert school.find(fair.room.code, "guesser").id == fair.id
