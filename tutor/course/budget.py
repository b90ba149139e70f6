"""How much work a lesson from a draft, a link or an upload may ask for. Anyone can send one to a server.

The work is counted and not timed, so a lesson that opens on one machine opens on all.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from tutor.course.frames import Frame
from tutor.course.model import Lesson, Step, Text
from tutor.course.moves import BEST, accepts_by_word
from tutor.course.problems import fault
from tutor.course.runner import run_lesson
from tutor.engine.text import fold

LIMITS = {"facts": 3_000, "fact-names": 300, "solutions": 100, "tables": 5_000}
_PLACEHOLDER = re.compile(r"\{([^{}:]+)")


class Budget:
    """Several lessons may share one. Once it is overdrawn, it refuses them all unplayed."""

    def __init__(self) -> None:
        self._spent = Counter[str]()
        self._names: set[str] = set()

    def charge(self, lesson: Lesson) -> None:
        """Raises `Refused`. What the text alone shows is counted before the lesson is played."""
        for _, step in lesson.steps:
            self._count(list(_facts_named(step)), solved=accepts_by_word(step) == BEST)
        for _, text in lesson.head.plan_words:
            self._count(list(_placeholders([text])), solved=False)
        self._spent["fact-names"] = len(self._names)
        self._check()
        self._spent["tables"] += sum(map(_tables, run_lesson(lesson).frames))
        self._check()

    def _count(self, names: list[str], *, solved: bool) -> None:
        self._names.update(name for name in names if not name.isdecimal())
        self._spent["facts"] += len(names)
        self._spent["solutions"] += solved or any("best_tricks" in name for name in names)

    def _check(self) -> None:
        for work, limit in LIMITS.items():
            if self._spent[work] > limit:
                raise fault(f"too-many-{work}", limit=limit)


def _facts_named(step: Step) -> Iterator[str]:
    yield from map(fold, filter(None, (step.ask, *step.wrong)))
    yield from _placeholders((step.text, step.hint, step.done, step.retry, step.notes))
    yield from _placeholders((*step.labels, *step.options, *step.replies))


def _placeholders(texts: Iterable[Text]) -> Iterator[str]:
    for text in texts:
        for _, words in text.written:
            yield from map(fold, _PLACEHOLDER.findall(words))


def _tables(frame: Frame) -> int:
    """One after each move that is shown, and one for each answer."""
    choices = frame.task.choices if frame.task else ()
    return len(frame.beats) + sum(len(choice.beats) or 1 for choice in choices)
