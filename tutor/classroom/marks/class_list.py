"""A stored class list, and who on it is missing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.classroom.marks.pasted_names import SEPARATOR, words_of
from tutor.classroom.marks.sheet import Student
from tutor.engine.text import name_key
from tutor.entries import read_entry, write_entry

KEY_PREFIX = "homework.class."
MAX_CHARACTERS = 20_000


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


def attendance(
    names: Sequence[str], students: Sequence[Student], matched: Mapping[str, str] = {}
) -> Attendance:
    """A name matches in any order of its words. Part of one does too, if it can mean only one person.

    The teacher's own matches come before such guesses.
    """
    if not names:
        return Attendance([], {}, set())
    free = {place: (_turned(name), words_of(name)) for place, name in enumerate(names)}
    unmatched = []
    present: dict[int, Student] = {}
    for student in students:
        key, words = name_key(student.name), words_of(student.name)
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
    words = SEPARATOR.sub(" ", name).split()
    return {name_key(" ".join(words[place:] + words[:place])) for place in range(len(words))}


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
