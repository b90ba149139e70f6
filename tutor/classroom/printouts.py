"""A lesson's plan, worksheet and answer key, for the live site and the static one."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from tutor.classroom.material import Material, Slide, material_named, material_of
from tutor.classroom.notes import plan_line, plan_text, step_notes
from tutor.classroom.plan import Part, Plan, ready_plans
from tutor.classroom.views import stage
from tutor.course.frames import Row
from tutor.course.model import Lesson
from tutor.course.runner import run_lesson
from tutor.engine import start
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator
from tutor.present.lessons import staging
from tutor.present.lessons.wording import paragraphs, summary_of, title_of
from tutor.present.scene import Scene

SHEETS = ("plan", "worksheet", "key")
ASSETS = ("classroom",)
# With the number of the step that each is for.
Notes = list[tuple[int, Markup]]


def ready_tiles(t: Translator, url: Url) -> Markup:
    """A tile for each ready lesson. It links to `url("classroom", plan=ID, view=one of SHEETS)`."""
    lessons = [
        (plan, title_of(t, plan.lesson), summary_of(t, plan.lesson)) for plan in ready_plans().values()
    ]
    return render("classroom/ready.html", t, url=url, lessons=lessons, sheets=SHEETS)


def printout(t: Translator, url: Url, lesson_id: str, sheet: str) -> Content:
    return _printout(t, url, material_named(lesson_id), sheet)


def own_printout(t: Translator, url: Url, lesson: Lesson, sheet: str, draft_id: str) -> Content:
    """Only the copy of a ready lesson has a plan; any other gives its worksheet for that."""
    material = material_of(lesson)
    return _printout(t, url, material, sheet if sheet in _sheets(material) else "worksheet", draft_id)


def _sheets(material: Material) -> tuple[str, ...]:
    return SHEETS if material.plan else SHEETS[1:]


def _printout(t: Translator, url: Url, material: Material, sheet: str, draft_id: str = "") -> Content:
    lesson, plan, slides = material.lesson, material.plan, material.slides
    t = t.worded(lesson.head.wording)
    title = title_of(t, lesson)
    asked = [
        (slide, stage.question(t, slide, narrated=False), stage.solution(t, slide))
        for slide in slides
        if slide.choices
    ]
    # A written worksheet stands in for the ready lesson's own questions, but not for those added to it.
    ready = {step.id for _, step in plan.lesson.steps} if plan else set()
    added = [(*one, _table(t, one[0])) for one in asked if one[0].frame.id not in ready]
    body = render(
        f"classroom/{sheet}.html",
        t,
        url=url,
        draft_id=draft_id,
        plan=plan,
        experiment=material.experiment,
        title=title,
        sheet=sheet,
        sheets=_sheets(material),
        parts=_timetable(t, material) if plan else [],
        asked=[one for one in asked if one[0].frame.id in ready],
        added=added,
        items=list(_written_questions(t, plan)) if plan else [],
        plan_line=plan_line,
    )
    heading = t("classroom.sheet.title", lesson=title, sheet=t(f"classroom.sheet.{sheet}"))
    return Content(heading, summary_of(t, lesson), body, ("table", *ASSETS) if added else ASSETS)


def _timetable(t: Translator, material: Material) -> list[tuple[Part | None, list[int], Notes]]:
    """Each part with its steps' numbers and notes. Steps that were put before the first part have none."""
    timetable = []
    for part, following in groupby(material.slides, lambda slide: slide.part):
        slides = list(following)
        # In an example, a step has a slide for each of its moves.
        steps = (next(same) for _, same in groupby(slides, lambda slide: slide.frame.place))
        notes = [(slide.number, words) for slide in steps if (words := step_notes(t, material, slide))]
        timetable.append((part, [slide.number for slide in slides], notes))
    return timetable


def _written_questions(t: Translator, plan: Plan) -> Iterator[tuple[Markup, Sequence[Row], Markup]]:
    """One whose words the teacher has deleted is left out."""
    for frame in run_lesson(plan.worksheet).frames:
        if question := paragraphs(t, plan_text(t, plan, "sheet", frame.id), frame.fact):
            yield (
                question,
                frame.rows,
                paragraphs(t, plan_text(t, plan, "sheet", frame.id, "done"), frame.fact),
            )


def _table(t: Translator, slide: Slide) -> Scene | None:
    """An empty one is not worth its ink."""
    frame, state = slide.frame, slide.frame.state
    begun = state and state != start(state.game, state.players, state.rules.changes())
    return staging.frame_scene(t, frame) if frame.rows or begun else None
