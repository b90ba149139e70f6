import secrets
from contextlib import contextmanager
from random import Random

import pytest

from tutor.classroom.limits import RoomError
from tutor.classroom.material import material_named
from tutor.classroom.orders import student_orders, teacher_orders
from tutor.classroom.school import Order, School
from tutor.classroom.views.student import student_view
from tutor.classroom.views.teacher import Invitation, teacher_view
from tutor.present.language import translator

SITE = "http://192.168.1.20:8501/"


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Class:
    """One room, driven as its pages drive it. Students go by their nicknames."""

    def __init__(self, school, lesson):
        self.school, self.material, self.key = school, material_named(lesson), secrets.token_hex(20)
        self.id = school.rooms.open(self.key, lesson, self.material.edition).id
        self.tokens, self.generator = {}, Random(1)

    @property
    def room(self):
        return self.school.rooms.get(self.id)

    def step(self, step_id):
        return next(slide.number for slide in self.material.slides if slide.frame.id == step_id)

    def teacher(self, name, value="", **fields):
        teacher_orders(self.school, self.room, Order(name, str(value), 0, fields))

    def join(self, nickname):
        token = self.tokens.setdefault(nickname, secrets.token_hex(20))
        return student_orders(self.school, self.room, token, Order("join", fields={"nickname": nickname}))

    def student(self, nickname, name, value="", step=0, **fields):
        order = Order(name, str(value), step, fields)
        student_orders(self.school, self.room, self.tokens[nickname], order, self.generator)

    def seen_by(self, nickname, lang="en"):
        student = self.school.rooms.student(self.room, self.tokens[nickname])
        return student_view(translator(lang), self.school, self.room, student)

    def projector(self, lang="en", sites=(SITE,)):
        invitation = Invitation(next(iter(sites), None), sites)
        return teacher_view(translator(lang), self.school, self.room, invitation)

    def answers(self):
        return [answer.choice for answer in self.school.results.answers_in(self.room)]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def school(tmp_path, clock):
    school = School(tmp_path / "rooms.sqlite3", clock)
    # These tests are about logic; the disk is put to the test by a real kill.
    school.database._writer.execute("PRAGMA synchronous = OFF")
    yield school
    school.database.close()


@pytest.fixture
def open_class(school):
    return lambda lesson="is-lansquenet-fair": Class(school, lesson)


@pytest.fixture
def fair(open_class):
    fair = open_class()
    fair.join("Ava")
    return fair


@pytest.fixture
def refused():
    """`with refused("room-locked")`: that refusal is raised, and has words in every language."""

    @contextmanager
    def expecting(code):
        with pytest.raises(RoomError) as caught:
            yield
        assert caught.value.code == code
        assert all(translator(lang)(f"classroom.error.{code}", **caught.value.facts) for lang in ("en", "fa"))

    return expecting
