"""How a class is getting on: what it answered, and who is stuck where."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.classroom.material import Material
from tutor.classroom.results import Answer
from tutor.classroom.rooms import Student

STUCK_AFTER_TRIES = 2
STUCK_AFTER_MINUTES = 3


class Standing(NamedTuple):
    """`wrong_tries` are those at the student's step, while its question is unsolved."""

    student: Student
    minutes: int
    wrong_tries: int
    stuck: bool


def first_answers(answers: Iterable[Answer]) -> list[Answer]:
    """A student who tried several times is counted by the first try."""
    first: dict[tuple[int, int], Answer] = {}
    for answer in answers:
        first.setdefault((answer.student, answer.step), answer)
    return list(first.values())


def votes(answers: Iterable[Answer]) -> Counter[str]:
    return Counter(answer.choice for answer in first_answers(answers))


def score(material: Material, answers: Iterable[Answer]) -> tuple[int, int]:
    """How many first answers were right, and how many were given. Votes are left out."""
    judged = [
        answer.choice in right
        for answer in first_answers(answers)
        if (right := material.slides[answer.step - 1].right)
    ]
    return sum(judged), len(judged)


def standings(
    material: Material, students: Sequence[Student], answers: Iterable[Answer], now: float
) -> list[Standing]:
    """For a room at its own pace: the stuck first, then from the furthest behind."""
    tries: dict[tuple[int, int], list[str]] = defaultdict(list)
    for answer in answers:
        tries[answer.student, answer.step].append(answer.choice)
    found = []
    for student in students:
        slide, tried = material.slide(student.step), tries[student.id, student.step]
        minutes = int(max(now - student.step_since, 0) // 60)
        wrong = 0 if slide is None or any(map(slide.settles, tried)) else len(tried)
        # Dealing takes as long as it takes.
        slow = slide is not None and slide.stage is None and minutes >= STUCK_AFTER_MINUTES
        found.append(Standing(student, minutes, wrong, slow or wrong >= STUCK_AFTER_TRIES))
    return sorted(found, key=lambda one: (not one.stuck, one.student.step, one.student.id))
