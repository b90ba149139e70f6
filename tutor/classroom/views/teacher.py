"""The teacher's page: a stage for the projector, and a desk that presenting hides."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from tutor.classroom import limits, progress
from tutor.classroom.limits import RoomError
from tutor.classroom.material import Material, Slide, material_in
from tutor.classroom.printouts import part_notes
from tutor.classroom.results import Entry, total
from tutor.classroom.rooms import Room, Student
from tutor.classroom.school import School
from tutor.classroom.views import stage
from tutor.classroom.views.pool import pool_chart
from tutor.present.charts import bar_chart
from tutor.present.html import render
from tutor.present.language import Translator, languages, translator
from tutor.present.lessons import staging
from tutor.present.lessons.wording import title_of

_MOST_BARS = 6


class Invitation(NamedTuple):
    """`site` is the one shown, of the `sites` that phones might reach; None on loopback only."""

    site: str | None
    sites: Sequence[str]

    @property
    def typed(self) -> str:
        """The address for a student who has no camera."""
        return f"{self.site}join".removeprefix("http://")


def join_address(site: str, room: Room) -> str:
    """It names no language: each phone opens in its own."""
    return f"{site}join?room={room.id}"


def teacher_view(t: Translator, school: School, room: Room, invitation: Invitation) -> Markup:
    try:
        material = material_in(room)
    except RoomError as error:
        return render("classroom/orphan.html", t, error=error)
    students = school.rooms.students(room)
    slide = None if room.own_pace else material.slide(room.step)
    trial, plan = material.experiment, material.plan
    entries = school.results.entries_in(room, trial.step) if trial and (slide is None or slide.stage) else []
    context: dict[str, Any] = {"standings": None, "answered": None}
    if room.own_pace:
        context = context | _own_pace(t, school, room, material, students, entries)
    elif slide:
        context = context | _led(t, school, room, material, slide, entries)
    elif room.step:
        context["score"] = progress.score(material, school.results.answers_in(room))
    papers = [entry for entry in entries if entry.source == "paper"]
    return render(
        "classroom/teacher.html",
        t,
        **context,
        room=room,
        material=material,
        title=title_of(t, material.lesson),
        slide=slide,
        students=students,
        invitation=invitation,
        hosts=[urlsplit(site).netloc for site in invitation.sites],
        qr=_qr_code(join_address(invitation.site, room)) if invitation.site else None,
        notes=part_notes(t, plan, slide.part) if plan and slide and slide.part else None,
        papers=papers if trial and (slide is None or slide.stage) else None,
        next_paper=max((int(entry.name) for entry in papers), default=0) + 1,
        limits=limits,
    )


def _led(
    t: Translator, school: School, room: Room, material: Material, slide: Slide, entries: Sequence[Entry]
) -> dict[str, Any]:
    example = material.lesson.kind == "example"
    revealed = bool(slide.choices) and slide.number in room.revealed
    readers = [t, *(translator(lang) for lang in languages() if lang != t.lang)][:2]
    question, *twins = (stage.question(reader, slide, narrated=example) for reader in readers)
    truths = [stage.truth(reader, slide) if revealed else None for reader in readers]
    answers = school.results.answers_in(room, slide.number)
    chart = stage.chart(t, slide)
    if material.experiment and slide.stage and slide.stage != "count":
        chart = pool_chart(t, material.experiment, slide.stage, entries)
    truth = truths[0]
    return {
        "question": question,
        "twin": (readers[-1], twins[0], truths[-1]) if twins else None,
        "truth": truth,
        "reel": (truth and truth.reel) or question.reel,
        "marks": {"highlight": question.cards_of(slide.right)} if truth and not truth.reel else {},
        "chart": chart,
        "ledger": staging.ledger(t, slide.frame) if example else None,
        "bars": _bars(slide, question, progress.votes(answers), revealed=revealed),
        "twin_labels": {one.name: one.label for twin in twins for one in twin.options if _is_worded(one)},
        "answered": {answer.student for answer in answers} if slide.choices else None,
        "pooled": total(entry.tally for entry in entries),
    }


def _is_worded(option: stage.Option) -> bool:
    """Cards and numbers need no translation."""
    return not option.cards and any(sign.isalpha() for sign in option.label.striptags())


class Bar(NamedTuple):
    option: stage.Option
    votes: int
    right: bool


def _bars(slide: Slide, question: stage.Question, votes: Counter[str], *, revealed: bool) -> list[Bar]:
    """Where there are too many choices to list, as with a hand of cards, the popular ones stand in."""
    bars = [Bar(one, votes[one.name], revealed and one.name in slide.right) for one in question.options]
    if len(bars) <= _MOST_BARS or not question.taps:
        return bars
    worth_showing = [bar for bar in bars if bar.votes or bar.right]
    kept = sorted(worth_showing, key=lambda bar: (-bar.votes, not bar.right))[:_MOST_BARS]
    if revealed and slide.right and not any(bar.right for bar in kept):
        kept[-1] = next(bar for bar in bars if bar.right)
    return kept


def _own_pace(
    t: Translator,
    school: School,
    room: Room,
    material: Material,
    students: Sequence[Student],
    entries: Sequence[Entry],
) -> dict[str, Any]:
    standings = progress.standings(material, students, school.results.answers_in(room), school.rooms.clock())
    here = Counter(one.student.step for one in standings)
    stuck = Counter(one.student.step for one in standings if one.stuck)
    steps = sorted(here)
    places = bar_chart(
        t,
        "places",
        t("classroom.pace.title"),
        t("classroom.pace.sentence"),
        [
            t("classroom.finished") if step == material.end else t("classroom.step", step=step)
            for step in steps
        ],
        [here[step] for step in steps],
        details=[t("classroom.pace.stuck-count", count=stuck[step]) if stuck[step] else "" for step in steps],
        full_scale=len(students),
    )
    pool = pool_chart(t, material.experiment, "pool", entries) if material.experiment and entries else None
    return {"standings": standings, "places": places, "pool": pool}


@lru_cache(maxsize=32)
def _qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None, lineclass=None))
