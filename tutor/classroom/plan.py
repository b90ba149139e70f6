"""What makes a lesson a ready one: its timed parts, its experiment and its worksheet."""

import tomllib
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.course.library import library
from tutor.course.model import Lesson, Text
from tutor.course.reading import read_lesson

_PLANS = Path(__file__).parent / "plans"

# How much of the experiment a step shows: how far it has got, the pooled share, or the exact value too.
Stage = Literal["count", "pool", "exact"]


class Part(NamedTuple):
    """It is named after its first step, and lasts until the next part."""

    id: str
    starts_at: int
    minutes: int


@dataclass(frozen=True, eq=False)
class Plan:
    # The ready lesson, also where the plan serves a copy of it.
    lesson: Lesson
    parts: tuple[Part, ...]
    # By step id.
    experiment: dict[str, Stage]
    # A lesson of its own, so that the engine fills in its figures and its answer key.
    worksheet: Lesson
    # A copy's `plan_words`.
    reworded: dict[str, Text] = field(default_factory=dict)

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)

    def key(self, *path: str) -> str:
        """Where the catalogues keep this plan's words."""
        return ".".join(("plans", self.lesson.id, *path))


def plan_of(lesson: Lesson) -> Plan | None:
    """A copy names its original in `plan`. It keeps the parts whose first steps it has, in its own order."""
    if lesson.built_in:
        return ready_plans().get(lesson.id)
    plan = ready_plans().get(lesson.head.plan)
    if plan is None or plan.lesson.game != lesson.game:
        return None
    own = dict(lesson.head.plan_minutes)
    minutes = {part.id: own.get(part.id, part.minutes) for part in plan.parts}
    kept = {step.id: minutes[step.id] for _, step in lesson.steps if step.id in minutes}
    return replace(plan, parts=_parts(kept), experiment={}, reworded=dict(lesson.head.plan_words))


def _parts(minutes: dict[str, int]) -> tuple[Part, ...]:
    starts = accumulate(minutes.values(), initial=0)
    return tuple(map(Part, minutes, starts, minutes.values()))


@cache
def ready_plans() -> dict[str, Plan]:
    """By lesson id."""
    plans = {}
    for lesson_id, table in tomllib.loads((_PLANS / "plans.toml").read_text(encoding="utf-8")).items():
        file = f"{lesson_id}.worksheet.toml"
        lesson = library().get(lesson_id)
        worksheet, problems = read_lesson((_PLANS / file).read_bytes(), file, built_in=True)
        assert lesson and worksheet and not problems, (lesson_id, problems)
        worksheet = replace(worksheet, prefixes=(f"plans.{lesson_id}.sheet",))
        plans[lesson_id] = Plan(lesson, _parts(table["minutes"]), table.get("experiment", {}), worksheet)
    return plans
