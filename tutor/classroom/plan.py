"""What makes a lesson a ready one: its timed parts, its experiment and its worksheet."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from tutor.course.library import library
from tutor.course.model import Lesson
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
    lesson: Lesson
    parts: tuple[Part, ...]
    # By step id.
    experiment: dict[str, Stage]
    # A lesson of its own, so that the engine fills in its figures and its answer key.
    worksheet: Lesson

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)

    def key(self, *path: str) -> str:
        """Where the catalogues keep this plan's words."""
        return ".".join(("plans", self.lesson.id, *path))


@cache
def ready_plans() -> dict[str, Plan]:
    """By lesson id."""
    plans = {}
    for lesson_id, table in tomllib.loads((_PLANS / "plans.toml").read_text(encoding="utf-8")).items():
        file = f"{lesson_id}.worksheet.toml"
        lesson = library().get(lesson_id)
        worksheet, problems = read_lesson((_PLANS / file).read_bytes(), file, built_in=True)
        assert lesson and worksheet and not problems, (lesson_id, problems)
        parts: list[Part] = []
        for name, minutes in table["minutes"].items():
            parts.append(Part(name, sum(part.minutes for part in parts), minutes))
        worksheet = replace(worksheet, prefixes=(f"plans.{lesson_id}.sheet",))
        plans[lesson_id] = Plan(lesson, tuple(parts), table.get("experiment", {}), worksheet)
    return plans
