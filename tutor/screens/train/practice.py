"""One task after another: new ones by rating, or the mistakes that are due."""

from tutor.present.html import render
from tutor.screens.screen import Act, Visit
from tutor.screens.train.exercise import STAGE_ASSETS, Exercise
from tutor.screens.train.learner import Learner
from tutor.screens.train.opening import open_exercise
from tutor.screens.train.parts import Shown
from tutor.training import library
from tutor.training.picking import MIXED, TOPICS, next_task
from tutor.training.tasks import KINDS
from tutor.training.themes import THEMES

_MOST_STEPS = 60
# In the mix, one task in so many is a mistake that is due.
_REPEAT_EVERY = 3


class Practice:
    def __init__(self, visit: Visit, learner: Learner) -> None:
        self._t, self._visit, self.learner = visit.t, visit, learner
        self.reviewing = visit.params.get("mode") == "review"
        self.topic = topic if (topic := visit.params.get("topic", "")) in TOPICS else MIXED
        self.name, self.problem = "", ""
        self.exercise: Exercise | None = None
        # What the task on the table did to the rating.
        self.change: int | None = None
        self._announce = ""
        self._open(visit.params.get("task", ""))
        if self.exercise and self.name == visit.params.get("task"):
            self._restore(visit.params.get("steps", ""))

    def address(self) -> dict[str, object]:
        steps = self.exercise.steps[:_MOST_STEPS] if self.exercise else []
        return {
            "mode": "review" if self.reviewing else None,
            "topic": None if self.topic == MIXED else self.topic,
            "task": self.name or None,
            # A pasted link loses the punctuation at its end, so a letter closes it.
            "steps": ".".join([*steps, "z"]) if steps else None,
        }

    def position(self) -> str:
        return f"{self.name} {len(self.exercise.steps) if self.exercise else 0}"

    def handle(self, act: Act) -> None:
        exercise, self._announce = self.exercise, ""
        if act.name == "topic" and act.value in TOPICS:
            self.topic, self.name = act.value, ""
            self._open("")
        elif act.name == "next" and (exercise is None or exercise.result):
            self._open("")
            self._announce = str(self.exercise.scenes()[-1]["text"]) if self.exercise else ""
        elif exercise:
            before = exercise.result
            exercise.handle(act)
            self._announce = "" if act.name == "look" else exercise.announcement()
            if exercise.result and not before:
                rating, rated = self.learner.rating, self.learner.progress.rating.tried
                self.learner.note(self.name, exercise.result)
                self.change = (
                    self.learner.rating - rating if self.learner.progress.rating.tried > rated else None
                )

    def show(self) -> Shown:
        body = render(
            "train/practice.html",
            self._t,
            practice=self,
            learner=self.learner,
            entry=library.entry(self.name),
            link=self._visit.link("train", task=self.name),
            kinds=KINDS.values(),
            themes=THEMES,
        )
        return Shown(body, STAGE_ASSETS, self._announce)

    def _open(self, asked: str) -> None:
        last, self.name, self.exercise, self.change, self.problem = self.name, "", None, None, ""
        try:
            if asked and not self._try(asked):
                self.problem = "unknown"
            if self.exercise is None and self._repeats():
                next((name for name in self.learner.due() if name != last and self._try(name)), None)
            if self.exercise is None and not self.reviewing:
                self._try(next_task(self.learner.progress, self.topic, last))
        except OSError:
            self.problem = "unreachable"

    def _repeats(self) -> bool:
        done = len(self.learner.record.on(self.learner.today).attempts)
        return self.reviewing or (self.topic == MIXED and done % _REPEAT_EVERY == _REPEAT_EVERY - 1)

    def _try(self, name: str) -> bool:
        record = self.learner.record
        if library.entry(name):
            self.exercise = open_exercise(self._t, name)
        elif name in record.mistakes:
            from tutor.screens.train.mistake import MistakeExercise
            from tutor.training.mistakes import read_mistake

            try:
                self.exercise = MistakeExercise(self._t, read_mistake(record.mistakes[name]))
            except ValueError:
                record.set_mistake_aside(name)
        if self.exercise is None:
            self.learner.progress.queue.pop(name, None)
            return False
        self.name = name
        return True

    def _restore(self, steps: str) -> None:
        """After a reload or a change of language. Someone else's finished task starts afresh."""
        assert self.exercise is not None
        try:
            for step in steps.split(".")[:-1][:_MOST_STEPS]:
                self.exercise.take(step)
        except ValueError:
            self._try(self.name)
        if self.exercise.result and self.name not in self.learner.progress.seen:
            self._try(self.name)
        self.exercise.run = self.exercise.run[-1:]
