"""Marks as the sheets of an Excel file."""

from collections.abc import Sequence
from functools import cache

from tutor.classroom.marks import wording
from tutor.classroom.marks.sheet import Marks, Response, Student, Summary
from tutor.classroom.marks.view import by_name
from tutor.present.language import Translator

Row = list[object]

_MARK_COLUMNS = ("name", "right", "asked", "percent", "of-twenty")
_QUESTION_COLUMNS = (
    *("number", "lesson", "question", "right-answer", "answered", "right", "mistake", "mistaken", "rule"),
)


def marks_sheets(
    t: Translator, marks: Marks, register: Sequence[tuple[str, Student | None]] = ()
) -> dict[str, list[Row]]:
    @cache
    def label(place: int, response: Response | None) -> str:
        return (
            wording.plain_text(wording.response_label(t, marks.questions[place], response))
            if response
            else ""
        )

    numbers = range(1, len(marks.questions) + 1)
    points: list[Row] = [[*_header(t, _MARK_COLUMNS), *numbers]]
    answers: list[Row] = [[t("marks.column.name"), *numbers]]
    # In the class list's order and spelling, so that a column of marks can be pasted beside it.
    listed = {student.key for _, student in register if student}
    others = [(one.name, one) for one in by_name(marks.students) if one.key not in listed]
    for name, student in (*register, *others):
        if student is None:
            points.append([name, t("marks.absent")])
            continue
        share = marks.share(student)
        totals = [student.right, len(marks.questions), round(100 * share, 1), round(20 * share, 2)]
        points.append([name, *totals, *(one and int(one.outcome == "right") for one in student.responses)])
        answers.append([name, *(label(*one) for one in enumerate(student.responses))])
    questions = [_header(t, _QUESTION_COLUMNS), *(_question_row(t, one) for one in marks.summaries())]
    return {
        t("marks.sheet.marks"): points,
        t("marks.sheet.answers"): answers,
        t("marks.sheet.questions"): questions,
    }


def _header(t: Translator, columns: Sequence[str]) -> Row:
    return [t(f"marks.column.{column}") for column in columns]


def _question_row(t: Translator, summary: Summary) -> Row:
    question, mistake = summary.question, summary.commonest_mistake
    rule = question.rule_behind(mistake)
    return [
        summary.number,
        wording.part_title(t, question.lesson),
        wording.plain_text(wording.question_text(t, question)),
        wording.plain_text(wording.right_answers(t, question)),
        summary.answered,
        summary.right,
        None if mistake is None else wording.plain_text(wording.mistake_label(t, question, mistake)),
        None if mistake is None else summary.mistakes[mistake],
        rule and t(f"rules.{rule}.title"),
    ]
