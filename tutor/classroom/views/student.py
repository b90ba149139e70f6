"""What one student's screen shows. Nothing reaches a student except through here."""

from functools import lru_cache

from markupsafe import Markup

from tutor.classroom import experiment, limits, progress
from tutor.classroom.acts import is_marked_at_once, step_of
from tutor.classroom.material import Experiment, Material, Slide
from tutor.classroom.results import Answer, Tally, total
from tutor.classroom.rooms import Room, Student
from tutor.classroom.store import RoomStore
from tutor.classroom.views import stage
from tutor.classroom.views.pool import pool_sentence
from tutor.course.reading import OWN
from tutor.engine import lansquenet
from tutor.engine.cards import parse_cards
from tutor.entries import to_json
from tutor.present.html import render
from tutor.present.language import Translator
from tutor.present.lessons.staging import with_names
from tutor.present.lessons.wording import title_of
from tutor.present.scene import scene_of


def join_form(t: Translator, store: RoomStore, room: Room, *, removed: bool) -> Markup:
    """The form that asks for a nickname."""
    lesson = store.material(room).lesson
    own = lesson.id.startswith(OWN)
    return render("classroom/join.html", t, title=title_of(t, lesson), own=own, removed=removed)


def student_view(t: Translator, store: RoomStore, room: Room, student: Student) -> Markup:
    material, step = store.material(room), step_of(room, student)
    t, slide = t.worded(material.lesson.head.wording), material.slide(step)
    ready = True
    if slide is None:
        right, given = progress.score(material, _judged(store, room, student)) if step else (0, 0)
        title = title_of(t, material.lesson)
        # The site's lessons hold the answers, so the link to them waits for the whole class.
        ending = {"over": bool(step), "class_over": room.step == material.end}
        body = render("classroom/waiting.html", t, **ending, title=title, right=right, given=given)
    elif slide.stage and material.experiment:
        body = _dealing(t, store, room, student, slide, material.experiment)
    else:
        answers = store.results.answers_of(student, step)
        tried = tuple(answer.choice for answer in answers)
        revealed = step in room.revealed
        own_pace = is_marked_at_once(room, answers)
        ready = not slide.choices or revealed or bool(tried)
        body = _slide(t, material, slide, tried, revealed=revealed, own_pace=own_pace)
    context = {"room": room, "student": student, "step": step, "end": material.end, "ready": ready}
    return render("classroom/student.html", t, body=body, **context)


def _judged(store: RoomStore, room: Room, student: Student) -> list[Answer]:
    """A score must not tell on a question that the teacher passed over without revealing it."""
    return [one for one in store.results.answers_of(student) if one.marked or one.step in room.revealed]


@lru_cache(maxsize=2048)
def _slide(
    t: Translator, material: Material, slide: Slide, tried: tuple[str, ...], *, revealed: bool, own_pace: bool
) -> Markup:
    """A class shares a handful of these, whatever its size."""
    question = stage.question(t, slide, narrated=material.lesson.kind == "example")
    judged = revealed or own_pace
    last = tried[-1] if tried else None
    solved = bool(own_pace and last and slide.settles(last))
    mine = stage.feedback(t, slide, last) if judged and last else None
    solution = None
    if solved or (revealed and slide.choices):
        # Of several right answers, each student is told about their own.
        solution = mine if mine and last and slide.settles(last) else stage.solution(t, slide)
    right = slide.right if solution else []
    charted = bool(slide.frame.chart and (solution or not slide.choices))
    wrong = [name for name in tried if not slide.settles(name)] if judged else []
    marks = {
        "pick": [] if solution else question.cards_of(list(slide.choices)),
        "selected": [] if judged else question.cards_of(tried[-1:]),
        "wrong": question.cards_of(wrong[-1:]),
    }
    if solution and not solution.scenes:
        marks["highlight"] = question.cards_of(right)
    return render(
        "classroom/slide.html",
        t,
        question=question,
        chart=stage.chart(t, slide) if charted and own_pace else None,
        on_projector=charted and not own_pace,
        scenes=(solution and solution.scenes) or question.scenes,
        marks=marks,
        last=last,
        mine=mine,
        solution=solution,
        right=right,
        wrong=wrong,
    )


def _dealing(
    t: Translator, store: RoomStore, room: Room, student: Student, slide: Slide, trial: Experiment
) -> Markup:
    entries = store.results.entries_of(student)
    dealt = [entry for entry in entries if entry.source == "phone"]
    pooled = None
    # With the teacher leading, the pool is on the projector.
    if room.own_pace and slide.stage and slide.stage != "count":
        pooled = pool_sentence(t, trial, slide.stage, store.results.pooled(room))
    return render(
        "classroom/dealing.html",
        t,
        question=stage.question(t, slide, narrated=False),
        scenes=_coup_scenes(t, trial.decks, dealt[-1].cards if dealt else ""),
        sizes=experiment.BATCHES,
        dealt=total(entry.tally for entry in dealt),
        typed=next((entry.tally for entry in entries if entry.source == "cards"), Tally()),
        pooled=pooled,
        limits=limits,
    )


@lru_cache(maxsize=2 * limits.MAX_STUDENTS)
def _coup_scenes(t: Translator, decks: int, cards: str) -> str:
    """The table after a student's last coup, from the bettor's seat."""
    state = experiment.covered_bank(decks)
    if cards:
        state, _ = lansquenet.apply(state, lansquenet.Action("turn", cards=parse_cards(cards)))
    return to_json([scene_of(t, with_names(t, state), seat=1)])
