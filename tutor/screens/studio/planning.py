"""Changing a ready lesson's plan, notes and worksheet. The draft holds only the words that differ."""

from typing import Any

from tutor.classroom.notes import plan_texts
from tutor.classroom.plan import Plan
from tutor.course.document import Part, as_text
from tutor.course.facts import text_in_points
from tutor.course.model import NO_TEXT
from tutor.course.runner import run_lesson
from tutor.engine import Refused
from tutor.engine.text import fold
from tutor.present.language import Translator, languages, translator
from tutor.present.lessons.wording import placeholder_faults
from tutor.screens.screen import Outdated

# The name of a step's notes. Any other is one of `plan_texts`, and is kept at the top of the file.
NOTES = "notes"


def step_id(step: Part) -> str:
    return fold(as_text(step.values.get("id", "")))


def _ready_words(plan: Plan | None, part: Part, name: str) -> dict[str, str]:
    if plan is None:
        return {}
    key = plan.key(step_id(part), NOTES) if name == NOTES else plan.key(*plan_texts(plan)[name][0])
    wording = plan.lesson.head.wording
    readers = (translator(lang).worded(wording) for lang in languages())
    words = {t.lang: t.message(key) for t in readers if t.has(key)}
    return {lang: text_in_points(text) for lang, text in words.items()} if wording else words


def _table(value: Any) -> dict[str, Any]:
    return dict(value) if isinstance(value, dict) else {}


def _own_words(part: Part, name: str) -> dict[str, str]:
    value = (part.values if name == NOTES else _table(part.values.get("plan_words"))).get(name, {})
    written = value if isinstance(value, dict) else dict.fromkeys(languages(), value)
    return {lang: as_text(words) for lang, words in written.items()}


def words_of(plan: Plan | None, part: Part, name: str) -> dict[str, str]:
    """By language, as they will be printed."""
    return _ready_words(plan, part, name) | _own_words(part, name)


def write(plan: Plan | None, part: Part, name: str, lang: str, words: str) -> None:
    if name != NOTES and (plan is None or name not in plan_texts(plan)):
        raise Outdated
    own = _own_words(part, name) | {lang: words}
    if words == _ready_words(plan, part, name).get(lang, ""):
        del own[lang]
    if name == NOTES:
        part.put(NOTES, own)
    else:
        _put_in(part, "plan_words", name, own or None)


def set_minutes(head: Part, part_id: str, minutes: int | str) -> None:
    _put_in(head, "plan_minutes", part_id, None if minutes == "" else minutes)


def typed_minutes(head: Part, part_id: str) -> str:
    return as_text(_table(head.values.get("plan_minutes")).get(part_id, ""))


def _put_in(head: Part, key: str, name: str, value: object) -> None:
    table = _table(head.values.get(key)) | {name: value}
    head.put(key, {name: value for name, value in table.items() if value is not None})


def questions(plan: Plan) -> list[str]:
    return [f"sheet-{frame.id}" for frame in run_lesson(plan.worksheet).frames]


def faults(t: Translator, plan: Plan) -> list[Refused]:
    """Placeholders in the changed words that the engine cannot fill."""
    return [
        refusal
        for name, (_, fact) in plan_texts(plan).items()
        for lang in dict(plan.reworded.get(name, NO_TEXT).written)
        for refusal in placeholder_faults(
            translator(lang) if lang in languages() else t, plan.reworded[name], fact
        )
    ]
