"""The kinds of thing that a browser stores, and how two browsers' copies become one."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tutor.classroom.homework import saved as homework
from tutor.course import drafts
from tutor.course.progress import KEY_PREFIX, is_progress, merge_progress
from tutor.online.credentials import read_secrets, write_secrets
from tutor.screens.play.storage import merge_entries
from tutor.screens.score.saving import STORAGE_KEY, UNREADABLE_KEY, read_notebook, write_notebook
from tutor.training.merging import merge_training

Entries = Mapping[str, str]
# Given our entries of a kind and theirs, it gives those to write. It may raise `ValueError`.
Merge = Callable[[Entries, Entries], Mapping[str, str | None]]


class Kind(NamedTuple):
    """`prefix` starts the keys that it is stored under. Whoever has a `secret` one can act as its owner."""

    name: str
    prefix: str
    merge: Merge
    icon: str
    secret: bool = False
    # For a kind whose `merge` passes over a damaged entry.
    is_readable: Callable[[str], bool] = lambda _: True

    def among(self, entries: Entries) -> dict[str, str]:
        return {key: text for key, text in entries.items() if key.startswith(self.prefix)}


def key_by_key(merge: Callable[[str | None, str], str | None]) -> Merge:
    return lambda ours, theirs: {key: merge(ours.get(key), text) for key, text in theirs.items()}


def _merge_sheets(ours: Entries, theirs: Entries) -> Entries:
    if STORAGE_KEY not in theirs:
        return {}
    other = read_notebook(theirs[STORAGE_KEY])
    if STORAGE_KEY not in ours:
        return {STORAGE_KEY: theirs[STORAGE_KEY]}
    try:
        own = read_notebook(ours[STORAGE_KEY])
    except ValueError:
        return {STORAGE_KEY: theirs[STORAGE_KEY], UNREADABLE_KEY: ours[STORAGE_KEY]}
    merged = own.merged(other)
    return {} if merged == own else {STORAGE_KEY: write_notebook(merged)}


def _merge_secrets(ours: str | None, theirs: str) -> str:
    """Where both have a secret for one room, ours stays: it is who this browser is there."""
    other = read_secrets(theirs)
    try:
        own = read_secrets(ours or "")
    except ValueError:
        return theirs
    if ours and other.keys() <= own.keys():
        return ours
    return write_secrets(other | own)


KINDS = (
    Kind("progress", KEY_PREFIX, key_by_key(merge_progress), "nav-learn", is_readable=is_progress),
    Kind("training", "train.", merge_training, "nav-train"),
    Kind("games", "play.", merge_entries, "nav-play"),
    Kind("sheets", STORAGE_KEY, _merge_sheets, "nav-score"),
    Kind("drafts", drafts.KEY_PREFIX, drafts.merge_drafts, "edit"),
    Kind("homework", homework.KEY_PREFIX, key_by_key(homework.merge_homework), "nav-homework"),
    Kind("rooms", "classroom.", key_by_key(_merge_secrets), "nav-classroom", secret=True),
    Kind("seats", "tables.", key_by_key(_merge_secrets), "nav-table", secret=True),
)
