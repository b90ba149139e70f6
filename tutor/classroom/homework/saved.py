"""A homework as the teacher's browser keeps it, with the hand-ins so far."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from tutor.classroom.homework.assignment import Assignment, BadLink, pack_assignment, unpack_assignment
from tutor.classroom.homework.hand_in import HandIn, read_code, write_code
from tutor.entries import read_entry, write_entry

KEY_PREFIX = "homework."
SET_PREFIX = "homework.set."
MAX_HAND_INS = 1000


class Homework(NamedTuple):
    assignment: Assignment
    # In seconds since 1970.
    created: int
    hand_ins: tuple[HandIn, ...] = ()
    # The `name_key` of each name that belongs to more than one student.
    namesakes: frozenset[str] = frozenset()

    @property
    def key(self) -> str:
        return SET_PREFIX + self.assignment.id

    @property
    def day(self) -> date:
        """When it was set. The bounds are those that every system's clock can read."""
        return date.fromtimestamp(min(max(self.created, 2**17), 2**32))

    def adding(self, hand_ins: Iterable[HandIn]) -> "Homework":
        """A student who copies the same work again has not handed in twice."""
        distinct: dict[HandIn, HandIn] = {}
        for one in (*self.hand_ins, *hand_ins):
            distinct.setdefault(one._replace(time=0), one)
        return self._replace(hand_ins=tuple(distinct.values())[:MAX_HAND_INS])


def write_homework(homework: Homework) -> str:
    return write_entry(
        1,
        {
            "link": pack_assignment(homework.assignment),
            "created": homework.created,
            "hand-ins": list(map(write_code, homework.hand_ins)),
            "namesakes": sorted(homework.namesakes),
        },
    )


def read_homework(text: str) -> Homework | None:
    match read_entry(1, text):
        case {"link": str(link), "created": int(created), "hand-ins": list(codes), "namesakes": list(names)}:
            with suppress(BadLink):
                hand_ins = tuple(filter(None, map(read_code, map(str, codes))))
                return Homework(unpack_assignment(link), created, hand_ins, frozenset(map(str, names)))
    return None


def stored_homework(stored: Mapping[str, str]) -> dict[str, Homework]:
    """By id, the newest first."""
    found = filter(None, (read_homework(text) for key, text in stored.items() if key.startswith(SET_PREFIX)))
    return {one.assignment.id: one for one in sorted(found, key=lambda one: -one.created)}


def merge_homework(ours: str | None, theirs: str) -> str:
    """For a backup. The hand-ins of both are kept; of anything else under `KEY_PREFIX`, ours."""
    own, other = read_homework(ours or ""), read_homework(theirs)
    if own is None or other is None:
        return theirs if other or not ours else ours
    merged = own.adding(other.hand_ins)._replace(namesakes=own.namesakes | other.namesakes)
    return ours if ours and merged == own else write_homework(merged)
