"""The SQLite file that holds the rooms: where it is, its schema, and its transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from tutor.classroom.limits import RoomError

SCHEMA_VERSION = 1
_SCHEMA = """
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    key_hash TEXT NOT NULL,
    lesson TEXT NOT NULL,
    edition TEXT NOT NULL,
    own_pace INTEGER NOT NULL DEFAULT 0,
    step INTEGER NOT NULL,
    locked INTEGER NOT NULL DEFAULT 0,
    touched REAL NOT NULL
);
CREATE TABLE reveals (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    step INTEGER NOT NULL,
    PRIMARY KEY (room, step)
);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL,
    nickname TEXT NOT NULL,
    folded TEXT NOT NULL,
    step INTEGER NOT NULL,
    step_since REAL NOT NULL,
    UNIQUE (room, token_hash),
    UNIQUE (room, folded)
);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    step INTEGER NOT NULL,
    choice TEXT NOT NULL,
    marked INTEGER NOT NULL,
    given REAL NOT NULL,
    UNIQUE (student, step, choice)
);
CREATE TABLE tallies (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    step INTEGER NOT NULL,
    student INTEGER REFERENCES students ON DELETE CASCADE,
    source TEXT NOT NULL,
    entry TEXT NOT NULL,
    matched INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    cards TEXT NOT NULL,
    UNIQUE (room, step, source, entry)
);
CREATE INDEX tallies_by_student ON tallies (student, step)
"""


def default_path() -> Path:
    folder = os.environ.get("CARD_TUTOR_DATA") or user_data_path("card-tutor", appauthor=False)
    return Path(folder) / "rooms.sqlite3"


class Database:
    """One connection writes and one reads, so that a page is never drawn behind a wait for the disk."""

    def __init__(self, path: Path) -> None:
        self._write_lock = threading.Lock()
        self._read_lock = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = _connect(path)
            try:
                self._prepare(path)
            except BaseException:
                self._writer.close()
                raise
            self._reader = _connect(path)
        except (OSError, sqlite3.Error) as error:
            raise RoomError("store-unreadable", file=path.name) from error

    def _prepare(self, path: Path) -> None:
        # The version is read before anything is written: a newer file must be left as it is.
        if self._writer.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
            raise RoomError("store-too-new", file=path.name)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self._writer.execute(f"PRAGMA {pragma}")
        with self.transaction() as connection:
            if connection.execute("PRAGMA user_version").fetchone()[0] == 0:
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of a change or none of it, on the disk by the time the block ends."""
        with self._write_lock, self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            yield self._writer

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """What has been committed. Inside a transaction, that is the state before it."""
        with self._read_lock:
            return self._reader.execute(query, values).fetchall()

    def erase_log(self) -> None:
        """Deleted rows linger in the write-ahead log until it is emptied."""
        with self._write_lock:
            self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._reader.close()
        self._writer.close()


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection
