"""Rooms and their students. Every change can be sent twice and happens once."""

import hashlib
import hmac
import re
import secrets
import time
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from tutor.classroom import limits
from tutor.classroom.database import Database
from tutor.classroom.limits import RoomError
from tutor.engine.text import DIRECTION_MARKS, fold

# The step at which a room waits for its students; a lesson's own steps count from 1.
LOBBY = 0
_SECRET = re.compile(r"[0-9A-Za-z_-]{32,64}")
_JOINERS = "\u200c\u200d"


class Room(NamedTuple):
    """`id` is the unguessable handle in the QR code, and `code` the short one that people type.

    `edition` identifies the lesson's questions as they were when the room opened.
    """

    id: str
    code: str
    lesson: str
    edition: str
    own_pace: bool
    step: int
    locked: bool
    revealed: frozenset[int]


class Student(NamedTuple):
    """`step` is where the student is when the room goes at its own pace."""

    id: int
    nickname: str
    step: int
    step_since: float


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _new_secret_hash(secret: str) -> str:
    # The browser makes its own secret, so a request whose reply was lost can be repeated.
    if not _SECRET.fullmatch(secret):
        raise RoomError("bad-request")
    return _hashed(secret)


def clean_nickname(typed: str) -> str:
    """The nickname without the invisible characters that could disguise it or disturb the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = (c for c in spaced if c not in DIRECTION_MARKS and (c.isprintable() or c in _JOINERS))
    nickname = " ".join("".join(kept).split())
    if not fold(nickname):
        raise RoomError("nickname-empty")
    if len(nickname) > limits.MAX_NICKNAME:
        raise RoomError("nickname-long", limit=limits.MAX_NICKNAME)
    return nickname


def clean_code(typed: str) -> str:
    code = re.sub(r"[ -]", "", fold(typed))
    if not re.fullmatch(f"[0-9]{{{limits.CODE_DIGITS}}}", code):
        raise RoomError("code-shape", digits=limits.CODE_DIGITS)
    return code


class Rooms:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._db = database
        self.clock = clock

    def _oldest_alive(self) -> float:
        return self.clock() - limits.IDLE_DAYS * 24 * 3600

    def expire(self) -> None:
        with self._db.transaction() as db:
            expired = db.execute("DELETE FROM rooms WHERE touched < ?", (self._oldest_alive(),)).rowcount
        if expired:
            self._db.erase_log()

    def open(self, key: str, lesson: str, edition: str, *, local: bool = True) -> Room:
        key_hash = _new_secret_hash(key)
        self.expire()
        with self._db.transaction() as db:
            rows = db.execute("SELECT id, code, key_hash FROM rooms").fetchall()
            if room_id := next((row["id"] for row in rows if row["key_hash"] == key_hash), None):
                return self.get(room_id)
            limit = limits.MAX_ROOMS if local else limits.MAX_ROOMS_FROM_NETWORK
            if len(rows) >= limit:
                raise RoomError("too-many-rooms", limit=limit, days=limits.IDLE_DAYS)
            room_id, code = secrets.token_hex(8), _new_code({row["code"] for row in rows})
            db.execute(
                "INSERT INTO rooms (id, code, key_hash, lesson, edition, step, touched)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (room_id, code, key_hash, lesson, edition, LOBBY, self.clock()),
            )
        return self.get(room_id)

    def get(self, room_id: str) -> Room:
        rows = self._db.rows(
            "SELECT * FROM rooms WHERE id = ? AND touched >= ?", room_id, self._oldest_alive()
        )
        if not rows:
            raise RoomError("room-gone")
        row = rows[0]
        revealed = frozenset(
            step for (step,) in self._db.rows("SELECT step FROM reveals WHERE room = ?", room_id)
        )
        return Room(
            row["id"], row["code"], row["lesson"], row["edition"],
            bool(row["own_pace"]), row["step"], bool(row["locked"]), revealed,
        )  # fmt: skip

    def with_code(self, code: str) -> Room | None:
        rows = self._db.rows(
            "SELECT id FROM rooms WHERE code = ? AND touched >= ?", code, self._oldest_alive()
        )
        return self.get(rows[0]["id"]) if rows else None

    def with_key(self, key: str) -> Room:
        """The one room that a teacher's key controls."""
        key_hash = _hashed(key)
        for row in self._db.rows("SELECT id, key_hash FROM rooms"):
            if hmac.compare_digest(row["key_hash"], key_hash):
                return self.get(row["id"])
        raise RoomError("not-teacher")

    def save(self, room: Room) -> None:
        """Keep the teacher's settings: step, pace, lock and reveals. The room's idle time starts again."""
        with self._db.transaction() as db:
            before = self.get(room.id)
            db.execute(
                "UPDATE rooms SET own_pace = ?, step = ?, locked = ?, touched = ? WHERE id = ?",
                (room.own_pace, room.step, room.locked, self.clock(), room.id),
            )
            db.executemany(
                "INSERT INTO reveals VALUES (?, ?)",
                [(room.id, step) for step in room.revealed - before.revealed],
            )
            if room.own_pace and not before.own_pace:
                # Students set off from where the class stands.
                db.execute(
                    "UPDATE students SET step = ?, step_since = ? WHERE room = ?",
                    (room.step, self.clock(), room.id),
                )

    def delete(self, room: Room) -> None:
        with self._db.transaction() as db:
            db.execute("DELETE FROM rooms WHERE id = ?", (room.id,))
        self._db.erase_log()

    def join(self, room_id: str, token: str, typed_nickname: str) -> Student:
        token_hash, nickname = _new_secret_hash(token), clean_nickname(typed_nickname)
        with self._db.transaction() as db:
            room = self.get(room_id)
            if student := self.student(room, token):
                return student
            if room.locked:
                raise RoomError("room-locked")
            taken = [name for (name,) in db.execute("SELECT folded FROM students WHERE room = ?", (room.id,))]
            if len(taken) >= limits.MAX_STUDENTS:
                raise RoomError("room-full", limit=limits.MAX_STUDENTS)
            if fold(nickname) in taken:
                raise RoomError("nickname-taken", nickname=nickname)
            now = self.clock()
            added = db.execute(
                "INSERT INTO students (room, token_hash, nickname, folded, step, step_since)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (room.id, token_hash, nickname, fold(nickname), room.step, now),
            )
            db.execute("UPDATE rooms SET touched = ? WHERE id = ?", (now, room.id))
        return Student(added.lastrowid or 0, nickname, room.step, now)

    def student(self, room: Room, token: str) -> Student | None:
        rows = self._db.rows(
            "SELECT id, nickname, step, step_since FROM students WHERE room = ? AND token_hash = ?",
            room.id,
            _hashed(token),
        )
        return Student(*rows[0]) if rows else None

    def students(self, room: Room) -> list[Student]:
        query = "SELECT id, nickname, step, step_since FROM students WHERE room = ? ORDER BY id"
        return [Student(*row) for row in self._db.rows(query, room.id)]

    def move_student(self, room: Room, student: Student, step: int) -> None:
        with self._db.transaction() as db:
            db.execute(
                "UPDATE students SET step = ?, step_since = ? WHERE id = ? AND step != ?",
                (step, self.clock(), student.id, step),
            )
            db.execute("UPDATE rooms SET touched = ? WHERE id = ?", (self.clock(), room.id))

    def remove_student(self, room: Room, student_id: int) -> None:
        """The nickname goes, and with it the student's answers and tallies."""
        with self._db.transaction() as db:
            db.execute("DELETE FROM students WHERE room = ? AND id = ?", (room.id, student_id))


def _new_code(in_use: set[str]) -> str:
    lowest = 10 ** (limits.CODE_DIGITS - 1)
    while (code := str(lowest + secrets.randbelow(9 * lowest))) in in_use:
        pass
    return code
