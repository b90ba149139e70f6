"""A text as its difference from another. The line `@12+30` stands for 30 of the base's lines, after 12."""

import re
from collections import defaultdict

_COPY = re.compile(rb"@([0-9]{1,6})\+([0-9]{1,6})")
# Compression does better with a shorter run.
_SHORTEST_COPY = 400


def difference(text: bytes, base: bytes) -> bytes:
    lines, known = text.split(b"\n"), base.split(b"\n")
    places = defaultdict(list)
    for place, line in enumerate(known):
        places[line].append(place)
    written, at = [], 0
    while at < len(lines):
        runs = ((_run(lines, at, known, start), start) for start in places.get(lines[at], ()))
        count, start = max(runs, default=(0, 0))
        if sum(map(len, lines[at : at + count])) >= _SHORTEST_COPY:
            written.append(b"@%d+%d" % (start, count))
            at += count
        else:
            written.append(b"@" + lines[at] if lines[at].startswith(b"@") else lines[at])
            at += 1
    return b"\n".join(written)


def _run(lines: list[bytes], at: int, known: list[bytes], start: int) -> int:
    count, most = 0, min(len(lines) - at, len(known) - start)
    while count < most and lines[at + count] == known[start + count]:
        count += 1
    return count


def restored(written: bytes, base: bytes, most: int) -> bytes:
    """Raises `OverflowError` past `most` bytes."""
    known, pieces, size = base.split(b"\n"), [], -1
    for line in written.split(b"\n"):
        if copy := _COPY.fullmatch(line):
            pieces.append(b"\n".join(known[int(copy[1]) : int(copy[1]) + int(copy[2])]))
        else:
            pieces.append(line.removeprefix(b"@"))
        size += len(pieces[-1]) + 1
        if size > most:
            raise OverflowError
    return b"\n".join(pieces)
