"""Score sheets as the browser stores them."""

import json
import zlib
from collections.abc import Mapping
from typing import Any

from tutor.engine import paston
from tutor.engine.paston.seating import SEATS
from tutor.engine.paston.sheet import Entry, Sheet
from tutor.entries import write_entry
from tutor.screens.score.notebook import Correction, Game, Notebook

STORAGE_KEY = "card-tutor.score"
UNREADABLE_KEY = "card-tutor.score.unreadable"
FORMAT = 2


def read_notebook(text: str) -> Notebook:
    """Raises `ValueError` for anything but sheets that add up."""
    try:
        stored = json.loads(text)
        return {1: _read_format_1, FORMAT: _read_format_2}[stored["format"]](stored)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not a score sheet") from error


def write_notebook(notebook: Notebook) -> str:
    stored = notebook._asdict() | {
        "game": notebook.game and _write_game(notebook.game),
        "before": notebook.before and _write_game(notebook.before),
        "past": [_write_game(game) for game in notebook.past],
        "correction": notebook.correction and notebook.correction._asdict(),
        # For the home page, which runs no engine.
        "over": bool(notebook.game and notebook.game.winner is not None),
    }
    return write_entry(FORMAT, stored)


def _read_format_2(stored: Mapping[str, Any]) -> Notebook:
    game, before = (_read_game(stored[name]) if stored[name] else None for name in ("game", "before"))
    opened = stored["correction"]
    correction = _read_correction(game, opened["place"], opened["form"]) if opened else None
    return Notebook(game, before, tuple(map(_read_game, stored["past"])), correction, _form(stored["setup"]))


def _read_format_1(stored: Mapping[str, Any]) -> Notebook:
    """It had one form for all purposes, and kept the last game only as `before`, until the next deal."""
    game, before = (_name_game(stored[name]) if stored[name] else None for name in ("sheet", "before"))
    past = (before,) if before and before.sheet.entries and not (game and game.sheet.entries) else ()
    if game is None:
        return Notebook(None, before, past, setup=_form(stored["form"]))
    if before and not past:
        before = before._replace(id=game.id)
    if correction := _read_correction(game, stored["editing"], stored["form"]):
        return Notebook(game, before, past, correction)
    return Notebook(game._replace(form=_form(stored["form"])), before, past)


def _name_game(sheet: Mapping[str, Any]) -> Game:
    return Game(format(zlib.crc32(ascii(sheet).encode()), "x"), _read_sheet(sheet))


def _read_correction(game: Game | None, place: object, form: Mapping[str, Any]) -> Correction | None:
    if game and isinstance(place, int) and 0 <= place < len(game.sheet.entries):
        return Correction(place, _form(form))
    return None


def _read_game(stored: Mapping[str, Any]) -> Game:
    written = _among(stored["written"], range(2**36))
    return Game(str(stored["id"]), _read_sheet(stored), written, _form(stored["form"]))


def _read_sheet(stored: Mapping[str, Any]) -> Sheet:
    opening = paston.start(stored["players"], paston.HouseRules.read(stored["rules"]))
    opener, entries = _among(stored["opener"], range(len(SEATS))), tuple(map(_read_deal, stored["deals"]))
    sheet = Sheet(opening.players, opening.rules, opener, entries)
    sheet.lines()
    return sheet


def _read_deal(deal: Mapping[str, Any]) -> Entry:
    seats = range(len(SEATS))
    return Entry(
        _among(deal["declarer"], seats),
        None if deal["contract"] is None else paston.parse_contract(deal["contract"]),
        tuple(sorted({_among(seat, seats) for seat in deal["whisters"]})),
        tuple(_among(deal["tricks"][seat], range(paston.TRICKS + 1)) for seat in seats),
    )


def _among(number: object, allowed: range) -> int:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"not in {allowed}")
    return number


def _form(fields: Mapping[str, Any]) -> dict[str, str]:
    return {name: str(text) for name, text in fields.items()}


def _write_game(game: Game) -> dict[str, Any]:
    sheet = game.sheet
    deals = [e._asdict() | {"contract": e.contract and e.contract.word} for e in sheet.entries]
    table = {"players": sheet.players, "rules": sheet.rules.changes(), "opener": sheet.opener}
    return {"id": game.id, "written": game.written, "form": game.form, **table, "deals": deals}
