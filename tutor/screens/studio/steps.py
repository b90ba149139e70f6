"""Adding, moving, copying and deleting steps.

A step goes on from the one before it, so any of these could change the tables of all that follow.
`keep_openings` prevents that, by writing into a step the moves that it no longer inherits.
"""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from tutor.course.document import STEP_LISTS, Document, Part, as_text
from tutor.course.problems import fault
from tutor.course.runner import OPEN, START
from tutor.engine.text import fold

GAME_KEYS = ("players", "rules", "totals")
_MOVE_KEYS = ("setup", "actions", "accept", "then")

# By handle: the move that each step's right answer plays.
Answers = Mapping[int, tuple[str, ...]]


class Line(NamedTuple):
    """A position, as the way to reach it."""

    game: dict[str, Any]
    moves: tuple[str, ...]
    seat: str


def openings(document: Document, answers: Answers) -> dict[int, Line | None]:
    """By handle, the position after each step's `setup`; None where its `from` leads nowhere."""
    return keep_openings(document, {}, answers)


def keep_openings(
    document: Document, wanted: Mapping[int, Line | None], answers: Answers
) -> dict[int, Line | None]:
    seat = as_text(document.head.values.get("seat", OPEN))
    found: dict[int, Line | None] = {}
    ends: dict[str, Line | None] = {}
    end: Line | None = Line({}, (), seat)
    for step in document.steps:
        game = {key: step.values[key] for key in GAME_KEYS if key in step.values}
        origin = fold(as_text(step.values.get("from", "")))
        line = Line(game, (), seat) if game or origin == START else ends.get(origin) if origin else end
        if (target := wanted.get(step.handle)) and not _follows_freely(step, target):
            line = _reach(step, line, target)
            if game and step is not document.steps[0]:
                step.values["from"] = START
            if "seat" not in step.values and fold(seat) != fold(target.seat):
                step.values["seat"] = target.seat
        seat = as_text(step.values.get("seat", seat))
        line = found[step.handle] = line and Line(line.game, (*line.moves, *step.words("setup")), seat)
        played = (*step.words("actions"), *answers.get(step.handle, ()), *step.words("then"))
        end = line and line._replace(moves=line.moves + played)
        if "id" in step.values:
            ends[fold(as_text(step.values["id"]))] = end
    return found


def _follows_freely(step: Part, target: Line) -> bool:
    """A step that is still blank, or whose table is, has no position to keep."""
    return not step.values or not (target.moves or any(key in step.values for key in ("from", *_MOVE_KEYS)))


def _reach(step: Part, line: Line | None, target: Line) -> Line:
    """Gives the step the `setup` that leads to the target, and returns where that starts."""
    if line is None or line.game != target.game or line.moves != target.moves[: len(line.moves)]:
        line = target._replace(moves=())
        step.values |= {"from": START, **deepcopy(target.game)}
    if step.words("setup") != (setup := list(target.moves[len(line.moves) :])):
        step.put("setup", setup)
    return line


def add(document: Document, after: Part, handle: int) -> None:
    steps = document.steps
    steps.insert(
        steps.index(after) + 1 if after.table else 0, Part({}, after.table or STEP_LISTS[0], {}, handle)
    )


def duplicate(document: Document, step: Part, handle: int) -> Part:
    copy = deepcopy(step)
    copy.handle = handle
    copy.drop("id")
    document.steps.insert(document.steps.index(step) + 1, copy)
    return copy


def delete(document: Document, step: Part) -> None:
    if len(document.steps) == 1:
        raise fault("last-step")
    document.steps.remove(step)


def move(document: Document, step: Part, place: int) -> None:
    """To this place, counted from 0. Among the quiz it becomes a quiz question, and the reverse."""
    steps = document.steps
    if 0 <= place < len(steps):
        step.table = steps[place].table
        steps.remove(step)
        steps.insert(place, step)


def set_table(document: Document, step: Part, table: str) -> None:
    step.table = table
    document.steps.sort(key=lambda one: STEP_LISTS.index(one.table))


def split(document: Document, step: Part, count: int, handle: int) -> None:
    """The first `count` actions become a step of their own, before this one."""
    actions = step.words("actions")
    if not 0 < count < len(actions):
        return
    opening = {
        key: step.values.pop(key) for key in ("from", *GAME_KEYS, "setup", "seat") if key in step.values
    }
    step.put("actions", actions[count:])
    first = Part(opening | {"actions": actions[:count]}, step.table, {}, handle)
    document.steps.insert(document.steps.index(step), first)
