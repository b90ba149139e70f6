"""The sandbox's table, as one seat of an online table uses it.

No screen outlives a request. What a player has picked, or been refused, is kept with the seat as taps,
which are made again on a new screen.
"""

from contextlib import suppress
from typing import Any

from tutor.engine import ENGINES, Refused
from tutor.gameplay.bots import Bots
from tutor.gameplay.viewers import OwnSeat
from tutor.online.errors import Denied
from tutor.present.language import Translator
from tutor.screens.play.games import TABLE_SCREENS
from tutor.screens.play.table import TableScreen, read_count
from tutor.screens.screen import Act
from tutor.tables.limits import TableError
from tutor.tables.table import Table, Tap

_MOVES = ("move", "card", "discard", "amount")
STAGE_ACTS = frozenset({"page", "coach-hint", "coach-review", "coach-show", "coach-close", *_MOVES})
_MOST_TAPS = 40
_LONGEST_TEXT = 100


class _ServersBots(Bots[Any]):
    def run(self) -> None:
        """They move in a task of the server's, and never in a player's request."""


def seat_screen(t: Translator, table: Table, number: int | None) -> tuple[TableScreen[Any], Refused | None]:
    """With the refusal that the seat's last tap met."""
    taps = () if number is None else table.seats[number].taps
    return _tapped(t, table.fork() if taps else table, number, taps)


def stage_act(t: Translator, table: Table, number: int, act: Act, now: float) -> None:
    """Carry out a tap on the stage, on a fork of the table."""
    seat = table.seats[number]
    if table.match is None or act.move != str(table.revision):
        raise TableError("outdated")
    match act.name:
        case "page":
            seat.page = read_count(act.value)
        case "coach-hint" if not table.hints:
            raise TableError("no-hints")
        case "coach-hint" | "coach-review" | "coach-show":
            seat.coach = str(read_count(act.value) or "") if act.name == "coach-show" else ""
        case "coach-close":
            seat.coach = None
        case name if name not in _MOVES:
            raise Denied("bad-request")
        case _ if seat.covered or table.over:
            raise TableError("covered" if seat.covered else "outdated")
        case _:
            _move(t, table, number, act, now)


def _move(t: Translator, table: Table, number: int, act: Act, now: float) -> None:
    seat = table.seats[number]
    amount = {"amount": act.fields.get("amount", "")[:_LONGEST_TEXT]} if act.name == "amount" else {}
    tap = Tap(act.name, act.value[:_LONGEST_TEXT], amount)
    if tap.name == "move":
        _check_speaker(table, number, tap.value)
    picks = tuple(earlier for earlier in seat.taps if not earlier.refused)
    picks = picks if len(picks) < _MOST_TAPS else ()
    _, refusal = _tapped(t, table, number, (*picks, tap))
    if table.playing.revision == table.revision:
        seat.taps = (*picks, tap._replace(refused=refusal is not None))
    else:
        table.moved(now)


def _check_speaker(table: Table, number: int, words: str) -> None:
    """The words follow the player's name, and must not make another player's name of it."""
    players = table.state.players
    with suppress(Refused):
        if ENGINES[table.terms.game].parse_action(f"{players[number]} {words}", players).seat != number:
            raise Denied("bad-request")


def _tapped(
    t: Translator, table: Table, number: int | None, taps: tuple[Tap, ...]
) -> tuple[TableScreen[Any], Refused | None]:
    screen = TABLE_SCREENS[table.terms.game](t, _ServersBots(table.playing), OwnSeat(number), {})
    for tap in taps:
        try:
            screen.handle(Act(tap.name, tap.value, tap.fields, str(table.revision)))
        except Refused as refusal:
            return screen, refusal
    return screen, None
