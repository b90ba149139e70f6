"""A room's results as CSV. docs/teaching.md lists the columns."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from markupsafe import Markup

from tutor.classroom.limits import RoomError
from tutor.classroom.material import Material, material_in
from tutor.classroom.results import Tally, total
from tutor.classroom.rooms import Room
from tutor.classroom.school import School
from tutor.classroom.views import stage
from tutor.engine.text import DIRECTION_MARKS
from tutor.present.language import Translator
from tutor.present.spreadsheet import to_csv

_ANSWER_COLUMNS = ("nickname", "step", "question", "answer", "verdict", "try", "time")
_TALLY_COLUMNS = ("nickname", "source", "coups", "wins", "ties", "losses")
_INVISIBLE = dict.fromkeys(map(ord, DIRECTION_MARKS + "\ufe0e"))


def answers_csv(t: Translator, school: School, room: Room) -> str:
    return to_csv([_header(t, _ANSWER_COLUMNS), *_answer_rows(t, school, room)])


def _answer_rows(t: Translator, school: School, room: Room) -> Iterator[list[object]]:
    material = None
    # Without its lesson a room still has its answers, by step and number.
    with suppress(RoomError):
        material = material_in(room)
    answers = sorted(school.results.answers_in(room), key=lambda answer: answer.step)
    tries: Counter[tuple[int, int]] = Counter()
    for student in school.rooms.students(room):
        own = [answer for answer in answers if answer.student == student.id]
        if not own:
            yield [student.nickname, *[""] * (len(_ANSWER_COLUMNS) - 1)]
        for answer in own:
            tries[student.id, answer.step] += 1
            words = _words(t, material, answer.step, answer.choice)
            given = datetime.fromtimestamp(answer.given, UTC).strftime("%Y-%m-%d %H:%M:%S")
            yield [student.nickname, answer.step, *words, tries[student.id, answer.step], given]


def _words(t: Translator, material: Material | None, step: int, choice: str) -> list[str]:
    slide = material and material.slide(step)
    if not slide:
        return ["", choice, ""]
    question = stage.question(t, slide, narrated=False)
    label = next(option.label for option in question.options if option.name == choice)
    return [_plain(question.text), _plain(label), t(f"classroom.csv.{slide.choices[choice].verdict}")]


def tallies_csv(t: Translator, school: School, room: Room) -> str:
    """A row for each student and way of dealing, and for each paper tally."""
    names = {student.id: student.nickname for student in school.rooms.students(room)}
    trial = material_in(room).experiment
    groups: dict[tuple[str, str], list[Tally]] = {}
    for entry in school.results.entries_in(room, trial.step) if trial else ():
        name = names.get(entry.student or 0) or t("classroom.paper.name", number=int(entry.name))
        groups.setdefault((name, t(f"classroom.csv.{entry.source}")), []).append(entry.tally)
    totals = {who: total(tallies) for who, tallies in groups.items()}
    rows = [[*who, tally.coups, tally.wins, tally.ties, tally.losses] for who, tally in totals.items()]
    return to_csv([_header(t, _TALLY_COLUMNS), *rows])


def _header(t: Translator, columns: tuple[str, ...]) -> list[str]:
    return [t(f"classroom.csv.{column}") for column in columns]


def _plain(html: Markup) -> str:
    return html.replace(Markup("</p>"), Markup("</p> ")).striptags().translate(_INVISIBLE)
