"""The text that a new draft starts with: a blank page, a built-in lesson, a game or a file."""

from collections.abc import Mapping
from typing import Any

from tutor.classroom.plan import ready_plans
from tutor.course.document import Document, Part, read_document, write_document
from tutor.course.facts import text_in_points
from tutor.course.frames import Frame
from tutor.course.model import FORMAT, Lesson, Text
from tutor.course.reading import parts_of_name, read_lesson
from tutor.course.runner import run_lesson
from tutor.course.saving import write_example
from tutor.engine import ENGINES, Record, play, start
from tutor.engine.documents import decode
from tutor.present.catalogues import MAIN_LANGUAGES
from tutor.present.language import Translator, translator
from tutor.present.lessons.checking import Unplayable
from tutor.present.lessons.wording import source

# More rounds than this share a step, so that a long game stays a short list.
_MOST_ROUNDS = 100


def blank_lesson(t: Translator, game: str) -> str:
    head = {"format": FORMAT, "game": game, "local_names": True, "title": {t.lang: t("studio.untitled")}}
    return write_document(Document(Part(head), [Part({}, "step")]))


def copy_of(lesson: Lesson) -> str:
    """A built-in lesson keeps its words in the catalogues; its copy has them in the file."""
    document = read_document(lesson.source)
    frames = {frame.place: frame for frame in run_lesson(lesson).frames}
    plan = ready_plans().get(lesson.id)

    def written(text: Text) -> dict[str, str]:
        readers = (translator(lang).worded(lesson.head.wording) for lang in MAIN_LANGUAGES)
        return {t.lang: _respelt(t, words) for t in readers if (words := source(t, text)[1])}

    for key, text in (("title", lesson.title), ("summary", lesson.summary)):
        numbered = {
            lang: words.replace("{number}", translator(lang).digits(lesson.number))
            for lang, words in written(text).items()
        }
        document.head.put(key, numbered)
    document.head.drop("listed", "section")
    document.head.put("plan", plan and lesson.id)
    document.head.comments = {}
    for part, (place, step) in zip(document.steps, lesson.steps, strict=True):
        frame, part.comments = frames[place], {}
        for key in ("text", "hint", "done", "retry"):
            # The catalogues may have words for a step that never shows them.
            if key in ("text", "hint") or frame.task:
                part.put(key, written(getattr(frame, key)))
        part.put("labels", _trimmed([written(row.label) for row in frame.rows]))
        part.put("experiment", plan and plan.experiment.get(step.id))
        if frame.task is None:
            continue
        replies = [choice.reply for choice in frame.task.choices]
        if step.accept and any(map(written, replies)):
            part.put("choices", offered_moves(frame))
        elif step.ask:
            replies = [lesson.words(Text(), step.id, f"reply-{n + 1}") for n in range(len(step.wrong))]
        elif step.options:
            labels: list[Any] = [choice.label for choice in frame.task.choices]
            part.put("options", list(map(written, labels)))
            part.put("answer", [n for n, one in enumerate(frame.task.choices, 1) if one.verdict == "right"])
        part.put("replies", _trimmed(list(map(written, replies))))
    return write_document(document)


def _respelt(t: Translator, words: str) -> str:
    """The teacher sees the names of facts, so they are in the lesson's wording too."""
    return text_in_points(words) if t.wording else words


def offered_moves(frame: Frame) -> list[str]:
    state = frame.state
    assert frame.task and state
    return [ENGINES[state.game].format_action(choice.label, state.players) for choice in frame.task.choices]


def _trimmed(texts: list[dict[str, str]]) -> list[object]:
    while texts and not texts[-1]:
        texts.pop()
    return [text or "" for text in texts]


def from_game(t: Translator, record: Record, title: str = "", comments: Mapping[int, str] = {}) -> str:
    """A worked example with a step for each comment and each round. Raises `Refused`."""
    document = read_document(write_example(record, title or t("studio.untitled"), comments, t.lang))
    state, steps = start(record.game, record.players, record.rules), []
    for part in document.steps:
        moves, begun = part.words("actions"), 0
        for number, move in enumerate(moves[:-1] if moves else (), 1):
            before, state = state, play(state, move)[0]
            if before.rounds_done < state.rounds_done <= _MOST_ROUNDS:
                steps.append(Part({"actions": moves[begun:number]}, "step"))
                begun = number
        if moves:
            state = play(state, moves[-1])[0]
        part.put("actions", moves[begun:])
        steps.append(part)
    return write_document(Document(document.head, steps))


def from_file(data: bytes | str, name: str) -> str:
    """Its own text, unless it lacks a title or steps. Raises `Unplayable` if too little of it can be read."""
    lesson, problems = read_lesson(data, name)
    if lesson is None:
        raise Unplayable(problems)
    document = read_document(data)
    if "title" in document.head.values and document.steps:
        return decode(data)
    document.head.values.setdefault("title", parts_of_name(name)[1].replace("{", "{{").replace("}", "}}"))
    if not document.steps:
        document.steps = [Part({"actions": document.head.values.pop("actions")}, "step")]
        document.head.values["kind"] = "example"
    return write_document(document)
