"""The sandbox's entries in browser storage. docs/formats.md describes them."""

import json
from collections.abc import Mapping
from typing import Any

from tutor.engine import GAMES, Refused, State
from tutor.entries import parse_json, to_json
from tutor.gameplay.match import Match
from tutor.screens.play.stored_game import SEPARATOR, Loaded, StoredGame

SHELF_SIZE = 8
PACE_KEY, OPTIONS_KEY = "play.pace", "play.options"

# Older moves go to an entry of their own in blocks, so that a move rewrites only a short one.
_BLOCK = 200


class GameStore:
    """One game's entries. Changes collect in `pending` until a page takes them to the browser together."""

    def __init__(self, game: str, stored: Mapping[str, str], pending: dict[str, str | None]) -> None:
        self.game = game
        self._key = f"play.{game}"
        self._pending = pending
        self._head = stored.get(self._key) or ""
        self._past = stored.get(f"{self._key}.past") or ""
        self._past_moves: list[str] | None = None
        self._unreadable = ""
        shelf_text = stored.get(f"{self._key}.shelf")
        entries = parse_json(shelf_text)
        if not isinstance(entries, list):
            entries = [shelf_text.encode(errors="replace").decode()] if shelf_text else []
        games = [StoredGame.read(entry) for entry in entries]
        self.shelf = [game for game in games if game]
        # A merge can leave more than the usual number, and swapping games must not then drop one.
        self._room = max(SHELF_SIZE, len(self.shelf))
        # They may be a newer version's, or mendable by hand, so they stay where they are.
        self._unread_on_shelf = [entry for entry, game in zip(entries, games, strict=True) if not game]
        form = parse_json(stored.get(f"{self._key}.form"))
        fields = form.items() if isinstance(form, dict) else ()
        self.form: dict[str, str] = {name: text for name, text in fields if isinstance(text, str)}

    @property
    def has_game(self) -> bool:
        return bool(self._head)

    def load(self) -> Loaded:
        if not self._head:
            return Loaded(None)
        stored = self._current()
        loaded = stored.restore(self.game) if stored else Loaded(None, damaged=True)
        if loaded.damaged:
            self._unreadable = json.dumps([self._head, self._past])
        return loaded

    def save(self, match: Match[Any]) -> None:
        if self._unreadable:
            self._pending[f"{self._key}.unreadable"], self._unreadable = self._unreadable, ""
        sealed = max(0, len(match.stored_moves) // _BLOCK - 1) * _BLOCK
        if match.stored_moves[:sealed] != self._past_moves:
            self._past_moves = match.stored_moves[:sealed]
            past = "".join(move + SEPARATOR for move in self._past_moves)
            if past != self._past:
                self._past = past
                self._pending[f"{self._key}.past"] = past or None
        stored = StoredGame.of_match(match, sealed, self._past)
        if stored != StoredGame.read(parse_json(self._head)):
            self._head = self._pending[self._key] = to_json(stored._asdict())

    def shelve(self, match: Match[Any]) -> None:
        """On a full shelf the shortest game gives way, so dabbling never pushes out a long one."""
        stored = StoredGame.of_match(match)
        others = [other for other in self.shelf if not _holds(stored, other)]
        if len(others) == len(self.shelf) >= self._room:
            others.remove(min(reversed(others), key=lambda other: other.position))
        self._write_shelf([stored, *others])

    def unshelve(self, place: int) -> Match[State]:
        match, damaged = self.shelf[place].restore(self.game)
        if match is None:
            raise Refused(None, "stored-game-damaged")
        if not damaged:
            self._write_shelf(self.shelf[:place] + self.shelf[place + 1 :])
        return match

    def keep_form(self, fields: Mapping[str, str]) -> None:
        self.form = dict(fields)
        self._pending[f"{self._key}.form"] = json.dumps(self.form) if fields else None

    def merge(self, other: "GameStore") -> None:
        """Take in another browser's games. The one in progress stays so, and the shelf grows as needed."""
        ours, theirs = self._current(), other._current()
        arriving = [*([theirs] if theirs and theirs.worth_keeping else []), *other.shelf]
        if other._head and (
            not self._head or (theirs and theirs in arriving and ours and not ours.worth_keeping)
        ):
            self._pending |= {self._key: other._head, f"{self._key}.past": other._past or None}
            ours = theirs
        elif other._head and not theirs:
            other._unread_on_shelf.append([other._head, other._past])
        shelf = list(self.shelf)
        for game in arriving:
            if not any(kept and _holds(kept, game) for kept in (ours, *shelf)):
                shelf.append(game)
        unread = [entry for entry in other._unread_on_shelf if entry not in self._unread_on_shelf]
        if unread or shelf != self.shelf:
            self._unread_on_shelf += unread
            self._write_shelf(shelf)
        if other.form and not self.form:
            self.keep_form(other.form)

    def _current(self) -> StoredGame | None:
        stored = StoredGame.read(parse_json(self._head))
        return stored and stored.joined_to(self._past)

    def _write_shelf(self, shelf: list[StoredGame]) -> None:
        self.shelf = shelf
        entries = [*(game._asdict() for game in shelf), *self._unread_on_shelf]
        self._pending[f"{self._key}.shelf"] = to_json(entries) if entries else None


def merge_entries(ours: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str | None]:
    """What to write (None: remove) for our storage to have every game of both, each once."""
    changes: dict[str, str | None] = {}
    for game in GAMES:
        GameStore(game, ours, changes).merge(GameStore(game, theirs, {}))
    single = (PACE_KEY, OPTIONS_KEY, *(f"play.{game}.unreadable" for game in GAMES))
    return changes | {key: theirs[key] for key in single if key in theirs and key not in ours}


def _holds(game: StoredGame, other: StoredGame) -> bool:
    """Whether `game` is `other`, or the same game played further."""
    return (
        (game.players, game.rules, game.seed) == (other.players, other.rules, other.seed)
        and (game.moves + SEPARATOR).startswith(other.moves + SEPARATOR if other.moves else "")
        and other.title in ("", game.title)
        and other.comments.items() <= game.comments.items()
    )
