"""What a learner has done, as the browser stores it: one entry for each day, to which lines are only added.

The rating and the repetitions are worked out from it, so two browsers' records merge without loss.
"""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import Literal, NamedTuple, Self
from zlib import crc32

from tutor.entries import read_entry, write_entry

FORMAT = 1
PREFIX = "train."
DAY_PREFIX, MISTAKE_PREFIX, DAMAGED_PREFIX = "train.day.", "train.mistake.", "train.damaged."
SUMMARY_KEY = "train.summary"
_LAST_SECOND, _HARDEST, _LONGEST = 2**33, 4000, 120

Result = Literal["solved", "failed", "shown"]


class Attempt(NamedTuple):
    """`difficulty` is 0 for a mistake from the learner's own game, which is not rated."""

    time: int
    task: str
    result: Result
    difficulty: int = 0
    themes: tuple[str, ...] = ()

    @property
    def day(self) -> date:
        return day_of(self.time)


class Day(NamedTuple):
    """`deal` has the learner's moves in that date's deal, and `points` their result and the bot's."""

    attempts: tuple[Attempt, ...] = ()
    deal: str = ""
    points: tuple[int, int] | None = None

    def merged(self, other: "Day") -> "Day":
        """A deal that was played to its end stands."""
        further = self if self.points or (not other.points and len(self.deal) >= len(other.deal)) else other
        return further._replace(attempts=tuple(sorted({*self.attempts, *other.attempts})))


def day_of(seconds: float) -> date:
    """In UTC, so that a date means the same on a server, in a browser and to a friend abroad."""
    return datetime.fromtimestamp(seconds, UTC).date()


def write_day(day: Day) -> str:
    return write_entry(FORMAT, day._asdict())


def read_day(text: str) -> Day:
    match read_entry(FORMAT, text):
        case {"attempts": list(rows), "deal": str(deal), "points": None | [int(), int()] as points}:
            if len(deal) <= _LONGEST and all(abs(number) <= _HARDEST for number in points or ()):
                return Day(tuple(map(_attempt, rows)), deal, (points[0], points[1]) if points else None)
    raise ValueError("not a day of training")


def _attempt(row: object) -> Attempt:
    match row:
        case [int(time), str(task), "solved" | "failed" | "shown" as result, int(difficulty), list(themes)]:
            named = all(isinstance(theme, str) for theme in themes)
            if named and 0 <= time < _LAST_SECOND and 0 <= difficulty <= _HARDEST:
                return Attempt(time, task, result, difficulty, tuple(themes))
    raise ValueError("not an attempt")


def date_in(key: str) -> date:
    day = date.fromisoformat(key.removeprefix(DAY_PREFIX))
    if key != f"{DAY_PREFIX}{day}":
        raise ValueError("not a day's key")
    return day


def set_aside(key: str, text: str) -> dict[str, str | None]:
    """Each damaged text has a key of its own, so that none replaces another."""
    return {f"{DAMAGED_PREFIX}{key.removeprefix(PREFIX)}.{crc32(text.encode()):08x}": text, key: None}


class TrainingRecord:
    """`changes` is all that has to be written to the browser's storage."""

    def __init__(self) -> None:
        self.days: dict[date, Day] = {}
        # The stored text of each mistake from a reviewed deal, by its task's id.
        self.mistakes: dict[str, str] = {}
        self.changes: dict[str, str | None] = {}
        self.found_damage = False

    @classmethod
    def read(cls, stored: Mapping[str, str]) -> Self:
        record = cls()
        for key, text in stored.items():
            if key.startswith(MISTAKE_PREFIX):
                record.mistakes[key.removeprefix(MISTAKE_PREFIX)] = text
            elif key.startswith(DAY_PREFIX):
                try:
                    record.days[date_in(key)] = read_day(text)
                except ValueError:
                    record._set_aside(key, text)
        return record

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for day in sorted(self.days) for attempt in self.days[day].attempts]

    def on(self, day: date) -> Day:
        return self.days.get(day, Day())

    def add(self, attempt: Attempt) -> None:
        before = self.on(attempt.day)
        self._put(attempt.day, before._replace(attempts=(*before.attempts, attempt)))

    def keep_deal(self, day: date, moves: str, points: tuple[int, int] | None) -> None:
        self._put(day, self.on(day)._replace(deal=moves, points=points))

    def set_deal_aside(self, day: date) -> None:
        self._set_aside(f"{DAY_PREFIX}{day}", write_day(self.on(day)))
        self.keep_deal(day, "", self.on(day).points)

    def set_mistake_aside(self, name: str) -> None:
        self._set_aside(MISTAKE_PREFIX + name, self.mistakes.pop(name))

    def _put(self, when: date, day: Day) -> None:
        self.days[when] = day
        self.changes[f"{DAY_PREFIX}{when}"] = write_day(day)

    def _set_aside(self, key: str, text: str) -> None:
        self.changes |= set_aside(key, text)
        self.found_damage = True
