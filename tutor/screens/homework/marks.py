"""/marks: of a homework, from a pasted chat, or of a room, as it runs."""

import time
from collections.abc import Callable
from itertools import islice
from typing import Any

from tutor.classroom.homework import chat
from tutor.classroom.homework.marking import by_student, marks_of, shared_work, student_key
from tutor.classroom.homework.saved import MAX_HAND_INS, Homework, stored_homework, write_homework
from tutor.classroom.marks import class_list
from tutor.classroom.marks.class_list import ClassList
from tutor.classroom.marks.pasted_names import names_in
from tutor.classroom.marks.sheet import Marks, Student
from tutor.classroom.marks.view import Showing, marks_view
from tutor.classroom.marks.workbook import marks_sheets
from tutor.engine.text import name_key
from tutor.online.errors import Denied
from tutor.present.dates import day_name
from tutor.present.html import render
from tutor.present.site import site
from tutor.present.spreadsheet import XLSX, to_xlsx
from tutor.screens.classroom import teachers_keys, teachers_rooms
from tutor.screens.homework.collecting import Report, collect
from tutor.screens.screen import Act, Download, Page, Visit

_REFRESH_MS = 3000
_MATCH = "is."
# Each has a menu of the whole list.
_MOST_TO_MATCH = 50


class MarksScreen:
    def __init__(self, visit: Visit) -> None:
        self._t, params = visit.t, visit.params
        self._saved = stored_homework(visit.stored)
        self._lists = class_list.stored_class_lists(visit.stored)
        self._keys = teachers_keys(visit.stored)
        self._homework = self._saved.get(params.get("homework", ""))
        self._room = "" if self._homework else params.get("room", "")
        self._showing = Showing(params.get("names") == "hidden", params.get("order") == "mark")
        self._store: dict[str, str | None] = {}
        self._report: Report | None = None
        self._download: Download | None = None
        self._refusal = self._t("marks.unknown") if "homework" in params and not self._homework else ""
        self._news = ""
        # The box keeps what could not be read, and is a new, empty one after each that could.
        self._pasted, self._pastes = "", 0

    @property
    def _id(self) -> str:
        return self._homework.assignment.id if self._homework else self._room

    @property
    def _list(self) -> ClassList:
        return self._lists.get(self._id, ClassList())

    def handle(self, act: Act) -> None:
        self._download, self._news = None, ""
        if act.name == "tick":
            return
        self._refusal, showing = "", self._showing
        match act.name:
            case "paste":
                self._pasted = act.fields.get("chat", "")
                self._collect(lambda: chat.read_chat(self._pasted))
            case "upload":
                self._collect(lambda: chat.read_export(act.file or b""))
            case "hide":
                self._showing = showing._replace(hidden=act.value == "1")
            case "order":
                self._showing = showing._replace(by_mark=act.value == "mark")
            case "question":
                number = int(act.value) if act.value.isdecimal() and len(act.value) < 5 else None
                self._showing = showing._replace(question=number)
            case "class":
                fields = act.fields.items()
                chosen = {key.removeprefix(_MATCH): name for key, name in fields if key.startswith(_MATCH)}
                matched = {key: name for key, name in {**self._list.matched, **chosen}.items() if name}
                self._keep_list(ClassList(act.fields.get("names", "")[: class_list.MAX_CHARACTERS], matched))
            case "last-class":
                self._keep_list(next((one for one in self._lists.values() if one.text.strip()), ClassList()))
            case "excel":
                self._export()
            case _ if self._homework:
                self._edit(self._homework, act)

    def _collect(self, read: Callable[[], list[chat.Line]]) -> None:
        if self._room:
            return
        try:
            homework, self._report = collect(read(), self._homework, self._saved)
        except chat.BadExport as error:
            self._refusal = self._t(f"marks.{error}", limit=chat.MAX_FILE_BYTES >> 20)
            return
        self._news = self._t(f"marks.report.{'new' if self._report.new else 'none'}", count=self._report.new)
        if homework:
            self._keep(homework)
            self._pasted, self._pastes = "", self._pastes + 1

    def _edit(self, homework: Homework, act: Act) -> None:
        if act.name == "remove":
            kept = tuple(one for one in homework.hand_ins if student_key(homework, one) != act.value)
            self._keep(homework._replace(hand_ins=kept))
        elif act.name == "split":
            self._keep(homework._replace(namesakes=homework.namesakes | {act.value}))
        elif act.name == "merge":
            self._keep(homework._replace(namesakes=homework.namesakes - {act.value}))
        elif act.name == "delete":
            self._keep_list(ClassList())
            del self._saved[homework.assignment.id]
            self._store[homework.key] = self._homework = self._report = None

    def _keep(self, homework: Homework) -> None:
        self._homework = self._saved[homework.assignment.id] = homework
        self._store[homework.key] = write_homework(homework)

    def _keep_list(self, listed: ClassList) -> None:
        if self._id:
            self._lists[self._id] = listed
            self._store[class_list.KEY_PREFIX + self._id] = class_list.write_class_list(
                listed, int(time.time())
            )

    def _attendance(self, marks: Marks) -> class_list.Attendance:
        return class_list.attendance(names_in(self._list.text), marks.students, self._list.matched)

    def _to_match(self, marks: Marks, attendance: class_list.Attendance) -> dict[str, Student]:
        """Those whom only the teacher can find on the list, by the name of the field that asks."""
        asked = {}
        for one in marks.students:
            key = name_key(one.name)
            was_matched = key in self._list.matched and one.key in attendance.taken_for
            if was_matched or (attendance.missing and one.key in attendance.unlisted):
                asked[_MATCH + key] = one
        return dict(islice(asked.items(), _MOST_TO_MATCH))

    def _export(self) -> None:
        t = self._t
        if found := self._marks():
            title, marks = found
            sheets = marks_sheets(t, marks, self._attendance(marks).register)
            name = " ".join("".join(c if c.isalnum() else " " for c in f"{t('marks.title')} {title}").split())
            self._download = Download(f"{name}.xlsx", XLSX, to_xlsx(sheets, right_to_left=t.dir == "rtl"))

    def _marks(self) -> tuple[str, Marks] | None:
        """With their title."""
        if self._homework:
            return self._homework.assignment.title, marks_of(self._homework)
        if not self._room:
            return None
        if not site().has_server:
            self._refusal = self._t("offline.needs-server")
            return None
        # Imported here: homework is also marked where there is no SQLite.
        from tutor.classroom.views.rooms import marks_in_room

        try:
            found = marks_in_room(self._t, self._room, self._keys)
        except Denied as denied:
            self._refusal = denied.message(self._t)
            return None
        self._refusal = ""
        return found

    def render(self) -> Page:
        t, showing, found = self._t, self._showing, self._marks()
        context: dict[str, Any] = {
            "homework": self._homework,
            "room": self._room,
            "showing": showing,
            "report": self._report,
            "refusal": self._refusal,
            "pasted": self._pasted,
            "pastes": self._pastes,
            "most_hand_ins": MAX_HAND_INS,
        }
        if found:
            title, marks = found
            attendance = self._attendance(marks)
            body = render(
                "marks/page.html",
                t,
                **context,
                title=title,
                marks=marks,
                view=marks_view(t, marks, attendance, showing),
                attendance=attendance,
                students=by_student(self._homework) if self._homework else {},
                shared_work=shared_work(self._homework) if self._homework else [],
                names=self._list.text,
                to_match=self._to_match(marks, attendance),
                other_lists=any(one.text.strip() for one in self._lists.values()),
            )
        else:
            rooms, _ = teachers_rooms(t, self._keys)
            saved = [(one, day_name(t, one.day)) for one in self._saved.values()]
            body = render("marks/start.html", t, **context, saved=saved, rooms=rooms)
        address = {
            "homework" if self._homework else "room": self._id,
            "names": showing.hidden and "hidden",
            "order": showing.by_mark and "mark",
        }
        return Page(
            t("marks.title"),
            body,
            ("table", "homework", "marks"),
            address={name: value for name, value in address.items() if value},
            store=dict(self._store),
            tick_ms=_REFRESH_MS if self._room else None,
            announce=self._news or ("" if self._room else self._refusal),
            download=self._download,
            description=t("marks.lead"),
            viewer="class" if showing.hidden else "teacher",
        )
