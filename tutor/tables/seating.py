"""Sitting down, starting, and taking a seat to another browser. Each function changes a fork."""

import hmac
import re
import secrets

from tutor.engine import Refused
from tutor.engine.players import check_names
from tutor.engine.text import fold, name_key
from tutor.online.nicknames import clean_nickname
from tutor.present.language import translator
from tutor.present.players import NAME_COUNT, default_names
from tutor.tables.limits import MOVE_CODE_DIGITS, TableError
from tutor.tables.packs import Pack
from tutor.tables.table import Seat, Table


def sit(table: Table, key: str, typed_nickname: str) -> None:
    if table.seat_of(key) is not None:
        return
    if table.match or len(table.seats) == table.terms.seats:
        raise TableError("started" if table.match else "full")
    nickname = clean_nickname(typed_nickname)
    if not is_free(table, nickname):
        raise TableError("nickname-taken", nickname=nickname)
    table.seats.append(Seat(nickname, key, wants_hints=table.terms.hints))


def is_free(table: Table, name: str) -> bool:
    """Whether a record could tell this name from the others, and from its own words."""
    try:
        check_names([*(seat.name for seat in table.seats), name])
    except Refused:
        return False
    return all(name_key(seat.name) != name_key(name) for seat in table.seats)


def bot_seat(table: Table) -> Seat:
    # The first name is the one that the sandbox gives its learner.
    first, *others = default_names(translator(table.terms.lang), NAME_COUNT)
    return Seat(next(name for name in (*others, first, "Bot") if is_free(table, name)))


def start(table: Table, now: float) -> None:
    """Bots fill the empty seats, and a lot decides who goes first."""
    while len(table.seats) < table.terms.seats:
        table.seats.append(bot_seat(table))
    first = secrets.randbelow(len(table.seats))
    table.seats = table.seats[first:] + table.seats[:first]
    table.restore(())
    table.turn_over(now)
    if table.mover is None:
        table.deal(now)


def clear_for_rematch(table: Table, now: float) -> None:
    """Back to before the start, where watchers can take the bots' seats."""
    table.seats = [seat for seat in table.seats if seat.key]
    for seat in table.seats:
        seat.covered = False
    table.packs = [Pack.of(table.game.shuffle(table.terms.opening()))]
    table.match, table.spent, table.games_done = None, 0, table.games_done + 1
    table.turn_over(now)


def new_move_code() -> str:
    return f"{secrets.randbelow(10**MOVE_CODE_DIGITS):0{MOVE_CODE_DIGITS}}"


def claim(table: Table, key: str, typed_code: str) -> bool:
    """Move the seat with this code to another browser. The code works once, and the old secret no more."""
    code, own = re.sub(r"[^0-9]", "", fold(typed_code)), table.seat_of(key)
    seat = next((one for one in table.seats if code and hmac.compare_digest(one.move_code, code)), None)
    if own is not None:
        if seat and seat is not table.seats[own]:
            raise TableError("seated-already")
        return True
    if seat:
        seat.former_key, seat.key, seat.move_code = seat.key, key, ""
    return seat is not None
