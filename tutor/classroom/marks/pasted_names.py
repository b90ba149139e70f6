"""The names in a class list, as teachers type it or copy it from a spreadsheet."""

import csv
import re
from collections.abc import Sequence

from tutor.engine.text import clean_name, name_key

_LONGEST_NAME = 80
_MOST_ABOVE_HEADINGS = 6
_MOST_SIDE_BY_SIDE = 6
SEPARATOR = re.compile("[,،;؛]")
_NUMBERING = re.compile(r"^\W*\d+(?:\s*[-.)–ـ:,،;؛]\s*|\s+)(?=\D)|^[-•*]\s+")
# A spreadsheet quotes a cell that holds a line break. One with no cell beside it may be the whole list.
_QUOTED_CELL = re.compile(r'(?<=[\t,;])"[^"]*"(?=[\t,;\r]|$)|^"[^"]*"(?=[\t,;])', re.MULTILINE)
# The words of the headings over students' names. One with any other word, such as a father's name, is not.
_SURELY_HEADINGS = {
    *("name", "names", "forename", "surname", "firstname", "lastname", "student", "students", "pupil"),
    *("نام", "خانوادگی", "نامخانوادگی", "اسم", "اسامی", "فامیلی", "دانشآموز", "دانشآموزان"),
}
_NAME_WORDS = _SURELY_HEADINGS | {"first", "last", "full", "given", "family", "دانش", "آموز", "آموزان"}
_NUMBER_WORDS = {"no", "number", "id", "code", "ردیف", "شماره", "کد", "ملی"}
_HEADINGS = _NAME_WORDS | _NUMBER_WORDS | {"and", "of", "the", "s", "و"}


def names_in(text: str) -> list[str]:
    """One to a line, as typed or as copied from a spreadsheet; or all on one line, between commas."""
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [line for line in text.splitlines() if line.strip()]
    rows = _under_headings(lines)
    if rows is None:
        lines = _without_title(lines)
        rows = [_cells(line, "\t") for line in (SEPARATOR.split(lines[0]) if len(lines) == 1 else lines)]
    names = []
    for row in rows:
        cells = filter(_has_letters, row)
        name = _NUMBERING.sub("", clean_name(" ".join(cells))).strip(' ,،;؛"')[:_LONGEST_NAME]
        if not _heading_words(name) <= _HEADINGS:
            names.append(name)
    return names


def _under_headings(lines: Sequence[str]) -> list[list[str]] | None:
    """The cells that hold names, if it is a table whose headings say which. A title above it is left out."""
    for delimiter in "\t,;":
        rows = [_cells(line, delimiter) for line in lines]
        # A cell that is alone in its row is more likely a title than a heading.
        tops = sorted(enumerate(rows[:_MOST_ABOVE_HEADINGS]), key=lambda top: sum(map(bool, top[1])) < 2)
        for place, row in tops:
            below = rows[place + 1 :]
            table = [
                [one[column] for column in columns if column < len(one)]
                for columns in _name_columns(row)
                for one in below
                if len(one) > 1
            ]
            if any(_has_letters(cell) for cells in table for cell in cells):
                # A latecomer is typed under the table, with no columns.
                return table + [one for one in below if len(one) == 1]
    return None


def _name_columns(row: Sequence[str]) -> list[list[int]]:
    """Those of each list that this row heads: a long one may be printed in halves, side by side."""
    headings = {column: _heading_words(cell) for column, cell in enumerate(row) if _heads_names(cell)}
    # A title fills only its first cell. "Last, James" and a surname such as دانش are people.
    if not any(row[1:]) or not any(words & _SURELY_HEADINGS for words in headings.values()):
        return []
    lists: list[list[int]] = [[]]
    for column, words in headings.items():
        if lists[-1] and words == headings[lists[-1][0]]:
            lists.append([])
        lists[-1].append(column)
    return lists[:_MOST_SIDE_BY_SIDE]


def _has_letters(cell: str) -> bool:
    return any(letter.isalpha() for letter in cell)


def _without_title(lines: list[str]) -> list[str]:
    """A single column from its heading on, if it has one."""
    for place, line in enumerate(lines[:_MOST_ABOVE_HEADINGS]):
        if _heads_names(line) and _heading_words(line) & _SURELY_HEADINGS and lines[place + 1 :]:
            return lines[place:]
    return lines


def _heads_names(cell: str) -> bool:
    words = _heading_words(cell)
    return bool(words & _NAME_WORDS) and words <= _HEADINGS - _NUMBER_WORDS


def _heading_words(cell: str) -> frozenset[str]:
    """Without the punctuation of "Student's name:" or "First name(s) *"."""
    return words_of(re.sub("[-'’:*()/]", " ", cell))


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def words_of(name: str) -> frozenset[str]:
    return frozenset(filter(None, map(name_key, re.split(r"[\s,،;؛._]+", name))))
