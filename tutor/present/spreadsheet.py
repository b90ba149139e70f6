"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

_STARTS_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Numbers stay numbers and text stays text. Without the byte-order mark Excel garbles Persian."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + sheet.getvalue()


def _inert(cell: object) -> object:
    if isinstance(cell, str) and (cell.lstrip().startswith(_STARTS_FORMULA) or cell.startswith(("\t", "\r"))):
        return "'" + cell
    return cell
