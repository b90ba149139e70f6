"""The editor: the list of steps, the form of one, and the lesson player as its preview."""

from inspect import signature
from typing import NamedTuple

from markupsafe import Markup

from tutor.course.document import Part
from tutor.course.drafts import Draft, write_draft
from tutor.course.library import library
from tutor.course.runner import run_lesson
from tutor.engine import Refused
from tutor.present.html import live_url, render
from tutor.present.language import Translator, languages, translator
from tutor.present.lessons.pages import PLAYER_ASSETS, partial_player
from tutor.present.lessons.wording import plain, source, title_of
from tutor.screens.screen import Act, Download, Outdated, Page, Visit
from tutor.screens.studio import tasks
from tutor.screens.studio.commands import Commands
from tutor.screens.studio.editing import Editing
from tutor.screens.studio.form import Form, problems_of, refusal_words
from tutor.screens.studio.outputs import lesson_file
from tutor.screens.studio.state import EditorState

_ASSETS = (*PLAYER_ASSETS, "chart", "studio")
_EXCERPT = 70


class Entry(NamedTuple):
    """A step in the list."""

    part: Part
    kind: str
    excerpt: str
    dir: str
    problems: list[str]


class Editor:
    """Raises `Refused` for a draft that cannot be read."""

    def __init__(self, visit: Visit, draft: Draft) -> None:
        self._t, self._editing = visit.t, Editing(draft)
        handles = {str(part.handle): part.handle for part in self._editing.document.parts}
        self._ui = EditorState(
            handles.get(visit.params.get("at", ""), self._editing.draft.handles[0]), visit.t.lang
        )
        self._set_language(visit.params.get("write", ""))
        # What the last act led to.
        self._refusal: tuple[str, str] | None = None
        self._download: Download | None = None
        self._to_room = False
        self._said = ""

    def handle(self, act: Act) -> None:
        self._refusal, self._download, self._to_room, self._said = None, None, False, ""
        editing, ui = self._editing, self._ui
        match act.name:
            case "undo" | "redo":
                at = editing.step_through_history(back=act.name == "undo")
                ui.select(at if at is not None and editing.part(at) else ui.selected)
                self._said = self._t(f"studio.said.{act.name}") if at is not None else ""
            case "language":
                self._set_language(act.value)
            case "frame":
                self._show_frame(act.value)
            case "file":
                self._download = lesson_file(self._t, editing.lesson)
            case "room":
                self._to_room = True
            case _:
                self._command(act)
        if editing.part(ui.selected) is None:
            ui.select(editing.draft.handles[0])

    def _command(self, act: Act) -> None:
        name, _, rest = act.name.partition(":")
        handle, *details = rest.split(":", 3)
        part = next((one for one in self._editing.document.parts if str(one.handle) == handle), None)
        if name.startswith("_") or not hasattr(Commands, name):
            return
        if part is None:
            raise Outdated
        command = getattr(Commands(self._t, self._editing, self._ui, part, act), name)
        try:
            signature(command).bind(*details)
        except TypeError:
            return
        self._ui.frame = None
        try:
            command(*details)
        except Refused as refusal:
            self._refusal = (details[0] if details else name, refusal_words(self._t, refusal))
        else:
            self._said = self._t(f"studio.said.{name}") if self._t.has(f"studio.said.{name}") else ""

    def _set_language(self, choice: str) -> None:
        self._ui.both = choice == "both"
        self._ui.lang = choice if choice in languages() else self._t.lang

    def _show_frame(self, number: str) -> None:
        """The preview has been paged to this frame, counted from 1."""
        if number.isdecimal() and len(number) < 6:
            index = int(number) - 1
            reached = (
                handle for handle, played in self._editing.played.items() if played.position >= index >= 0
            )
            if handle := next(reached, None):
                self._ui.select(handle)
                self._ui.frame = index

    def render(self) -> Page:
        editing, ui = self._editing, self._ui
        t = self._t.worded(editing.lesson.head.wording)
        draft, part = editing.draft, editing.part(ui.selected) or editing.document.head
        form = Form(t, editing, ui, part)
        frame = form.played.position if ui.frame is None else ui.frame
        entries = [self._entry(step) for step in editing.document.steps]
        title = title_of(t, editing.lesson) if "title" in editing.lesson.head.given else t("studio.untitled")
        body = render(
            "studio/editor.html",
            t,
            draft=draft,
            title=title,
            form=form,
            entries=entries,
            head_problems=problems_of(t, editing, editing.document.head),
            refusal=self._refusal,
            to_room=self._to_room,
            playable=not (run_lesson(editing.lesson).problems or editing.lesson.unreadable),
            reader=translator(ui.lang),
            frame=frame + 1,
            preview=self._preview(translator(ui.lang), frame),
        )
        writing = "both" if ui.both else None if ui.lang == t.lang else ui.lang
        return Page(
            title,
            body,
            _ASSETS,
            {"draft": draft.id, "at": ui.selected, "write": writing},
            {draft.key: write_draft(draft)},
            announce="" if self._refusal else self._said,
            download=self._download,
        )

    def _entry(self, step: Part) -> Entry:
        frame = self._editing.played[step.handle].frame
        writer = source(translator(self._ui.lang), frame.text)[0]
        words = " ".join(plain(writer, frame.text, frame.fact).split())
        problems = [words for _, words in problems_of(self._t, self._editing, step)]
        return Entry(step, tasks.kind_of(step), words[:_EXCERPT], writer.dir, problems)

    def _preview(self, t: Translator, frame: int) -> Markup:
        """Its neighbours come too, so that paging needs no wait."""
        wanted = slice(max(0, frame - 1), frame + 2)
        body = partial_player(t, live_url(t), library(), self._editing.lesson, wanted).page(frame + 1).body
        settings = Markup('<ct-lesson data-progress="off" data-step="{}"').format(frame + 1)
        return body.replace(Markup("<ct-lesson"), settings, 1)
