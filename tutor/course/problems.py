"""What is wrong with a course, as data: a file, a place in it and a refusal."""

from typing import NamedTuple

from tutor.engine import Refused


class Place(NamedTuple):
    """`table` is "step" or "quiz" (empty for the top of the file); `number` counts those from 1."""

    table: str = ""
    number: int = 0
    key: str = ""

    def at(self, key: str) -> "Place":
        return self._replace(key=key)


class Problem(NamedTuple):
    file: str
    place: Place
    refusal: Refused


def fault(code: str, **facts: object) -> Refused:
    """A refusal that no rule of a game is behind."""
    return Refused(None, code, **facts)
