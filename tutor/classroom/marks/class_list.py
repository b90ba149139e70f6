"""A pasted list of names, and who on it is missing."""

import csv
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.classroom.marks.sheet import Student
from tutor.engine.text import clean_name, name_key
from tutor.entries import read_entry, write_entry

KEY_PREFIX = "homework.class."
MAX_CHARACTERS = 20_000
_LONGEST_NAME = 80
_MOST_ABOVE_HEADINGS = 6
_MOST_SIDE_BY_SIDE = 6
_SEPARATOR = re.compile("[,،;؛]")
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


class ClassList(NamedTuple):
    """As it was pasted. `matched` is the teacher's word on who is who: listed names by `name_key`."""

    text: str = ""
    matched: Mapping[str, str] = {}


class Attendance(NamedTuple):
    missing: list[str]
    # By student's key: the name on the list, where the student wrote it otherwise.
    taken_for: dict[str, str]
    # The keys of the students who are not on the list.
    unlisted: set[str]
    # Each name on the list, in its order, with its student if there is one.
    register: Sequence[tuple[str, Student | None]] = ()


def names_in(text: str) -> list[str]:
    """One to a line, as typed or as copied from a spreadsheet; or all on one line, between commas."""
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [line for line in text.splitlines() if line.strip()]
    rows = _under_headings(lines)
    if rows is None:
        lines = _without_title(lines)
        rows = [_cells(line, "\t") for line in (_SEPARATOR.split(lines[0]) if len(lines) == 1 else lines)]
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
    return _words(re.sub("[-'’:*()/]", " ", cell))


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def attendance(
    names: Sequence[str], students: Sequence[Student], matched: Mapping[str, str] = {}
) -> Attendance:
    """A name matches in any order of its words. Part of one does too, if it can mean only one person.

    The teacher's own matches come before such guesses.
    """
    if not names:
        return Attendance([], {}, set())
    free = {place: (_turned(name), _words(name)) for place, name in enumerate(names)}
    unmatched = []
    present: dict[int, Student] = {}
    for student in students:
        key, words = name_key(student.name), _words(student.name)
        place = next((place for place, one in free.items() if key in one[0] or words == one[1]), None)
        if place is None:
            unmatched.append((student, words))
        else:
            present[place] = student
            del free[place]
    taken_for = {}
    for student, words in sorted(unmatched, key=lambda one: name_key(one[0].name) not in matched):
        meant = matched.get(name_key(student.name))
        chosen = [place for place in free if names[place] == meant]
        near = chosen[:1] or [
            place for place, (_, listed) in free.items() if words and (words < listed or listed < words)
        ]
        if len(near) == 1:
            taken_for[student.key] = names[near[0]]
            present[near[0]] = student
            del free[near[0]]
    unlisted = {student.key for student, _ in unmatched} - taken_for.keys()
    register = [(name, present.get(place)) for place, name in enumerate(names)]
    return Attendance([names[place] for place in free], taken_for, unlisted, register)


def _turned(name: str) -> set[str]:
    """Its keys as it stands, and with the surname moved to the other end, wherever that may begin."""
    words = _SEPARATOR.sub(" ", name).split()
    return {name_key(" ".join(words[place:] + words[:place])) for place in range(len(words))}


def _words(name: str) -> frozenset[str]:
    return frozenset(filter(None, map(name_key, re.split(r"[\s,،;؛._]+", name))))


def write_class_list(listed: ClassList, saved: int) -> str | None:
    entry = {"names": listed.text, "saved": saved, "matched": listed.matched}
    return write_entry(1, entry) if listed.text.strip() else None


def stored_class_lists(stored: Mapping[str, str]) -> dict[str, ClassList]:
    """By the id of their homework or room, the newest first."""
    found = []
    for key, text in stored.items():
        match read_entry(1, text) if key.startswith(KEY_PREFIX) else None:
            case {"names": str(names), "saved": int(saved), **rest}:
                matched = rest.get("matched")
                listed = ClassList(names[:MAX_CHARACTERS], matched if isinstance(matched, dict) else {})
                found.append((-saved, key.removeprefix(KEY_PREFIX), listed))
    return {owner: listed for _, owner, listed in sorted(found)}
