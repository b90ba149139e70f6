"""The deal of the day: it is kept move by move, and its first result stands."""

from contextlib import suppress
from datetime import date, timedelta

from tutor.present.dates import day_name, month_and_day
from tutor.present.html import render
from tutor.screens.screen import Act, Visit
from tutor.screens.train.deal import DealExercise, standing
from tutor.screens.train.exercise import STAGE_ASSETS
from tutor.screens.train.learner import Learner
from tutor.screens.train.parts import Shown
from tutor.training.daily import FIRST_DAY

_WEEK = 7
_SIGNS = {"ahead": "🟢", "level": "🟡", "behind": "🔴"}


class Daily:
    def __init__(self, visit: Visit, learner: Learner) -> None:
        self._t, self._visit, self._learner = visit.t, visit, learner
        self.day, asked = learner.today, visit.params.get("day", "")
        with suppress(ValueError):
            if FIRST_DAY <= date.fromisoformat(asked) <= learner.today:
                self.day, asked = date.fromisoformat(asked), ""
        self._unknown_day, self._announce = bool(asked), ""
        self.exercise, kept = DealExercise(visit.t, self.day), learner.record.on(self.day)
        try:
            for step in filter(None, kept.deal.split(".")):
                self.exercise.take(step)
        except ValueError:
            learner.record.set_deal_aside(self.day)
            self.exercise = DealExercise(visit.t, self.day)
        self.exercise.points = kept.points or self.exercise.points
        if self.exercise.steps:
            self.exercise.run = self.exercise.run[-1:]

    def address(self) -> dict[str, object]:
        return {"mode": "daily", "day": None if self.day == self._learner.today else self.day}

    def position(self) -> str:
        return f"{self.day} {len(self.exercise.steps)}"

    def handle(self, act: Act) -> None:
        exercise, counts, steps = self.exercise, self.exercise.points is None, len(self.exercise.steps)
        exercise.handle(act)
        self._announce, self._unknown_day = "" if act.name == "look" else exercise.announcement(), False
        if counts and len(exercise.steps) > steps:
            self._learner.record.keep_deal(self.day, ".".join(exercise.steps), exercise.points)
            if exercise.points:
                self._learner.note(f"@{self.day}", "solved")

    def show(self) -> Shown:
        t, points, today = self._t, self.exercise.points, self._learner.today
        week = [today - timedelta(back) for back in reversed(range(_WEEK))]
        results = {day: standing(kept) for day in week if (kept := self._learner.record.on(day).points)}
        body = render(
            "train/daily.html",
            t,
            daily=self,
            unknown_day=self._unknown_day,
            week=[day for day in week if day >= FIRST_DAY],
            results=results,
            day_name=day_name,
            month_and_day=month_and_day,
            share=points and self._line(standing(points)),
        )
        return Shown(body, STAGE_ASSETS, self._announce)

    def _line(self, result: str) -> str:
        """It has no score, which would give away the role and the trumps."""
        words = self._t(f"train.share.{result}", site=self._t("site.name"), day=day_name(self._t, self.day))
        return f"{_SIGNS[result]} {words}\n{self._visit.link('train', mode='daily', day=self.day)}"
