"""Which puzzle belongs to a date."""

from collections.abc import Iterable
from datetime import date
from zlib import crc32


def rotation(ids: Iterable[str]) -> list[str]:
    # Hashing mixes the grades, and unlike a shuffle gives the same order in every version of Python.
    return sorted(ids, key=lambda name: crc32(name.encode()))


def daily(ids: Iterable[str], day: date) -> str:
    """None comes back until all the others have had their day."""
    order = rotation(ids)
    return order[day.toordinal() % len(order)]
