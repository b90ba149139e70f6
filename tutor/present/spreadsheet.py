"""Rows as files that a spreadsheet opens as they were meant: numbers stay numbers, and text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from textwrap import wrap

from tutor.engine.text import DIRECTION_MARKS

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Rows = Iterable[Sequence[object]]

_STARTS_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Some spreadsheets draw these as boxes.
_UNMARKED = dict.fromkeys(map(ord, DIRECTION_MARKS))
_NOT_IN_TITLE = re.compile(r"[\[\]:*?/\\']")
_LONGEST_TITLE = 31
# A spreadsheet rounds a longer number.
_LARGEST_NUMBER = 10**15
_COLUMN_WIDTHS = (3, 46)
_PADDING = 3
_LINE_POINTS = 16
# In characters. A wider sheet would print too small to read.
_WIDEST_ON_ONE_PAGE = 190


def to_csv(rows: Rows) -> str:
    """Without the byte-order mark Excel garbles Persian."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_inert, row) for row in rows)
    return "\ufeff" + sheet.getvalue()


def _inert(cell: object) -> object:
    if isinstance(cell, str) and (cell.lstrip().startswith(_STARTS_FORMULA) or cell.startswith(("\t", "\r"))):
        return "'" + cell
    return cell


def to_xlsx(sheets: Mapping[str, Rows], *, right_to_left: bool) -> bytes:
    """A workbook with a sheet for each title. The first row of each is its heading."""
    # Imported here, so that a page in the browser starts without it.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        edge = {"valign": "top", "align": "right" if right_to_left else "left"}
        bold = {"bold": True, "bottom": 1, "text_wrap": True}
        heading = book.add_format(edge | bold | {"reading_order": 2 if right_to_left else 1})
        # Excel would read an edited 9/17 as a date, unless the cell says that it holds text.
        text = edge | {"num_format": "@", "text_wrap": True}
        # Only Persian words run right to left. In a number, the minus sign would move to the other side.
        persian, latin = (book.add_format(text | {"reading_order": order}) for order in (2, 1))
        number = book.add_format(edge | {"reading_order": 1})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(_NOT_IN_TITLE.sub(" ", title.translate(_UNMARKED))[:_LONGEST_TITLE])
            if right_to_left:
                sheet.right_to_left()
            sheet.freeze_panes(1, 1)
            sheet.repeat_rows(0)
            sheet.set_landscape()
            texts: list[list[str]] = []
            for down, row in enumerate(rows):
                texts.append(["" if cell is None else str(cell).translate(_UNMARKED) for cell in row])
                for across, (cell, shown) in enumerate(zip(row, texts[-1], strict=True)):
                    if isinstance(cell, int | float) and abs(cell) < _LARGEST_NUMBER:
                        sheet.write_number(down, across, cell + 0, number if down else heading)
                    elif shown:
                        look = persian if _runs_right_to_left(shown, right_to_left) else latin
                        sheet.write_string(down, across, shown, look if down else heading)
            widths = [_width(*column) for column in zip_longest(*texts, fillvalue="")]
            for across, width in enumerate(widths):
                sheet.set_column(across, across, width + _PADDING)
            # LibreOffice does not make a row taller for text that wraps.
            for down, cells in enumerate(texts):
                pairs = zip(cells, widths, strict=False)
                if lines := [len(wrap(cell, width)) for cell, width in pairs if len(cell) > width]:
                    sheet.set_row(down, _LINE_POINTS * max(lines))
            if sum(widths) <= _WIDEST_ON_ONE_PAGE:
                sheet.fit_to_pages(1, 0)
    return file.getvalue()


def _runs_right_to_left(text: str, in_such_a_sheet: bool) -> bool:
    """Words of both directions follow the sheet."""
    kinds = set(map(unicodedata.bidirectional, text))
    return bool(kinds & {"AL", "R"}) and (in_such_a_sheet or "L" not in kinds)


def _width(heading: str, *cells: str) -> int:
    """In characters. A heading wraps, over three lines or so."""
    narrowest, widest = _COLUMN_WIDTHS
    return min(max(narrowest, len(heading) // 3, *map(len, (*heading.split(), *cells))), widest)
