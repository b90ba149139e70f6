"""The SQLite file that holds rooms and tables: where it is, its migrations, and its transactions."""

import logging
import os
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

from tutor.online.errors import Denied, StoreError

T = TypeVar("T")

# The file numbered N takes a database from version N - 1 to N. A released one is never edited.
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
SCHEMA_VERSION = len(MIGRATIONS)
# One thread makes every change: each sees the one before, and the event loop never waits for the disk.
WRITER = ThreadPoolExecutor(1, "database")

_log = logging.getLogger(__name__)
# Pages send again by themselves, so nobody waits long for a lock that another program holds.
_LOCK_WAIT_MS = 250
_REOPEN_SECONDS = 1
_CAUSES = {
    sqlite3.SQLITE_BUSY: "store-locked",
    sqlite3.SQLITE_LOCKED: "store-locked",
    sqlite3.SQLITE_PROTOCOL: "store-locked",
    sqlite3.SQLITE_FULL: "store-full",
    sqlite3.SQLITE_IOERR: "store-failed",
    sqlite3.SQLITE_NOMEM: "store-failed",
    sqlite3.SQLITE_CANTOPEN: "store-unwritable",
    sqlite3.SQLITE_READONLY: "store-unwritable",
    sqlite3.SQLITE_PERM: "store-unwritable",
}


def default_path() -> Path:
    return _path_in(os.environ.get("CARD_TUTOR_DATA"))


@lru_cache(maxsize=1)
def _path_in(folder: str | None) -> Path:
    """It is asked for with every page that is pushed."""
    return Path(folder or user_data_path("card-tutor", appauthor=False)) / "rooms.sqlite3"


class Database:
    """One connection writes and one reads, so that a page is never drawn behind a wait for the disk.

    Every fault of the file is raised as a `StoreError`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._write_lock = threading.RLock()
        self._read_lock = threading.Lock()
        self._writing_thread: int | None = None
        self._log_holds_erased = False
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        with self._explaining(), ExitStack() as on_failure:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = _connect(path)
            on_failure.callback(self._writer.close)
            self._migrate()
            self._file = path.stat()
            self._reader = _connect(path)
            on_failure.pop_all()

    def _version(self) -> int:
        return int(self._writer.execute("PRAGMA user_version").fetchone()[0])

    def _migrate(self) -> None:
        # The version is read before anything is written: a newer file must be left as it is.
        if self._version() > SCHEMA_VERSION:
            raise StoreError("store-too-new", file=self.path.name)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self._writer.execute(f"PRAGMA {pragma}")
        if self._version() < SCHEMA_VERSION:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for migration in MIGRATIONS[self._version() :]:
                    for statement in _statements(migration.read_text(encoding="utf-8")):
                        self._writer.execute(statement)
                self._writer.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def in_place(self) -> bool:
        """An open file can be deleted or replaced, and would go on taking writes that nobody can read."""
        try:
            return os.path.samestat(self.path.stat(), self._file)
        except OSError:
            return False

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of a change or none of it, on the disk by the time the outermost block ends."""
        nested = self._writing_thread == threading.get_ident()
        with self._write_lock, self._explaining(), self._savepoint() if nested else self._outermost():
            yield self._writer

    @contextmanager
    def _outermost(self) -> Iterator[None]:
        try:
            self._writer.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            # Otherwise a whole class would wait for the same lock, one after another.
            self._writer.execute("PRAGMA busy_timeout = 0")
            raise
        self._writing_thread = threading.get_ident()
        try:
            with self._writer:
                self._writer.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")
                yield
        finally:
            self._writing_thread = None
        if not self.in_place():
            raise StoreError("store-gone", file=self.path.name)
        if self._log_holds_erased:
            # A busy log is emptied after a later transaction.
            self._log_holds_erased = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        self._writer.execute("SAVEPOINT part")
        try:
            yield
        except BaseException:
            # A full disk has rolled everything back already.
            if self._writer.in_transaction:
                self._writer.execute("ROLLBACK TO part")
            raise
        finally:
            if self._writer.in_transaction:
                self._writer.execute("RELEASE part")

    def submit(self, work: Callable[[], T]) -> "Future[T]":
        """Do it on the writer's thread. Work that has queued up shares one commit, and one wait for the disk.

        The answer comes after that commit. `work` makes its changes in a `transaction` of its own.
        """
        future: Future[T] = Future()
        self._waiting.append((work, future))
        WRITER.submit(self._commit_waiting)
        return future

    def _commit_waiting(self) -> None:
        queued = [self._waiting.popleft() for _ in range(len(self._waiting))]
        batch = [(work, future) for work, future in queued if future.set_running_or_notify_cancel()]
        if not batch:
            return
        answers: list[Callable[[], None]] = []
        try:
            with self.transaction():
                for work, future in batch:
                    try:
                        answers.append(partial(future.set_result, work()))
                    except StoreError:
                        raise
                    except Exception as error:
                        answers.append(partial(future.set_exception, error))
        except Exception as error:
            answers = [partial(future.set_exception, error) for _, future in batch]
        for answer in answers:
            answer()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """What has been committed; inside a transaction, its own changes too."""
        try:
            if self._writing_thread == threading.get_ident():
                return self._writer.execute(query, values).fetchall()
            with self._read_lock:
                return self._reader.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explained(error) from error

    def erase_log(self) -> None:
        """Call it in a transaction that deletes: rows linger in the write-ahead log until it is emptied."""
        self._log_holds_erased = True

    @contextmanager
    def diagnosing(self) -> Iterator[None]:
        """Around work on stored data, so that it raises only `Denied`: a garbled value can fail anywhere."""
        try:
            yield
        except Denied:
            raise
        except Exception as error:
            if self.rows("PRAGMA integrity_check(1)")[0][0] != "ok":
                raise StoreError("store-damaged", file=self.path.name) from error
            _log.exception("A request failed")
            raise Denied("fault") from error

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            raise self._explained(error) from error

    def _explained(self, error: Exception) -> StoreError:
        if isinstance(error, OSError):
            cause = "store-unwritable"
        elif isinstance(error, sqlite3.ProgrammingError) and not self.in_place():
            cause = "store-gone"
        else:
            # The low byte is the primary result code.
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "store-damaged")
        return StoreError(cause, file=self.path.name)

    def close(self) -> None:
        with self._write_lock, self._read_lock:
            self._reader.close()
            self._writer.close()


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, _LOCK_WAIT_MS / 1000, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit first, and a migration must happen whole or not at all."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


_opened: dict[Path, Database] = {}
_failures: dict[Path, tuple[float, StoreError]] = {}
_opening = threading.Lock()


def opened_database() -> Database | None:
    """The one in the user's data folder, if it can be had without waiting."""
    database = _opened.get(default_path())
    return database if database and database.in_place() else None


def open_database() -> Database:
    """Its file is made on first use, and again if it was moved away. Keep this off the event loop."""
    path = default_path()
    with _opening:
        if database := opened_database():
            return database
        if path in _opened:
            _opened.pop(path).close()
        retry_at, failure = _failures.get(path, (0, None))
        if failure and time.monotonic() < retry_at:
            raise StoreError(failure.code, **failure.facts)
        try:
            _opened[path] = Database(path)
        except StoreError as error:
            _failures[path] = time.monotonic() + _REOPEN_SECONDS, error
            raise
        return _opened[path]
