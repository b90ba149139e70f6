"""A lesson packed into a word that fits in an address."""

import base64
import re
from contextlib import suppress
from typing import Any

from tutor.course.differences import difference, restored
from tutor.course.document import read_document, write_document
from tutor.course.link_bases import bases, closest_base
from tutor.course.problems import fault
from tutor.engine.documents import MAX_BYTES, MAX_MEBIBYTES, decode
from tutor.engine.links import deflate, inflate, pack_file, unpack_file
from tutor.engine.text import trim_link

_SHORT = "2."
_NEWER = re.compile(r"[3-9]\.")
_TEACHERS_OWN = ("notes", "plan_words", "plan_minutes")
_TEXTS = ("title", "summary", "text", "hint", "done", "retry", "labels", "options", "replies")


def pack_lesson(source: str) -> str:
    """All of it, for a site of any release."""
    return pack_file(source)


def short_word(source: str) -> str:
    """Its difference from a frozen lesson, if that is shorter and those are at hand."""
    text, words = source.encode(), [pack_lesson(source)]
    with suppress(OSError):
        base = closest_base(text)
        words.append(_SHORT + deflate(difference(text, base), 9, base))
    return min(words, key=len)


def unpack_lesson(word: str) -> str:
    """The text of the lesson's file. Raises `Refused`."""
    word = trim_link(word)
    if _NEWER.match(word):
        raise fault("newer-link")
    if not word.startswith(_SHORT) or len(word) > 2 * MAX_BYTES:
        return decode(unpack_file(word))
    packed = word.removeprefix(_SHORT)
    try:
        if base := bases().get(_base_named(packed)):
            return decode(restored(inflate(packed, MAX_BYTES, base), base, MAX_BYTES))
    except OverflowError:
        raise fault("file-too-large", limit=MAX_MEBIBYTES) from None
    except OSError:
        raise fault("link-not-loaded") from None
    except ValueError:
        raise fault("mangled-link") from None
    raise fault("newer-link")


def _base_named(packed: str) -> int:
    """zlib's header has two bytes of flags, and then the checksum of its dictionary."""
    header = base64.urlsafe_b64decode(packed[:8])
    if len(header) < 6 or int.from_bytes(header[:2]) % 31 or not header[1] & 0x20:
        raise ValueError("no dictionary")
    return int.from_bytes(header[2:])


def for_sharing(source: str, lang: str | None = None, *, to_students: bool = False) -> str:
    """Without its author's comments and, given a language, without the others where a text has that one."""
    document = read_document(source)
    for part in document.parts:
        part.comments = {}
        if to_students:
            part.drop(*_TEACHERS_OWN)
        for key in _TEXTS:
            # An `answer` may name an option by its words in any language.
            by_words = key == "options" and not all(map(str.isdigit, part.words("answer")))
            if lang and key in part.values and not by_words:
                part.values[key] = _only(lang, part.values[key])
    return write_document(document)


def _only(lang: str, text: Any) -> Any:
    if isinstance(text, list):
        return [_only(lang, one) for one in text]
    return {lang: text[lang]} if isinstance(text, dict) and str(text.get(lang, "")).strip() else text
