"""A record or a lesson as a word that fits in an address: a version, a dot, and its compressed TOML."""

import base64
import zlib

from tutor.engine.documents import MAX_BYTES, MAX_MEBIBYTES
from tutor.engine.outcomes import Refused
from tutor.engine.records import Record, read_record, write_record
from tutor.engine.text import trim_link

_PREFIX = "1."


def pack_record(record: Record) -> str:
    return pack_file(write_record(record))


def unpack_record(word: str) -> Record:
    return read_record(unpack_file(word))


def pack_file(text: str) -> str:
    return _PREFIX + deflate(text.encode())


def unpack_file(word: str) -> bytes:
    word = trim_link(word)
    if not word.startswith(_PREFIX) or len(word) > 2 * MAX_BYTES:
        raise Refused(None, "mangled-link")
    try:
        return inflate(word[len(_PREFIX) :], MAX_BYTES)
    except OverflowError:
        raise Refused(None, "file-too-large", limit=MAX_MEBIBYTES) from None
    except ValueError:
        raise Refused(None, "mangled-link") from None


def deflate(data: bytes, level: int = zlib.Z_DEFAULT_COMPRESSION, dictionary: bytes = b"") -> str:
    deflater = zlib.compressobj(level, zdict=dictionary) if dictionary else zlib.compressobj(level)
    return base64.urlsafe_b64encode(deflater.compress(data) + deflater.flush()).decode().rstrip("=")


def inflate(text: str, most: int, dictionary: bytes = b"") -> bytes:
    """Raises `ValueError` if it is damaged or cut short, and `OverflowError` past `most` bytes."""
    inflater = zlib.decompressobj(zdict=dictionary)
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), most + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    if len(data) > most:
        raise OverflowError
    if not inflater.eof:
        raise ValueError("cut short")
    return data
