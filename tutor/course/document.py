"""A lesson's file as something to edit. Writing it back keeps every key, known or not, and every comment."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, time
from typing import Any

from tutor.course.forgiving import read_course_file
from tutor.course.model import KEYS, Head, Step
from tutor.course.problems import fault
from tutor.course.reading import key_named
from tutor.engine.documents import toml_string

STEP_LISTS = ("step", "quiz")
_WIDTH = 110
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_FIRST_KEY = re.compile(r"""[\s\[]*["']?([\w-]*)""")
_TOKEN = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?|'
    r"'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+|[\[\]{}\n]",
    re.DOTALL,
)


def as_text(value: object) -> str:
    """Whatever a file has where a string belongs."""
    return value if isinstance(value, str) else _value(value)


@dataclass(eq=False)
class Part:
    """The top of the file, or one of its steps."""

    values: dict[str, Any]
    # One of STEP_LISTS; empty for the top.
    table: str = ""
    # By the key that they stand above or beside; "" for the part as a whole.
    comments: dict[str, list[str]] = field(default_factory=dict)
    # What an editor calls it, wherever it is moved. It is not written to the file.
    handle: int = 0

    def items(self, key: str) -> list[Any]:
        """A copy of a list, whose one item may stand without its brackets."""
        value = self.values.get(key, [])
        return list(value) if isinstance(value, list) else [value]

    def words(self, key: str) -> list[str]:
        return list(map(as_text, self.items(key)))

    def put(self, key: str, value: object) -> None:
        """An empty value takes the key out."""
        if value in (None, "", [], {}):
            self.values.pop(key, None)
        else:
            self.values[key] = value

    def drop(self, *keys: str) -> None:
        for key in keys:
            self.values.pop(key, None)


@dataclass(eq=False)
class Document:
    head: Part
    # The steps, then the quiz.
    steps: list[Part]

    @property
    def parts(self) -> list[Part]:
        return [self.head, *self.steps]


def read_document(data: bytes | str) -> Document:
    """Raises `Refused` for what is not TOML, or has steps that are not tables."""
    text, table = read_course_file(data)
    head = Part(_spelt_properly(table, KEYS[Head]))
    steps: list[Part] = []
    for name in STEP_LISTS:
        for values in head.items(name):
            if not isinstance(values, dict):
                raise fault("needs-steps")
            steps.append(Part(_spelt_properly(values, KEYS[Step]), name, handle=len(steps) + 1))
    head.drop(*STEP_LISTS)
    if "#" in text:
        _attach_comments(text, head, steps)
    return Document(head, steps)


def _spelt_properly(table: Mapping[str, Any], known: Mapping[str, object]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in table.items():
        name = key if key in known else key_named(key)
        values[name if name in known and name not in values and name not in table else key] = value
    return values


def _statements(text: str) -> Iterator[tuple[str, list[str]]]:
    """The start of each heading or `key = value`, with the comments above, inside and beside it."""
    start, depth, comments = 0, 0, []
    for token in _TOKEN.finditer(text + "\n"):
        if token[0].startswith("#"):
            comments.append(token[0].rstrip())
        elif token[0] in "[]{}":
            depth += 1 if token[0] in "[{" else -1
        elif token[0] == "\n" and not depth:
            line, start = text[start : token.start()].strip(), token.end()
            if line and not line.startswith("#"):
                yield line[:200], comments
                comments = []
    yield "", comments


def _attach_comments(text: str, head: Part, steps: list[Part]) -> None:
    coming = {name: iter([step for step in steps if step.table == name]) for name in STEP_LISTS}
    part, below = head, ""
    for line, comments in _statements(text):
        first = _FIRST_KEY.match(line)
        key = key_named(first[1]) if first else ""
        if line.startswith("["):
            inner = line.partition("]")[0].partition(".")[2]
            if key not in STEP_LISTS:
                part, below = head, key
            elif inner:
                below = key_named(inner.strip())
            else:
                part, below = next(coming[key], part), ""
            key = ""
        if comments:
            part.comments.setdefault(below or key, []).extend(comments)


def write_document(document: Document) -> str:
    return "\n\n".join("\n".join(_lines(part)) for part in document.parts) + "\n"


def _lines(part: Part) -> Iterator[str]:
    yield from (line for key, lines in part.comments.items() if key not in part.values for line in lines)
    if part.table:
        yield f"[[{part.table}]]"
    for key, value in part.values.items():
        yield from part.comments.get(key, ())
        if isinstance(value, dict) and value:
            yield from (f"{_key(key)}.{_key(name)} = {_value(one)}" for name, one in value.items())
        elif len(line := f"{_key(key)} = {_value(value)}") > _WIDTH and isinstance(value, list):
            yield from (f"{_key(key)} = [", *(f"  {_value(one)}," for one in value), "]")
        else:
            yield line


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else toml_string(key)


def _value(value: object) -> str:
    match value:
        case str():
            return '"' + "\\n".join(toml_string(line)[1:-1] for line in value.split("\n")) + '"'
        case bool():
            return str(value).lower()
        case list():
            return f"[{', '.join(map(_value, value))}]"
        case dict():
            return f"{{{', '.join(f'{_key(key)} = {_value(one)}' for key, one in value.items())}}}"
        case date() | time():
            return value.isoformat()
        case int() if value.bit_length() > 64:
            # Python refuses to print a very long number in decimal, and TOML has no sign in hexadecimal.
            return hex(value) if value > 0 else str(value)
    return repr(value)
