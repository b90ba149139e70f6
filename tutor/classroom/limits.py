"""What a room allows, and the refusal when something asks for more."""

import time
from collections.abc import Callable
from typing import Any

MAX_STUDENTS = 300
MAX_ROOMS = 100
# The rest are kept for the computer that runs the site, so that pranksters cannot shut its teacher out.
MAX_ROOMS_FROM_NETWORK = 80
IDLE_DAYS = 14
MAX_NICKNAME = 24
CODE_DIGITS = 6
MAX_WRONG_CODES = 600
WRONG_CODE_MINUTES = 10
# For each student or paper tally, in each experiment.
MAX_COUPS = 500
MAX_PAPER_TALLIES = 300


class RoomError(Exception):
    """A request that a room turns down. Its message is the catalogue's `classroom.error.<code>`."""

    def __init__(self, code: str, /, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


class WrongCodes:
    """Slows down the guessing of room codes.

    A class often shares one address, so only *different* wrong codes count: two hundred students who copy
    the same mistake from the board use up one attempt.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._period_start = clock()
        self._tried: dict[str, set[str]] = {}

    def check(self, address: str) -> None:
        """Call it before looking a code up: refusing only the wrong ones would stop no guesser."""
        if self._clock() - self._period_start >= WRONG_CODE_MINUTES * 60:
            self._period_start = self._clock()
            self._tried.clear()
        if len(self._tried.get(address, ())) >= MAX_WRONG_CODES:
            raise RoomError("too-many-codes", minutes=WRONG_CODE_MINUTES)

    def note(self, address: str, code: str) -> None:
        self._tried.setdefault(address, set()).add(code)
