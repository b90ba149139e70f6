"""A room's two kinds of page: what each may do, what it shows, and whose news it listens for."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from starlette.requests import Request

from tutor.classroom.acts import student_act, teacher_act
from tutor.classroom.limits import RoomError
from tutor.classroom.rooms import Room, Student
from tutor.classroom.store import room_store
from tutor.classroom.tables import ACT_PREFIX, ClassTables
from tutor.classroom.views.student import join_form, student_view
from tutor.classroom.views.teacher import Invitation, teacher_view
from tutor.hosts.http import phones
from tutor.hosts.http.classroom import tables
from tutor.hosts.http.push_line import Channel, PushedView
from tutor.hosts.http.reach import reachable_sites
from tutor.hosts.messages import NumberedAct
from tutor.online.database import Database
from tutor.online.errors import Denied
from tutor.present.act import Act
from tutor.present.html import render

# A student and the teacher may both be typing in these forms.
_SHARED_FORMS = ("tally", "correct")


def _everyone(room_id: str) -> Hashable:
    return "room", room_id


def _teachers(room_id: str) -> Hashable:
    return "teachers", room_id


def _one_student(student: Student) -> Hashable:
    return "student", student.id


def _act_of(sent: NumberedAct) -> Act:
    """Without the counts that the page merely showed, which may be stale."""
    if sent.act.name not in _SHARED_FORMS or not sent.form:
        return sent.act
    return replace(
        sent.act, fields={name: text for name, text in sent.act.fields.items() if name in sent.own}
    )


class StudentChannel(Channel):
    _was_in = False

    def admit(self, database: Database) -> None:
        room_store(database).rooms.get(self.scope)

    def handle(self, database: Database, sent: NumberedAct) -> Iterable[Hashable]:
        store = room_store(database)
        room = store.rooms.get(self.scope)
        if changed := tables.student_act(self.t, store, room, self.secret, sent.act):
            return changed
        student = student_act(store, room, self.secret, _act_of(sent))
        return _teachers(self.scope), _one_student(student)

    def draw(self, database: Database) -> PushedView:
        store = room_store(database)
        room = store.rooms.get(self.scope)
        student = store.rooms.student(room, self.secret)
        if student is None:
            return PushedView(join_form(self.t, store, room, removed=self._was_in), (_everyone(room.id),))
        self._was_in = True
        view = tables.student_view(self.t, store, room, student)
        html, topics = view or PushedView(student_view(self.t, store, room, student))
        return PushedView(html, (_everyone(room.id), _one_student(student), *topics))

    def draw_denial(self, denied: Denied) -> str:
        return render("classroom/closed.html", self.t, error=denied, teacher=False)


class TeacherChannel(Channel):
    def __init__(self, request: Request, scope: str) -> None:
        super().__init__(request, scope)
        # The site's address as the teacher's browser has it, and the one that the teacher chose for phones.
        self._site, self._host = (request.query_params.get(name, "") for name in ("site", "host"))

    def room(self, database: Database) -> Room:
        rooms = room_store(database).rooms
        # First, so that a deleted room is said to be gone, and does not ask for its key.
        room = rooms.get(self.scope)
        if rooms.with_key(self.secret).id != room.id:
            raise RoomError("not-teacher")
        return room

    def admit(self, database: Database) -> None:
        self.room(database)

    def handle(self, database: Database, sent: NumberedAct) -> Iterable[Hashable]:
        store, room = room_store(database), self.room(database)
        if sent.act.name.startswith(ACT_PREFIX):
            ClassTables(store, room).teacher_act(sent.act, self.t.lang)
        else:
            teacher_act(store, room, _act_of(sent))
        if sent.act.name == "remove":
            ClassTables(store, room).unseat_removed()
        return (_everyone(self.scope),)

    def draw(self, database: Database) -> PushedView:
        room = self.room(database)
        if view := tables.teacher_view(self.t, room_store(database), room):
            return PushedView(view.html, (_everyone(room.id), _teachers(room.id), *view.topics))
        # Looked up each time: a teacher may well turn the hotspot on after opening the room.
        sites = reachable_sites(self._site)
        shown = next((one for one in sites if f"//{self._host}/" in one), sites[0] if sites else None)
        server = phones.SwitchedServer.running
        invitation = Invitation(shown, sites, server.switch_for(self._site) if server else None)
        html = teacher_view(self.t, room_store(database), room, invitation)
        return PushedView(html, (_everyone(room.id), _teachers(room.id), phones.TOPIC))

    def draw_denial(self, denied: Denied) -> str:
        return render("classroom/closed.html", self.t, error=denied, teacher=True)
