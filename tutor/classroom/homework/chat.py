"""A chat as apps export or copy it, turned into lines that know their sender."""

import codecs
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import islice
from typing import NamedTuple, TypeVar

from tutor.classroom.homework.hand_in import MARKER
from tutor.engine.text import DIRECTION_MARKS, clean_name

T = TypeVar("T")

MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_CHARACTERS = 8 * 1024 * 1024
MAX_LINES = 100_000

_UNMARKED = dict.fromkeys(map(ord, DIRECTION_MARKS + "\0"))
# \d takes Persian and Arabic digits too.
_STAMP = r"[^][()]{0,40}?\d{1,2}[:.٫]\d\d[^][()]{0,30}?"
_DATE = r"\d{1,4}[/.-]\s?\d{1,2}[/.-]\s?\d{1,4}"
_STAMPED = tuple(
    re.compile(rf"\s*(?:> )?{shape}\s*(?P<text>.*)")
    for shape in (
        # WhatsApp on an iPhone or the web, and newer Telegram: [date, time] Name: text
        rf"\[{_STAMP}\]\s*(?P<sender>[^:]{{1,80}}):",
        # WhatsApp on Android, where its own notices have no name: date, time - Name: text
        rf"{_DATE}{_STAMP}\s[-–]\s(?:(?P<sender>[^:]{{1,80}}):)?",
        # Telegram, Eitaa and Bale: Name, [date time]
        rf"(?P<sender>[^][]{{1,80}}?)[,،]?\s*[\[(]{_STAMP}[\])]:?",
    )
)
# Those three on a phone copy only the name.
_UNSTAMPED = (re.compile(r"(?:> )?(?P<sender>[^:]{1,60}):\s*$(?P<text>)"),)
_CODE_LIKE = re.compile(MARKER + r"|[\dA-V]{16}")
_TEXT_FILES = (".txt", ".json", ".html")


class BadExport(ValueError):
    """Its text is the last part of a catalogue key."""


class Line(NamedTuple):
    """`message` counts the chat's messages. `sender` is empty where the chat does not say."""

    message: int
    sender: str
    text: str


def read_export(content: bytes) -> list[Line]:
    """The lines of an exported file. WhatsApp puts its text in a zip."""
    if len(content) > MAX_FILE_BYTES:
        raise BadExport("large-file")
    texts = [_decoded(one) for one in (_unzipped(content) if content.startswith(b"PK\3\4") else [content])]
    if not texts or any("\0" in text and MARKER not in text for text in texts):
        raise BadExport("not-a-chat")
    return _lines(message for text in texts for message in _messages(text))


def read_chat(text: str) -> list[Line]:
    if len(text) > MAX_CHARACTERS:
        raise BadExport("large-file")
    return _lines(_messages(text))


def _unzipped(content: bytes) -> list[bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files = [one for one in archive.infolist() if _holds_text(one.filename)]
            if sum(one.file_size for one in files) > MAX_CHARACTERS:
                raise BadExport("large-file")
            return [archive.read(one) for one in files]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise BadExport("not-a-chat") from None


def _holds_text(name: str) -> bool:
    """A Mac that zips a folder adds a binary namesake of each file."""
    return name.lower().endswith(_TEXT_FILES) and not name.startswith("__MACOSX/")


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    for encoding in ("utf-16-le", "utf-16-be"):
        if content.find(MARKER.encode(encoding)) % 2 == 0:
            return content.decode(encoding, errors="replace")
    # A hand-in is plain ASCII, so an unknown encoding spoils only the senders' names.
    return content.decode("utf-8-sig", errors="replace")


def _lines(messages: Iterable[tuple[str, str]]) -> list[Line]:
    lines = (
        Line(number, clean_name(sender), line.strip())
        for number, (sender, text) in enumerate(messages, 1)
        for line in text.translate(_UNMARKED).splitlines()
        if line.strip()
    )
    return _bounded(lines)


def _bounded(lines: Iterable[T]) -> list[T]:
    kept = list(islice(lines, MAX_LINES + 1))
    if len(kept) > MAX_LINES:
        raise BadExport("large-file")
    return kept


def _messages(text: str) -> Iterable[tuple[str, str]]:
    """The sender and the text of each."""
    text = text.encode(errors="replace").decode().translate(_UNMARKED).lstrip()
    if text.startswith("{") and (found := _from_json(text)):
        return found
    if text.startswith("<") and (found := _TelegramPage(text).messages):
        return found
    return _from_text(_bounded(filter(None, text.splitlines())))


def _from_text(lines: list[str]) -> Iterator[tuple[str, str]]:
    headers = [_header(line, _STAMPED) for line in lines]
    if not any(headers):
        headers = [_header(line, _UNSTAMPED) for line in lines]
    sender = ""
    said: list[str] = []
    for line, header in zip(lines, headers, strict=True):
        if header:
            yield sender, "\n".join(said)
            sender, said = header["sender"] or "", []
        said.append(header["text"] if header else line)
    yield sender, "\n".join(said)


def _header(line: str, shapes: Iterable[re.Pattern[str]]) -> re.Match[str] | None:
    matches = filter(None, (shape.match(line) for shape in shapes))
    return next((match for match in matches if not _CODE_LIKE.search(line, 0, match.start("text"))), None)


def _from_json(text: str) -> list[tuple[str, str]]:
    """Telegram's export, in which formatted text is a list of pieces."""
    try:
        return [
            (
                str(message.get("from") or ""),
                "".join(piece if isinstance(piece, str) else piece["text"] for piece in message["text"]),
            )
            for message in json.loads(text)["messages"]
            if message.get("text")
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return []


class _TelegramPage(HTMLParser):
    """Telegram's export as a web page. It names a sender only when that changes."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.messages: list[tuple[str, str]] = []
        self._sender, self._inside = "", ""
        self._said: list[str] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._said.append("\n")
        elif tag == "div":
            self._inside, self._said = dict(attrs).get("class") or "", []

    def handle_data(self, data: str) -> None:
        self._said.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag != "div":
            return
        if self._inside == "from_name":
            self._sender = "".join(self._said)
        elif self._inside == "text":
            self.messages.append((self._sender, "".join(self._said)))
        self._inside = ""
