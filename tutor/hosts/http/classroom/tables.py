"""While a class plays at tables, its pages show those in place of the lesson."""

from collections.abc import Collection, Hashable

from tutor.classroom.rooms import Room, Student
from tutor.classroom.store import RoomStore
from tutor.classroom.tables import ClassTables, key_of
from tutor.classroom.views.tables import tables_view
from tutor.hosts.http.push import broadcaster
from tutor.hosts.http.push_line import PushedView
from tutor.hosts.http.tables import background, seats, topics
from tutor.present.act import Act
from tutor.present.html import render
from tutor.present.language import Translator
from tutor.screens.tables.stage import STAGE_ACTS
from tutor.screens.tables.view import Viewpoint
from tutor.tables.acts import TABLE_ACTS
from tutor.tables.table import Table


def student_act(t: Translator, store: RoomStore, room: Room, token: str, act: Act) -> list[Hashable] | None:
    """The topics that it changed; None if this is no student at a table."""
    # A lesson's answer may arrive late, and its `deal` says how many coups.
    if act.name not in TABLE_ACTS | STAGE_ACTS or (act.name == "deal" and act.value):
        return None
    student, playing = store.rooms.student(room, token), ClassTables(store, room)
    table = student and playing.table_of(student)
    if not (student and table):
        return None
    return seats.seat_act(t, playing.store, table, key_of(student), act, _connected(table))


def student_view(t: Translator, store: RoomStore, room: Room, student: Student) -> PushedView | None:
    playing = ClassTables(store, room)
    if (session := playing.session()) is None:
        return None
    if (table := playing.table_of(student)) is None:
        return PushedView(render("classroom/tables/student.html", t, seat=None))
    key, revealed = key_of(student), min(session.revealed, table.spent)
    view = seats.seat_view(
        t, playing.store, table, Viewpoint(key, playing.store.clock(), _connected(table), revealed)
    )
    # The others' pages learn that this one is here as soon as it is.
    if not broadcaster.is_heard(key):
        broadcaster.broadcast(topics.whole_table(table.id), topics.class_moves(room.id))
    html = render("classroom/tables/student.html", t, seat=view.html)
    return PushedView(html, (*view.topics, key, topics.class_deals(room.id)))


def teacher_view(t: Translator, store: RoomStore, room: Room, **desk: object) -> PushedView | None:
    playing = ClassTables(store, room)
    if (session := playing.session()) is None:
        return None
    for table in playing.tables():
        background.wake_bots(playing.store, table)
    students = store.rooms.students(room)
    connected = {key for key in map(key_of, students) if broadcaster.is_heard(key)}
    html = tables_view(t, room, students, playing, session, connected)
    return PushedView(html, (topics.class_moves(room.id),))


def _connected(table: Table) -> Collection[int]:
    return {number for number, seat in enumerate(table.seats) if broadcaster.is_heard(seat.key)}
