"""Plays a lesson through the engine, giving its frames and everything that is wrong with it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tutor.course.facts import Facts, seat_named
from tutor.course.frames import Beat, Frame, LedgerRow, Row, Task
from tutor.course.games import COURSE_GAMES
from tutor.course.model import Lesson, Step, Text
from tutor.course.moves import accepts_by_word, beats_of, move_task
from tutor.course.names import local_names
from tutor.course.problems import Place, Problem, fault
from tutor.course.questions import fact_task, options_task
from tutor.engine import Record, Refused, State, start
from tutor.engine.games import canonical
from tutor.engine.text import excerpt, nearest

START, OPEN = "start", "open"
# Any of 66 discards may be right, and each sequel costs a table for every action in it.
_MAX_SEQUELS = 12
# A key that means nothing without one of the others.
_NEEDS = {
    "choices": ("accept",),
    "wrong": ("ask",),
    "answer": ("options",),
    "labels": ("cards",),
    "replies": ("options", "choices", "wrong"),
    "done": ("accept", "ask", "options"),
    "retry": ("accept", "ask", "options"),
}


class Run(NamedTuple):
    frames: tuple[Frame, ...]
    problems: tuple[Problem, ...]


class _Line(NamedTuple):
    """A game in progress. A mistake in the file loses its `state`, until a step starts afresh."""

    opening: State | None
    state: State | None
    record: Record | None = None
    reading: bool = False
    ledger: tuple[LedgerRow, ...] = ()

    def after(self, beats: Sequence[Beat]) -> "_Line":
        if not beats:
            return self
        played = tuple(beat.action for beat in beats)
        record = self.record and replace(self.record, actions=self.record.actions + played)
        states = [self.state, *(beat.state for beat in beats)]
        settled = tuple(row for before, after in pairwise(states) for row in _ledger_rows(before, after))
        return self._replace(state=beats[-1].state, record=record, ledger=self.ledger + settled)

    def lost(self) -> "_Line":
        return self._replace(state=None, record=None)


def _ledger_rows(before: State | None, after: State | None) -> list[LedgerRow]:
    """A coup or a deal that ended between these positions, and whatever else changed the totals then."""
    if before is None or after is None or after.rounds_done == before.rounds_done:
        return []
    gains = COURSE_GAMES[after.game].gains(after)
    rest = tuple(new - old - gain for old, new, gain in zip(before.totals, after.totals, gains, strict=True))
    return [LedgerRow("round", gains, after.rounds_done), *([LedgerRow("reset", rest)] if any(rest) else [])]


# A run is kept for as long as its lesson is: a draft is a new lesson at every keystroke.
_RUNS: WeakKeyDictionary[Lesson, Run] = WeakKeyDictionary()


def run_lesson(lesson: Lesson) -> Run:
    return _RUNS.get(lesson) or _RUNS.setdefault(lesson, _best_run(lesson))


def _best_run(lesson: Lesson) -> Run:
    run = _run(lesson, totals_open_game=False)
    if run.problems and any(step.totals for _, step in lesson.steps):
        # A file may bid the deal after its `totals` as a first deal, which the jack of spades opens.
        return min(run, _run(lesson, totals_open_game=True), key=_trouble)
    return run


def _trouble(run: Run) -> tuple[int, int]:
    """One refused move hides the later problems, so the run that keeps more positions is the truer one."""
    return sum(frame.state is None for frame in run.frames), len(run.problems)


def _run(lesson: Lesson, *, totals_open_game: bool) -> Run:
    runner = _Runner(lesson, totals_open_game)
    for place, step in lesson.steps:
        runner.take(place, step)
    return Run(tuple(runner.frames), tuple(runner.problems))


class _Runner:
    def __init__(self, lesson: Lesson, totals_open_game: bool) -> None:
        self.lesson = lesson
        self.game = COURSE_GAMES[lesson.game]
        self.totals_open_game = totals_open_game
        self.frames: list[Frame] = []
        self.problems: list[Problem] = []
        self.place = Place()
        self.ends: dict[str, _Line] = {}
        self.first = self.line = self._new_game(Step())
        if Place() in lesson.unreadable:
            self.first = self.line = self.line.lost()
        self.seat = self._seat(lesson.head.seat)

    def report(self, key: str, refusal: Refused) -> None:
        self.problems.append(Problem(self.lesson.file, self.place.at(key), refusal))

    def take(self, place: Place, step: Step) -> None:
        self.place = place
        self._check_keys(step)
        self._choose_line(step)
        self.seat = self._seat(step.seat) if step.seat else self.seat
        self._play(step.setup, "setup")
        before = self.line
        beats = self._play(step.actions, "actions")
        shown = self.line
        facts = Facts(self.lesson.game, self._players(), shown.state, None, step.cards, step.trump, step.ask)
        task, sequel = self._task(step, facts)
        frame = Frame(
            place=place,
            fact=replace(facts, after=self.line.state),
            opening=before.state,
            beats=beats,
            id=step.id,
            text=self.lesson.words(step.text, step.id),
            seat=self._seat_for(task, shown.state),
            rows=tuple(
                Row(cards, self._words(step, next(iter(step.labels[index:]), Text()), f"label-{index + 1}"))
                for index, cards in enumerate(step.cards)
            ),
            trump=step.trump,
            marked=step.mark,
            chart=step.chart,
            rules=step.rule,
            see=step.see,
            task=task,
            hint=self._words(step, step.hint, "hint"),
            done=self._words(step, step.done, "done"),
            retry=self._words(step, step.retry, "retry"),
            experiment=step.experiment,
            repair=step.repair,
            reading=self.line.reading,
            record=shown.record,
            ledger=shown.ledger,
        )
        if sequel:
            frame = replace(frame, beats=beats + sequel, record=self.line.record, ledger=self.line.ledger)
        self.frames += self._one_action_each(frame, before) if self.lesson.kind == "example" else [frame]
        if step.id:
            self.ends[step.id] = self.line

    def _words(self, step: Step, written: Text, suffix: str) -> Text:
        return self.lesson.words(written, step.id, suffix)

    def _players(self) -> tuple[str, ...]:
        return self.line.opening.players if self.line.opening else self.lesson.head.players

    def _check_keys(self, step: Step) -> None:
        if step.id in self.ends or step.id == START:
            self.report("id", fault("repeated-id", text=excerpt(step.id)))
        answers = len(step.options or step.choices or step.wrong)
        if 0 < answers < len(step.replies):
            self.report("replies", fault("too-many-replies", count=len(step.replies), limit=answers))
        if step.chart and not self.game.HAS_CHARTS:
            self.report("chart", fault("chart-needs-lansquenet"))
        if self.lesson.built_in and not step.id:
            self.report("", fault("missing-key", key="id"))
        if sum(map(bool, (step.accept, step.ask, step.options))) > 1:
            self.report("", fault("one-task"))
        for key, needed in _NEEDS.items():
            alone = not any(getattr(step, other) for other in needed)
            if key in step.given and alone and self.place not in self.lesson.unreadable:
                self.report(key, fault("needs-other-key", keys=needed))

    def _choose_line(self, step: Step) -> None:
        own_game = bool(step.players or step.totals) or step.rules is not None
        if own_game and step.after != START and (self.frames or step.after):
            self.report("from", fault("needs-new-game"))
        if own_game:
            self.line = self._new_game(step)
        elif step.after == START:
            self.line = self.first
        elif step.after in self.ends:
            self.line = self.ends[step.after]
        elif step.after:
            meant = nearest(step.after, [START, *self.ends])
            self.report("from", fault("unknown-step", text=excerpt(step.after), nearest=meant))
            self.line = self.line.lost()
        elif self.frames:
            self.frames[-1] = replace(self.frames[-1], continued=not step.cards)
        if self.place in self.lesson.unreadable:
            self.line = self.line.lost()
        if step.reading:
            self.line = self.line._replace(reading=True)

    def _new_game(self, step: Step) -> _Line:
        head = self.lesson.head
        try:
            state = start(head.game, step.players or head.players, (head.rules or {}) | (step.rules or {}))
        except Refused as refusal:
            self.report("", refusal)
            return _Line(None, None)
        if head.local_names:
            state = state._replace(players=local_names(state.players))
        if not step.totals:
            return _Line(state, state, Record(state.game, state.players, (), state.rules.changes()))
        try:
            later = self.game.with_totals(state, step.totals, first_round=self.totals_open_game)
        except Refused as refusal:
            self.report("totals", refusal)
            return _Line(state, None)
        # No record can start from given totals, so this game has none.
        return _Line(state, later, ledger=(LedgerRow("start", step.totals),))

    def _seat(self, name: str) -> int | None:
        seat = seat_named(self._players(), name)
        if seat is None and name != OPEN:
            self.report("seat", fault("unknown-seat", text=excerpt(name), players=self._players()[:12]))
        return seat

    def _seat_for(self, task: Task | None, state: State | None) -> int | None:
        """The learner must see the hand that a move is asked of."""
        if self.seat is None or state is None or self.seat >= len(state.players):
            return None
        from_hand = task and task.kind == "move" and self.game.HAS_HANDS and state.to_act is not None
        return state.to_act if from_hand else self.seat

    def _play(self, actions: Sequence[str], key: str) -> tuple[Beat, ...]:
        checked = 0
        if self.line.state is not None:
            try:
                beats = beats_of(self.line.state, actions)
            except Refused as refusal:
                self.report(key, refusal)
                self.line, checked = self.line.lost(), refusal.action or 0
            else:
                self.line = self.line.after(beats)
                return beats
        self._check_spelling(actions, key, checked)
        return ()

    def _check_spelling(self, actions: Sequence[str], key: str, checked: int = 0) -> None:
        """All that can be said about actions in an unknown position."""
        if self.line.opening is None:
            return
        for number, action in enumerate(actions[checked:], checked + 1):
            try:
                canonical(self.line.opening, action)
            except Refused as refusal:
                self.report(key, refusal.at(action=number))

    def _task(self, step: Step, facts: Facts) -> tuple[Task | None, tuple[Beat, ...]]:
        """The step's task, with `then` behind its right answers; or, without a task, `then` itself."""

        def words(written: Text, suffix: str) -> Text:
            return self._words(step, written, suffix)

        state, task = self.line.state, None
        if step.accept and state is None:
            self._check_spelling(() if accepts_by_word(step) else step.accept, "accept")
            self._check_spelling(step.choices, "choices")
        elif step.accept and state is not None:
            task = move_task(step, state, words, self.report)
            main = task.choices[task.main] if task and task.main is not None else None
            self.line = self.line.after(main.beats) if main else self.line.lost()
        sequel = self._play(step.then, "then")
        if step.options and not step.accept:
            task = options_task(step, words, self.report, built_in=self.lesson.built_in)
        elif step.ask and not step.accept and self.line.state is not None:
            task = fact_task(step, replace(facts, after=self.line.state), words, self.report)
        if task is None:
            return None, sequel
        choices = list(task.choices)
        accepted = [index for index, choice in enumerate(choices) if choice.verdict in ("right", "vote")]
        for index in sorted(accepted, key=lambda index: index != task.main)[:_MAX_SEQUELS]:
            if sequel and state is not None:
                choice = choices[index]
                # Another right move may not allow the same sequel; it is then shown alone.
                with suppress(Refused):
                    moved = choice.beats[-1].state if choice.beats else state
                    choices[index] = choice._replace(beats=choice.beats + beats_of(moved, step.then))
        return task._replace(choices=tuple(choices)), ()

    def _one_action_each(self, frame: Frame, line: _Line) -> list[Frame]:
        """In an example, the actions that lead up to a step's last get frames without words."""
        frames = []
        for beat in frame.beats[:-1]:
            opening, line = line.state, line.after([beat])
            plain = Frame(frame.place, frame.fact, opening, (beat,), seat=frame.seat, reading=frame.reading)
            frames.append(replace(plain, record=line.record, ledger=line.ledger, continued=True))
        return [*frames, replace(frame, opening=line.state, beats=frame.beats[-1:])]
