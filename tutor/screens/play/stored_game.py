"""A game as the browser keeps it. docs/formats.md describes the format."""

import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from tutor.engine import Refused, State, start
from tutor.engine.records import MAX_ACTIONS
from tutor.gameplay.dealer import MAX_SEED, Dealer
from tutor.gameplay.match import Match

FORMAT = 1
SEPARATOR = ";"


class Loaded(NamedTuple):
    """`match` is whatever could be saved of a `damaged` game."""

    match: Match[State] | None
    damaged: bool = False


class StoredGame(NamedTuple):
    format: int
    players: list[str]
    rules: dict[str, Any]
    seed: int | None
    seats: list[str]
    moves: str
    position: int
    revision: int
    worth_keeping: bool
    title: str
    comments: dict[str, str]
    # How many characters of the `.past` entry come before `moves`, and their CRC-32.
    past: list[int]
    # To tell shelved games apart without replaying them.
    rounds: int
    paused: bool
    batches: list[list[int]]
    lively_for: int | None
    # For the home page, which runs no engine.
    over: bool

    @staticmethod
    def of_match(match: Match[Any], skipped: int = 0, past: str = "") -> "StoredGame":
        """`past` holds the first `skipped` moves."""
        state = match.state
        return StoredGame(
            format=FORMAT,
            players=list(state.players),
            rules=state.rules.changes(),
            seed=match.dealer.seed,
            seats=list(match.seats),
            moves=SEPARATOR.join(match.stored_moves[skipped:]),
            position=match.history.position,
            revision=match.revision,
            worth_keeping=match.worth_keeping,
            title=match.title,
            comments={str(number): text for number, text in match.comments.items()},
            past=_mark(past),
            rounds=state.rounds_done,
            paused=match.paused,
            batches=[list(batch) for batch in match.batches],
            lively_for=match.dealer.lively_for,
            over=state.phase == "over",
        )

    @staticmethod
    def read(parsed: object) -> "StoredGame | None":
        """None for anything but a game of this format."""
        if not isinstance(parsed, dict):
            return None
        fields: dict[str, Any] = {name: parsed.get(name, _DEFAULTS.get(name)) for name in StoredGame._fields}
        return StoredGame(**fields) if all(_CHECKS[name](fields[name]) for name in fields) else None

    def joined_to(self, past: str) -> "StoredGame | None":
        """With all its moves in it; None if these are not its older moves."""
        past = past[: self.past[0]]
        return self._replace(moves=past + self.moves, past=_mark("")) if _mark(past) == self.past else None

    def restore(self, game: str) -> Loaded:
        dealer = Dealer(self.seed, self.lively_for)
        try:
            match = Match(start(game, self.players, self.rules), dealer, self.seats)
        except Refused:
            return Loaded(None, damaged=True)
        damaged = False
        try:
            match.restore(filter(None, self.moves.split(SEPARATOR)[:MAX_ACTIONS]))
        except Refused:
            damaged = True
        match.history.seek(self.position)
        match.revision, match.worth_keeping, match.paused = self.revision, self.worth_keeping, self.paused
        match.batches = [
            (first, last) for first, last in self.batches if first < last <= len(match.stored_moves)
        ]
        match.title, match.comments = (
            self.title,
            {int(number): text for number, text in self.comments.items()},
        )
        return Loaded(match, damaged)


def _mark(past: str) -> list[int]:
    return [len(past), zlib.crc32(past.encode(errors="replace"))]


_Check = Callable[[Any], bool]


def _is(kind: type) -> _Check:
    return lambda value: type(value) is kind


def _up_to(limit: int) -> _Check:
    return lambda value: type(value) is int and 0 <= value <= limit


def _list_of(check: _Check) -> _Check:
    return lambda value: type(value) is list and all(map(check, value))


def _is_pair(value: Any) -> bool:
    return _list_of(_up_to(2**32))(value) and len(value) == 2


def _are_comments(value: Any) -> bool:
    return type(value) is dict and all(
        number.isdecimal() and len(number) < 10 and type(text) is str for number, text in value.items()
    )


_CHECKS: dict[str, _Check] = {
    "format": lambda value: type(value) is int and value == FORMAT,
    "players": _list_of(_is(str)),
    "rules": _is(dict),
    "seed": _up_to(MAX_SEED),
    "seats": _list_of(_is(str)),
    "moves": _is(str),
    "position": _up_to(MAX_ACTIONS),
    "revision": _up_to(10**12),
    "worth_keeping": _is(bool),
    "title": _is(str),
    "comments": _are_comments,
    "past": _is_pair,
    "rounds": _up_to(MAX_ACTIONS),
    "paused": _is(bool),
    "batches": _list_of(_is_pair),
    "lively_for": lambda value: value is None or type(value) is int,
    "over": _is(bool),
}
_DEFAULTS: dict[str, Any] = {
    "revision": 0,
    "worth_keeping": True,
    "title": "",
    "comments": {},
    "past": [0, 0],
    "rounds": 0,
    "paused": False,
    "batches": [],
    "over": False,
}
