"""What students hand in: answers to questions, and tallies of the experiment."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tutor.classroom import limits
from tutor.classroom.database import Database
from tutor.classroom.limits import RoomError
from tutor.classroom.rooms import Room, Student

# Dealt on a phone; dealt with real cards and typed by the student; or typed by the teacher.
Source = Literal["phone", "cards", "paper"]


class Answer(NamedTuple):
    """`marked` says that the student was told at once whether it was right."""

    student: int
    step: int
    choice: str
    marked: bool
    given: float


class Tally(NamedTuple):
    """Coups that the banker won by a match, won by a tie, and lost."""

    matches: int = 0
    ties: int = 0
    losses: int = 0

    @property
    def wins(self) -> int:
        return self.matches + self.ties

    @property
    def coups(self) -> int:
        return self.wins + self.losses


class Entry(NamedTuple):
    """One contribution to an experiment. `cards` are those of the last coup, if a phone dealt it."""

    student: int | None
    source: Source
    name: str
    tally: Tally
    cards: str = ""


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


class Results:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._db = database
        self._clock = clock

    def answer(self, student: Student, step: int, choice: str, *, marked: bool) -> None:
        """An unmarked answer may be changed, and is replaced. A marked one stays, as a try."""
        with self._db.transaction() as db:
            db.execute(
                "DELETE FROM answers WHERE student = ? AND step = ? AND choice != ? AND NOT marked AND NOT ?",
                (student.id, step, choice, marked),
            )
            db.execute(
                "INSERT INTO answers (student, step, choice, marked, given) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (student, step, choice) DO UPDATE SET marked = marked OR excluded.marked",
                (student.id, step, choice, marked, self._clock()),
            )

    def answers_of(self, student: Student, step: int | None = None) -> list[Answer]:
        return self._answers("student = ?1 AND (?2 IS NULL OR answers.step = ?2)", student.id, step)

    def answers_in(self, room: Room, step: int | None = None) -> list[Answer]:
        return self._answers("room = ?1 AND (?2 IS NULL OR answers.step = ?2)", room.id, step)

    def _answers(self, condition: str, *values: object) -> list[Answer]:
        rows = self._db.rows(
            "SELECT student, answers.step, choice, marked, given FROM answers"
            f" JOIN students ON students.id = student WHERE {condition} ORDER BY answers.id",
            *values,
        )
        return [Answer(*row) for row in rows]

    def enter(self, room: Room, step: int, entry: Entry) -> None:
        """Add an entry, or replace the one of the same source and name."""
        if min(entry.tally) < 0:
            raise RoomError("tally-negative")
        if entry.tally.coups > limits.MAX_COUPS:
            raise RoomError("too-many-coups", limit=limits.MAX_COUPS)
        with self._db.transaction() as db:
            db.execute(
                "INSERT INTO tallies (room, step, student, source, entry, matches, ties, losses, cards)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (room, step, source, entry) DO UPDATE"
                " SET matches = excluded.matches, ties = excluded.ties, losses = excluded.losses",
                (room.id, step, entry.student, entry.source, entry.name, *entry.tally, entry.cards),
            )

    def withdraw(self, room: Room, step: int, source: Source, name: str) -> None:
        with self._db.transaction() as db:
            db.execute(
                "DELETE FROM tallies WHERE room = ? AND step = ? AND source = ? AND entry = ?",
                (room.id, step, source, name),
            )

    def entries_of(self, student: Student, step: int) -> list[Entry]:
        return self._entries("student = ? AND step = ?", student.id, step)

    def entries_in(self, room: Room, step: int) -> list[Entry]:
        """In the order they arrived."""
        return self._entries("room = ? AND step = ?", room.id, step)

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        rows = self._db.rows(
            "SELECT student, source, entry, matches, ties, losses, cards FROM tallies"
            f" WHERE {condition} ORDER BY id",
            *values,
        )
        return [Entry(row[0], row[1], row[2], Tally(*row[3:6]), row[6]) for row in rows]
