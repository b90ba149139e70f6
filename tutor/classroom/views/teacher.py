"""The teacher's page: a stage for the projector, and a desk that presenting hides."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from markupsafe import Markup

from tutor.classroom import limits, progress
from tutor.classroom.limits import RoomError
from tutor.classroom.material import Material, Slide
from tutor.classroom.notes import desk_notes, plan_line
from tutor.classroom.results import Entry, total
from tutor.classroom.rooms import Room, Student
from tutor.classroom.store import RoomStore
from tutor.classroom.views import stage
from tutor.classroom.views.pool import pool_chart
from tutor.online.invitation import qr_code
from tutor.present.charts import bar_chart
from tutor.present.commands import command_line
from tutor.present.html import render
from tutor.present.language import Translator, twin_of
from tutor.present.lessons import staging
from tutor.present.lessons.wording import title_of

_MOST_BARS = 6


class PhoneSwitch(NamedTuple):
    """Where "Let phones join" is pressed, and the addresses that pressing it would open."""

    address: str
    is_open: bool
    closed: Sequence[str]


class Invitation(NamedTuple):
    """`site` is the one shown, of the `sites` that phones might reach; None on loopback only."""

    site: str | None
    sites: Sequence[str]
    switch: PhoneSwitch | None = None

    @property
    def typed(self) -> str:
        """The address for a student who has no camera."""
        return f"{self.site}join".removeprefix("http://")


class Twin(NamedTuple):
    """The slide in the projector's second language."""

    t: Translator
    question: stage.Question
    solution: stage.Feedback | None


def join_address(site: str, room: Room) -> str:
    """It names no language: each phone opens in its own."""
    return f"{site}join?room={room.id}"


def teacher_view(t: Translator, store: RoomStore, room: Room, invitation: Invitation) -> Markup:
    try:
        material = store.material(room)
    except RoomError as error:
        return render("classroom/orphan.html", t, error=error)
    t = t.worded(material.lesson.head.wording)
    students = store.rooms.students(room)
    slide = None if room.own_pace else material.slide(room.step)
    trial = material.experiment
    tallying = bool(trial and (slide is None or slide.stage))
    entries = store.results.entries_in(room) if tallying else []
    context: dict[str, Any] = {"standings": None, "answered": None, "solution": None}
    if room.own_pace:
        context = context | _own_pace(t, store, room, material, students, entries)
    elif slide:
        context = context | _led(t, store, room, material, slide, entries)
    elif room.step:
        context["score"] = progress.score(material, store.results.answers_in(room))
    names = {student.id: student.nickname for student in students}
    return render(
        "classroom/teacher.html",
        t,
        **context,
        room=room,
        material=material,
        title=title_of(t, material.lesson),
        twin_title=title_of(twin_of(t), material.lesson),
        slide=slide,
        students=students,
        invitation=invitation,
        hosts=[urlsplit(site).netloc for site in invitation.sites],
        qr=qr_code(join_address(invitation.site, room)) if invitation.site else None,
        notes=desk_notes(t, material, slide) if slide else None,
        plan_line=plan_line,
        tallying=tallying,
        papers=[entry for entry in entries if entry.source == "paper"],
        typed=[(names.get(entry.student or 0, ""), entry) for entry in entries if entry.source == "cards"],
        now=store.rooms.clock(),
        serve_command=command_line("serve", "--host", "0.0.0.0"),
        limits=limits,
    )


def _led(
    t: Translator, store: RoomStore, room: Room, material: Material, slide: Slide, entries: Sequence[Entry]
) -> dict[str, Any]:
    example = material.lesson.kind == "example"
    revealed = bool(slide.choices) and slide.number in room.revealed
    readers = list(dict.fromkeys((t, twin_of(t))))
    question, *twins = (stage.question(reader, slide, narrated=example) for reader in readers)
    solutions = [stage.solution(reader, slide) if revealed else None for reader in readers]
    answers = store.results.answers_in(room, slide.number)
    chart = stage.chart(t, slide) if revealed or not slide.choices else None
    if material.experiment and slide.stage and slide.stage != "count":
        chart = pool_chart(t, material.experiment, slide.stage, entries)
    solution = solutions[0]
    return {
        "question": question,
        "twin": Twin(readers[-1], twins[0], solutions[-1]) if twins else None,
        "solution": solution,
        "scenes": (solution and solution.scenes) or question.scenes,
        "marks": {"highlight": question.cards_of(slide.right)} if solution and not solution.scenes else {},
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
    store: RoomStore,
    room: Room,
    material: Material,
    students: Sequence[Student],
    entries: Sequence[Entry],
) -> dict[str, Any]:
    standings = progress.standings(material, students, store.results.answers_in(room), store.rooms.clock())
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
