"""The JSON that `<ct-lesson>` steps through. Every verdict is in it already, so the player knows no rule."""

import base64
import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tutor.course.frames import Frame, Task
from tutor.course.games import COURSE_GAMES
from tutor.course.names import renamed
from tutor.course.saving import continues
from tutor.engine import Record
from tutor.engine.cards import Cards
from tutor.entries import to_json
from tutor.present.html import Url, render
from tutor.present.language import Translator, twin_of
from tutor.present.lessons import staging
from tutor.present.lessons.wording import paragraphs
from tutor.present.record_links import record_link
from tutor.present.scene import cards_scene
from tutor.present.scene.marks import Scene, compact

Json = dict[str, Any]
# The title and the address of what a step's `see` names.
Linked = Callable[[str], tuple[str, str | None] | None]


class ScriptWriter:
    def __init__(self, t: Translator, url: Url, game: str, linked: Linked, *, example: bool) -> None:
        self._t, self._url, self._game, self._linked, self._example = t, url, game, linked, example
        self._pieces: dict[str, int] = {}

    def write(self, frames: Sequence[Frame], wanted: slice = slice(None)) -> Json:
        """assets/js/lesson.d.ts describes the result. The frames that are not `wanted` are left blank."""
        t, shown = self._t, range(len(frames))[wanted]
        blank = {"tables": self._tables([cards_scene(t, [])])} if len(shown) < len(frames) else {}
        games = self._games(frames)
        views = [view for view in (frames, self._other_view(frames)) if view]
        twin = twin_of(t)
        return {
            "edition": edition_of(frames),
            "digits": t.digits("0123456789"),
            "views": [
                {
                    "name": _view_name(t, view[0]),
                    "steps": [
                        self._step(frame) | self._play_on(games[n], frame, frames[n]) if n in shown else blank
                        for n, frame in enumerate(view)
                    ],
                    "twin": [self._words(twin, frame) if n in shown else {} for n, frame in enumerate(view)],
                }
                for view in views
            ],
            "twin": {"lang": twin.lang, "dir": twin.dir},
            "pieces": list(self._pieces),
        }

    def _piece(self, content: str) -> int:
        """Tables and ledgers repeat from step to step, so each is sent once and named by number."""
        return self._pieces.setdefault(str(content), len(self._pieces))

    def _tables(self, scenes: Sequence[Scene]) -> list[int]:
        return [self._piece(to_json(scene)) for scene in scenes]

    def _step(self, frame: Frame) -> Json:
        t, tapped = self._t, staging.tapped_cards(frame)
        pick = tuple(card for cards in tapped for card in cards)
        scenes = [] if self._example else staging.lead_scenes(t, frame)
        scenes.append(staging.frame_scene(t, frame, pick=pick))
        rules = staging.cited_rules(frame)
        notes = render(
            "lessons/notes.html",
            t,
            url=self._url,
            rules=rules,
            linked=self._linked(frame.see) if frame.see else None,
        )
        step = self._words(t, frame) | compact(
            tables=self._tables(scenes),
            tags=[name for name in ("quiz", "repair", "reading") if getattr(frame, name)],
            notes=notes.strip(),
            doubted=any(doubts for _, doubts in rules),
            chart=frame.chart and staging.chart(t, frame),
            task=frame.task and self._task(frame, frame.task, tapped),
        )
        return step | ({"ledger": self._piece(staging.ledger(t, frame))} if self._example else {})

    def _task(self, frame: Frame, task: Task, tapped: list[Cards]) -> Json:
        choices = [
            compact(
                verdict=choice.verdict,
                cards=list(map(str, cards)),
                tables=self._tables(staging.sequel_scenes(self._t, frame, choice)),
            )
            for choice, cards in zip(task.choices, tapped, strict=True)
        ]
        return {"kind": task.kind, "main": task.main, "taps": max(map(len, tapped)), "choices": choices}

    def _words(self, t: Translator, frame: Frame) -> Json:
        own = t is self._t
        answers = [
            compact(
                label=staging.label_of(t, frame, choice),
                feedback=staging.feedback(t, self._url, frame, choice).strip(),
                stories=[staging.story(t, frame, beat.events) for beat in choice.beats],
            )
            for choice in (frame.task.choices if frame.task else ())
        ]
        return compact(
            text=staging.instruction(t, frame, self._game) if own else paragraphs(t, frame.text, frame.fact),
            hint=paragraphs(t, frame.hint, frame.fact),
            stories=[staging.story(t, frame, beat.events) for beat in frame.beats],
            answers=answers,
        )

    def _games(self, frames: Sequence[Frame]) -> list[Json]:
        """For "play on from here": the frames of one line of play share the address of its longest record."""
        found: list[Json] = []
        longest, address = None, None
        for frame in reversed(frames):
            record = frame.record if self._example else None
            if record and not (longest and continues(longest, record)):
                longest, address = record, self._address(record)
            found.append(
                {"game": self._piece(address), "upto": len(record.actions)} if record and address else {}
            )
        return found[::-1]

    def _play_on(self, game: Json, frame: Frame, as_written: Frame) -> Json:
        """The reader keeps the seat that the example gave them, even after opening all cards."""
        seat = as_written.seat if frame.seat is None else frame.seat
        return game | {"seat": seat} if game and seat is not None else game

    def _address(self, record: Record) -> str | None:
        return record_link(self._url, renamed(record, tuple(map(self._t.player, record.players))))

    def _other_view(self, frames: Sequence[Frame]) -> list[Frame]:
        """An example can also be read with all cards open, or if it is so already, from one seat."""
        states = [frame.state for frame in frames if frame.state]
        if not self._example or not states or any(frame.task for frame in frames):
            return []
        if (seat := COURSE_GAMES[self._game].seat_to_follow(states)) is None:
            return []
        return [replace(frame, seat=seat if frames[0].seat is None else None) for frame in frames]


def edition_of(frames: Sequence[Frame]) -> int:
    """Saved answers belong to one edition of a lesson, whatever its language."""
    shape = [(frame.id, frame.task and [c.verdict for c in frame.task.choices]) for frame in frames]
    return zlib.crc32(repr(shape).encode())


def _view_name(t: Translator, frame: Frame) -> str:
    if frame.seat is None or frame.state is None:
        return t("course.player.view-open")
    return t("course.player.view-seat", player=frame.state.players[frame.seat])


def pack_script(script: Json) -> str:
    """Its tables are much alike, so it shrinks twentyfold: a USB stick has no server to compress it."""
    return base64.b64encode(zlib.compress(to_json(script).encode())).decode()


def unpack_script(packed: str) -> Json:
    script: Json = json.loads(zlib.decompress(base64.b64decode(packed)))
    return script
