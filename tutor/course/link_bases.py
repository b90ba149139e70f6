"""Frozen copies of the built-in lessons, so that a link need only carry what a teacher changed.

Links name these texts for ever, whatever becomes of the lessons. The file is therefore only added to.
"""

import gzip
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

FILE = Path(__file__).parent / "data" / "link-bases.gz"
_END = b"\0"


@cache
def bases() -> dict[int, bytes]:
    """By Adler-32, as zlib names a dictionary; the oldest first. In a browser it may raise `OSError`."""
    return {zlib.adler32(text): text for text in gzip.decompress(FILE.read_bytes()).split(_END)[:-1]}


def closest_base(text: bytes) -> bytes:
    words = set(text.split())
    return max(bases().values(), key=lambda base: sum(map(len, words.intersection(base.split()))))


def add_bases(texts: Iterable[bytes]) -> None:
    new = list(texts)
    if len({*bases(), *map(zlib.adler32, new)}) < len(bases()) + len(new):
        raise ValueError("two bases would have the same checksum")
    with FILE.open("ab") as file:
        file.write(gzip.compress(b"".join(text + _END for text in new), mtime=0))
    bases.cache_clear()
