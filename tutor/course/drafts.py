"""A teacher's lessons as the browser stores them, with their history. docs/formats.md has the format."""

import re
import secrets
import zlib
from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from tutor.entries import read_entry, write_entry

FORMAT = 1
KEY_PREFIX = "studio."
MAX_CHANGES = 100
# In characters; the latest change is kept whatever its size.
_CHANGES_SIZE = 30_000
_KEY = re.compile(re.escape(KEY_PREFIX) + "([0-9a-f]{8})")


class Change(NamedTuple):
    """The way to a neighbouring version: `text` replaces this slice of the source."""

    start: int
    end: int
    text: str
    # That version's handles, if they differ.
    handles: list[int]
    # The handle of the step that was being worked on.
    at: int


class Draft(NamedTuple):
    id: str
    # The text of its course file.
    source: str
    # In seconds since 1970.
    saved: int = 0
    # One for each step; see `document.Part.handle`.
    handles: tuple[int, ...] = ()
    undo: tuple[Change, ...] = ()
    redo: tuple[Change, ...] = ()

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.id

    def edited(self, source: str, handles: tuple[int, ...], at: int, *, merge: bool = False) -> "Draft":
        """With `merge`, this edit and the one before it are undone together."""
        before = self.undone() if merge and self.undo else self
        after = self._replace(source=source, handles=handles, redo=())
        return after._replace(undo=_trimmed((*before.undo, after._way_to(before, at))))

    def undone(self) -> "Draft":
        earlier = self._after(self.undo[-1])
        way_back = earlier._way_to(self, self.undo[-1].at)
        return earlier._replace(undo=self.undo[:-1], redo=(*self.redo, way_back))

    def redone(self) -> "Draft":
        later = self._after(self.redo[-1])
        return later._replace(undo=(*self.undo, later._way_to(self, self.redo[-1].at)), redo=self.redo[:-1])

    def _after(self, change: Change) -> "Draft":
        source = self.source[: change.start] + change.text + self.source[change.end :]
        return self._replace(source=source, handles=tuple(change.handles) or self.handles)

    def _way_to(self, other: "Draft", at: int) -> Change:
        ours, theirs = self.source, other.source
        start = _shared_start(ours, theirs)
        tail = _shared_start(ours[start:][::-1], theirs[start:][::-1])
        handles = [] if other.handles == self.handles else list(other.handles)
        return Change(start, len(ours) - tail, theirs[start : len(theirs) - tail], handles, at)


def _shared_start(one: str, other: str) -> int:
    return bisect_left(range(min(len(one), len(other))), True, key=lambda n: one[: n + 1] != other[: n + 1])


def _trimmed(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    changes = changes[-MAX_CHANGES:]
    while sum(len(one.text) + 4 * len(one.handles) for one in changes[:-1]) > _CHANGES_SIZE:
        changes = changes[1:]
    return changes


def new_draft(source: str) -> Draft:
    return Draft(secrets.token_hex(4), source)


def write_draft(draft: Draft) -> str:
    fields = {name: value for name, value in draft._asdict().items() if name != "id"}
    return write_entry(FORMAT, fields)


def read_draft(key: str, text: str) -> Draft | None:
    """None for anything but a draft of this format. A damaged history costs only the history."""
    named, stored = _KEY.fullmatch(key), read_entry(FORMAT, text)
    match stored:
        case {"source": str(source), "saved": int(saved)} if named and 0 <= saved < 2**35:
            history = (_changes(stored.get(name)) for name in ("undo", "redo"))
            return Draft(named[1], source, saved, tuple(_numbers(stored.get("handles"))), *history)
    return None


def _numbers(stored: object) -> list[int]:
    return stored if isinstance(stored, list) and all(type(one) is int for one in stored) else []


def _changes(stored: object) -> tuple[Change, ...]:
    changes = []
    for one in stored if isinstance(stored, list) else ():
        match one:
            case [int(start), int(end), str(text), handles, int(at)]:
                changes.append(Change(start, end, text, _numbers(handles), at))
            case _:
                return ()
    return tuple(changes)


def stored_drafts(stored: Mapping[str, str]) -> list[Draft]:
    """The newest first."""
    drafts = (read_draft(key, text) for key, text in stored.items() if key.startswith(KEY_PREFIX))
    return sorted(filter(None, drafts), key=lambda draft: (-draft.saved, draft.id))


def merge_drafts(ours: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    """What to write for our storage to have every lesson of both. Two versions of one draft are both kept."""
    sources = {draft.source for draft in stored_drafts(ours)}
    added: dict[str, str] = {}
    for key, text in theirs.items():
        if (draft := read_draft(key, text)) is None:
            # It may be a newer version's.
            added |= {} if key in ours else {key: text}
        elif draft.source not in sources:
            sources.add(draft.source)
            while key in ours or key in added:
                key = f"{KEY_PREFIX}{zlib.crc32((key + draft.source).encode()):08x}"
            added[key] = text
    return added
