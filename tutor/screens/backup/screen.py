"""/backup: save everything to a file, or add a file's contents to what is here."""

from datetime import date
from typing import Literal

from tutor.present.html import render
from tutor.screens.backup.file import MAX_FILE_BYTES, BackupError, read_backup, write_backup
from tutor.screens.backup.kinds import KINDS, Entries, Kind
from tutor.screens.screen import Act, Download, Page, Visit

Outcome = Literal["added", "known", "partly-damaged", "damaged"]


class BackupScreen:
    def __init__(self, visit: Visit) -> None:
        self._t = visit.t
        self._stored = {key: text for kind in KINDS for key, text in kind.among(visit.stored).items()}
        self._changes: dict[str, str | None] = {}
        self._outcomes: dict[str, Outcome] = {}
        self._refusal = ""
        self._download: Download | None = None

    def handle(self, act: Act) -> None:
        self._outcomes, self._refusal, self._download = {}, "", None
        if act.name == "save":
            self._download = write_backup(self._stored, f"card-tutor-{date.today()}")
        elif act.name == "no-room":
            self._refusal = self._t("backup.no-room")
        elif act.name == "restore":
            try:
                theirs = read_backup(act.file or b"")
            except BackupError as error:
                self._refusal = self._t(f"backup.{error}", limit=MAX_FILE_BYTES >> 20)
            else:
                self._outcomes = {k.name: self._merge(k, k.among(theirs)) for k in KINDS if k.among(theirs)}
                self._refusal = "" if self._outcomes else self._t("backup.empty-file")

    def render(self) -> Page:
        t = self._t
        news = [
            (outcome, t(f"backup.{outcome}", kind=t(f"backup.{name}")))
            for name, outcome in self._outcomes.items()
        ]
        body = render(
            "backup/page.html",
            t,
            held=[kind for kind in KINDS if kind.among(self._stored)],
            news=news,
            refusal=self._refusal,
        )
        return Page(
            t("backup.title"),
            body,
            ("backup",),
            store=dict(self._changes),
            announce=" ".join(line for _, line in news),
            download=self._download,
            description=t("backup.lead"),
            when_full="no-room",
        )

    def _merge(self, kind: Kind, theirs: Entries) -> Outcome:
        try:
            merged = kind.merge(kind.among(self._stored), theirs)
        except (ValueError, RecursionError):
            return "damaged"
        changes = {key: text for key, text in merged.items() if text != self._stored.get(key)}
        self._stored = {key: text for key, text in (self._stored | changes).items() if text is not None}
        self._changes |= changes
        if not all(map(kind.is_readable, theirs.values())):
            return "partly-damaged"
        return "added" if changes else "known"
