"""A game as a file or a link. Both are plain records, with the seed and the seats alongside."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tutor.engine import Record, Refused, State, write_record
from tutor.engine.documents import decode, parse_toml
from tutor.engine.links import unpack_record
from tutor.engine.records import record_from_table
from tutor.engine.text import fold, parse_whole_number
from tutor.gameplay.dealer import Dealer, read_seed
from tutor.gameplay.match import Match
from tutor.present.html import Url
from tutor.present.language import Translator
from tutor.present.record_links import RECORD_FRAGMENT, record_link
from tutor.screens.play.seeds import new_seed

TOML = "application/toml"
# A comment, so that every reader of records takes the file.
_FILE_NOTE = re.compile(r"^# sandbox 1: seed=(\d{1,9}) seats=([a-z.]+)$", re.MULTILINE)
_LIVELY_NOTE = "# lively deals"


def file_note(match: Match[Any]) -> str:
    note = f"# sandbox 1: seed={match.dealer.seed} seats={'.'.join(match.seats)}\n"
    return note if match.dealer.lively_for is None else f"{note}{_LIVELY_NOTE}\n"


def write_file(match: Match[Any]) -> str:
    return file_note(match) + write_record(match.history.record())


def read_file(t: Translator, data: bytes) -> Match[State]:
    """A record or a worked example. Raises `Refused`."""
    table = parse_toml(data)
    if any(fold(key) in ("kind", "step") for key in table):
        record, title, comments = _read_example(t, data)
    else:
        record, title, comments = record_from_table(table), "", {}
    note = _FILE_NOTE.search(decode(data))
    match = Match.of_record(record, dealer_of(note[1] if note else ""), note[2].split(".") if note else ())
    match.title, match.comments, match.worth_keeping = title, comments, True
    if _LIVELY_NOTE in decode(data).splitlines():
        _enliven(match)
    return match


def write_link(match: Match[Any], url: Url) -> str:
    params = {"game": match.state.game, "seed": match.dealer.seed, "seats": ".".join(match.seats)}
    if match.dealer.lively_for is not None:
        params["shuffle"] = "lively"
    return record_link(url, match.history.record(), **params) or ""


def read_link(params: Mapping[str, str], fragment: str) -> Match[State] | None:
    """The game that an address carries, if it carries one. Raises `Refused`."""
    word = (
        fragment.removeprefix(RECORD_FRAGMENT)
        if fragment.startswith(RECORD_FRAGMENT)
        else params.get("record")
    )
    if word is None:
        return None
    record = unpack_record(word)
    if "upto" in params:
        count = parse_whole_number(params["upto"])
        if not 0 <= count <= len(record.actions):
            raise Refused(None, "mangled-link")
        record = replace(record, actions=record.actions[:count])
    own_seat = next((seat for seat in range(len(record.players)) if str(seat) == params.get("seat")), None)
    match = Match.of_record(
        record, dealer_of(params.get("seed", "")), params.get("seats", "").split("."), own_seat
    )
    if params.get("shuffle") == "lively":
        _enliven(match)
    return match


def _enliven(match: Match[Any]) -> None:
    if len(match.people) == 1:
        match.dealer.lively_for = match.people[0]


def dealer_of(seed: str) -> Dealer:
    """A position is whole without a readable seed; only the cards to come differ."""
    try:
        return Dealer(read_seed(seed))
    except Refused:
        return Dealer(new_seed())


def _read_example(t: Translator, data: bytes) -> tuple[Record, str, dict[int, str]]:
    # Imported late: most games never need the course's modules.
    from tutor.course.saving import read_example
    from tutor.present.lessons.checking import cause_of

    try:
        return read_example(data, t.lang)
    except Refused as refusal:
        raise Refused(None, "unreadable-example", cause=cause_of(t, refusal)) from None
