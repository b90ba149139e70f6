"""The rating over time, and strengths by theme."""

from markupsafe import Markup

from tutor.present.charts import CHART_ASSETS, Axis, Series, line_chart
from tutor.present.charts.series import outline_places
from tutor.present.dates import day_name
from tutor.present.html import render
from tutor.screens.screen import Act, Visit
from tutor.screens.train.learner import Learner
from tutor.screens.train.parts import Shown
from tutor.training.picking import TOPICS
from tutor.training.progress import FIRST_RATING

_MOST_POINTS = 150
# Fewer tries say too little to call a theme strong or weak.
_ENOUGH_TRIES = 3
# With so many days of training, the chart goes by the day and not by the task.
_ENOUGH_DAYS = 5


class Overview:
    def __init__(self, visit: Visit, learner: Learner) -> None:
        self._t, self._learner = visit.t, learner

    def address(self) -> dict[str, object]:
        return {"mode": "progress"}

    def position(self) -> str:
        return ""

    def handle(self, act: Act) -> None:
        pass

    def show(self) -> Shown:
        progress = self._learner.progress
        known = {topic: progress.strengths[topic] for topic in TOPICS if topic in progress.strengths}
        ranked = sorted(known, key=lambda topic: (known[topic].tried < _ENOUGH_TRIES, -known[topic].value))
        sure = [topic for topic in ranked if known[topic].tried >= _ENOUGH_TRIES]
        body = render(
            "train/overview.html",
            self._t,
            learner=self._learner,
            chart=self._chart() if progress.history else "",
            strengths={topic: known[topic] for topic in ranked},
            sure=sure,
            enough=_ENOUGH_TRIES,
            untried=[topic for topic in TOPICS[2:] if topic not in known],
        )
        return Shown(body, ("train", *(CHART_ASSETS if progress.history else ())))

    def _chart(self) -> Markup:
        t, history = self._t, self._learner.progress.history
        by_day, first = dict(history), history[0][0]
        if len(by_day) >= _ENOUGH_DAYS:
            axis, xs, ys = "days", [(day - first).days + 1 for day in by_day], list(by_day.values())
        else:
            axis, xs, ys = (
                "tasks",
                list(range(len(history) + 1)),
                [FIRST_RATING, *(value for _, value in history)],
            )
        places = outline_places(ys, _MOST_POINTS)
        return line_chart(
            t,
            "rating",
            t("train.chart.title"),
            t(
                "train.chart.sentence",
                since=day_name(t, first),
                best=t.digits(max(*ys, *(value for _, value in history))),
            ),
            [Series(t("train.rating"), [xs[n] for n in places], [ys[n] for n in places])],
            x=Axis(t(f"train.chart.{axis}")),
            y=Axis(t("train.rating")),
        )
