"""The words of a plan, its notes and its worksheet: the ready lesson's, unless a teacher has changed them."""

from functools import lru_cache

from markupsafe import Markup

from tutor.classroom.material import Material, Slide
from tutor.classroom.plan import Plan
from tutor.course.model import NO_TEXT, Text
from tutor.course.runner import run_lesson
from tutor.present.language import Translator
from tutor.present.lessons.wording import Fact, heading_fact, inline, paragraphs


def _reworded(t: Translator, own: Text, key: str) -> Text:
    """A language that the teacher has not touched keeps the ready words."""
    return own if {t.lang, ""} & set(dict(own.written)) or not t.has(key) else Text(keys=(key,))


def plan_text(t: Translator, plan: Plan, *path: str) -> Text:
    return _reworded(t, plan.reworded.get("-".join(path), NO_TEXT), plan.key(*path))


def plan_line(t: Translator, plan: Plan, *path: str) -> Markup:
    return inline(t, plan_text(t, plan, *path), heading_fact(0))


def plan_texts(plan: Plan) -> dict[str, tuple[tuple[str, ...], Fact]]:
    """All that `plan_words` can change, by its name there: its path in the catalogues, and its facts."""
    plain = [("aims",), ("needs",), ("afterwards",), *((part.id, "title") for part in plan.parts)]
    texts: list[tuple[tuple[str, ...], Fact]] = [(path, heading_fact(0)) for path in plain]
    for frame in run_lesson(plan.worksheet).frames:
        texts += [(("sheet", frame.id), frame.fact), (("sheet", frame.id, "done"), frame.fact)]
    return {"-".join(path): (path, fact) for path, fact in texts}


@lru_cache(maxsize=512)
def step_notes(t: Translator, material: Material, slide: Slide) -> Markup:
    """The ready notes have the figures of the ready lesson's position, and a teacher's those of this one."""
    frame, plan = slide.frame, material.plan
    step = dict(material.lesson.steps).get(frame.place)
    own = step.notes if step else NO_TEXT
    if plan and (text := _reworded(t, own, plan.key(frame.id, "notes"))) is not own:
        ready = next(one for one in run_lesson(plan.lesson).frames if one.id == frame.id)
        return paragraphs(t, text, ready.fact)
    return paragraphs(t, own, frame.fact)


def desk_notes(t: Translator, material: Material, slide: Slide) -> Markup:
    """Those of the step that opens the slide's part, and then its own."""
    first = next(one for one in material.slides if one.part is slide.part) if slide.part else slide
    shown = {one.frame.place: one for one in (first, slide)}
    return Markup().join(step_notes(t, material, one) for one in shown.values())
