"""A lesson's TOML, parsed a step at a time: the studio reads a lesson again at every keystroke."""

import re
import tomllib
from contextlib import suppress
from functools import lru_cache
from typing import Any

from tutor.course.forgiving import parse_course_file
from tutor.engine.documents import check_structure, decode

_BEFORE_STEP = re.compile(r"(?<=\n)(?=\[\[(?:step|quiz)\]\]\n)")
# A longer file is not worth the memory, and must have its keys counted as a whole.
_LONGEST = 100_000


def parse_lesson(data: bytes | str) -> dict[str, Any]:
    """Like `parse_course_file`, but the steps' tables are shared, and must not be changed."""
    if len(data) <= _LONGEST:
        with suppress(ValueError, RecursionError):
            return _by_steps(decode(data))
    return parse_course_file(data)


def _by_steps(text: str) -> dict[str, Any]:
    """Raises `ValueError` unless each piece stands alone, as it does not if a string was cut."""
    top, *steps = _BEFORE_STEP.split(text)
    table = _parse(top)
    if not steps or table.keys() & {"step", "quiz"}:
        raise ValueError
    for step in steps:
        ((name, tables),) = _parse_step(step).items()
        table.setdefault(name, []).extend(tables)
    return table


def _parse(text: str) -> dict[str, Any]:
    check_structure(text)
    return tomllib.loads(text)


_parse_step = lru_cache(maxsize=256)(_parse)
