"""Forgiving reading of what people type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from tutor.engine.outcomes import Refused

MAX_DIGITS = 30
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"
_INVISIBLE = DIRECTION_MARKS + "\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f"
# NFKC converts neither these digits nor the Arabic letters.
_FOLDED = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩يىك−", "01234567890123456789ییک-", _INVISIBLE)
_WHOLE_NUMBER = re.compile(r"([+-]?)([0-9]+|[0-9]{1,3}(?:[,٬][0-9]{3})+)")
_EXCERPT_LENGTH = 60


def fold(text: str) -> str:
    """One spelling for text that differs only in case, spacing, digit set or invisible marks."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_FOLDED)
    return " ".join(text.casefold().split())


def excerpt(value: object) -> str:
    """Enough of a bad input to recognise it in a message, on one line."""
    if isinstance(value, int) and abs(value) >= 10**_EXCERPT_LENGTH:
        return "…"
    if isinstance(value, list | dict):
        return "[…]"
    text = " ".join(str(value)[: 4 * _EXCERPT_LENGTH].split())
    text = "".join(letter for letter in text if letter.isprintable() or letter == "\u200c")
    return text if len(text) <= _EXCERPT_LENGTH else text[:_EXCERPT_LENGTH] + "…"


def parse_whole_number(text: str) -> int:
    match = _WHOLE_NUMBER.fullmatch(fold(text))
    if not match:
        raise Refused(None, "not-a-number", text=excerpt(text))
    digits = match[2].replace(",", "").replace("٬", "")
    if len(digits) > MAX_DIGITS:
        raise Refused(None, "too-many-digits", limit=MAX_DIGITS)
    return int(match[1] + digits)


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word to suggest for a misspelt one."""
    return difflib.get_close_matches(excerpt(fold(word)), list(known), n=1, cutoff=0)[0]
