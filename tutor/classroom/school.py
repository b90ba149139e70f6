"""All the rooms of one data folder."""

import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from tutor.classroom.database import Database, default_path
from tutor.classroom.limits import RoomError, WrongCodes
from tutor.classroom.results import Results
from tutor.classroom.rooms import Room, Rooms, clean_code


class Order(NamedTuple):
    """What a page asks for. `step` is the one it was showing, since the room may have moved on."""

    name: str
    value: str = ""
    step: int = 0
    fields: Mapping[str, str] = {}

    def number(self, low: int, high: int) -> int:
        digits = self.value.isascii() and self.value.isdigit() and len(self.value) < 19
        if not digits or not low <= int(self.value) <= high:
            raise RoomError("bad-request")
        return int(self.value)


class School:
    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(path)
        self.rooms = Rooms(self.database, clock)
        self.results = Results(self.database, clock)
        self._wrong_codes = WrongCodes(clock)
        self.rooms.expire()

    def find(self, typed_code: str, address: str) -> Room:
        """The room with a short code, for someone at this network address."""
        code = clean_code(typed_code)
        self._wrong_codes.check(address)
        room = self.rooms.with_code(code)
        if room is None:
            self._wrong_codes.note(address, code)
            raise RoomError("no-such-code")
        return room


_opened: dict[Path, School] = {}
_opening = threading.Lock()


def school() -> School:
    """The one in the user's data folder. Its file is made on first use, not when the site starts."""
    path = default_path()
    with _opening:
        if path not in _opened:
            _opened[path] = School(path)
        return _opened[path]
