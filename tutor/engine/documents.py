"""Reading TOML as people's editors really save it. Records and courses share this."""

import codecs
import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from tutor.engine.outcomes import Refused
from tutor.engine.text import DIRECTION_MARKS, MAX_DIGITS, excerpt, fold, nearest

MAX_MEBIBYTES = 2
MAX_BYTES = MAX_MEBIBYTES * 1024 * 1024

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_MARKS = str.maketrans("\u00a0", " ", DIRECTION_MARKS + "\u200b")
_ERROR_PLACE = re.compile(r"line (\d+), column (\d+)\)$")
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?|'
    r"'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_ENDLESS_KEY = re.compile(r"(?:\.[^.=,\n]*+){24}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_MAX_KEYS = 100_000


def decode(data: bytes | str) -> str:
    """The text of a file, with plain line ends and no byte-order mark."""
    size = len(data) if isinstance(data, bytes) else len(data.encode(errors="replace"))
    if size > MAX_BYTES:
        raise Refused(None, "file-too-large", limit=MAX_MEBIBYTES)
    try:
        text = (data if isinstance(data, bytes) else data.encode()).decode(_encoding(data))
    except UnicodeError:
        raise Refused(None, "not-text") from None
    if "\0" in text:
        raise Refused(None, "not-text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes | str) -> str:
    if isinstance(data, str):
        return "utf-8"
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def parse_toml(data: bytes | str) -> dict[str, Any]:
    text = decode(data)
    if not text.strip():
        raise Refused(None, "empty-file")
    check_structure(text)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Right-to-left editors scatter marks between the values too.
            text = text.translate(_STRAY_MARKS)
            return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _diagnose(text, str(error)) from None
    except RecursionError:
        raise Refused(None, "nested-too-deep") from None
    except ValueError:
        raise Refused(None, "too-many-digits", limit=MAX_DIGITS) from None


def check_structure(text: str) -> None:
    """tomllib takes a kilobyte for each key or table, and quadratic time for a dotted key."""
    structure = _STRING_OR_COMMENT.sub("", text)
    if _ENDLESS_KEY.search(structure):
        raise Refused(None, "nested-too-deep")
    if sum(map(structure.count, ".=[{")) > _MAX_KEYS:
        raise Refused(None, "too-many-keys", limit=_MAX_KEYS)


def _diagnose(text: str, complaint: str) -> Refused:
    place = _ERROR_PLACE.search(complaint)
    lines = text.rstrip("\n").split("\n")
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    culprit = line[int(place[2]) - 1 :][:1] if place else ""
    if culprit.isdecimal() and not culprit.isascii():
        code = "toml-digits"
    elif culprit in ("،", "٬"):
        code = "toml-comma"
    elif (culprit and culprit in "“”„‘’«»") or (not culprit and re.search("[“”]", line)):
        code = "toml-quotes"
    elif complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        code = "toml-repeated"
    else:
        code = "toml-syntax" if place else "toml-cut-short"
    return Refused(None, code, text=excerpt(line)).at(line=number)


def known_keys(table: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The table with folded keys; an unknown one is refused with the nearest known."""
    folded = {}
    for key, value in table.items():
        name = fold(key)
        if name not in known:
            raise Refused(None, "unknown-key", text=excerpt(key), nearest=nearest(key, known))
        if name in folded:
            raise Refused(None, "repeated-key", text=name)
        folded[name] = value
    return folded


def toml_string(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", escaped) + '"'
