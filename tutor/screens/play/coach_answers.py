"""What the coach says of one position. Its work goes through the worker, so a page only ever asks."""

from tutor.analysis.paston import coach, thumb, worker
from tutor.analysis.paston.coach.assessment import sound_moves
from tutor.engine.paston import State, view_of
from tutor.engine.records import Record
from tutor.present.coach import accuracy_note, hint_sentences, moment, moment_scene, review_summary
from tutor.present.html import render
from tutor.present.language import Translator
from tutor.screens.play.coach_panel import Panel
from tutor.training.mistakes import mistake_entry


class Answers:
    def __init__(self, t: Translator, mistakes: dict[str, str] | None) -> None:
        """A finished review puts a storage entry for each clear mistake into `mistakes`."""
        self._t, self._mistakes = t, mistakes
        self._queued: set[int] = set()
        self._in_training = False
        self.announced = False
        self._hint: worker.Done[coach.Hint] | None = None
        self._decisions: list[coach.Decision] | None = None
        self._assessments: list[worker.Done[coach.Assessment]] = []

    def hint(self, state: State, seat: int, *, asked: bool) -> Panel:
        """One that was not `asked` for leaves the focus where it is."""
        view = view_of(state, seat)
        if len(view.legal) == 1:
            self._hint = worker.Done(coach.Hint(thumb.advise(view)), samples=0, reduced=False)
        self._hint = self._hint or worker.poll(coach.hint, view, wait=worker.BRIEF_WAIT)
        if self._hint is None:
            return self._thinking(self._t("coach.thinking"), asked=asked)
        hint = self._hint.value
        sentences = hint_sentences(self._t, view, hint)
        reduced = accuracy_note(self._t, [self._hint])
        body = render("coach/hint.html", self._t, sentences=sentences, reduced=reduced, asked=asked)
        # Two pairs of discards, lit together, could not be told apart.
        equals = [action.cards[0] for action in hint.equals if action.verb == "play"]
        spoken = self._once(" ".join(sentence.striptags() for sentence in sentences))
        return Panel(body, (*hint.advice.action.cards, *equals), announce=spoken)

    def review(self, record: Record, seat: int, shown_at: str, since: int) -> Panel:
        t = self._t
        if self._decisions is None:
            self._decisions = [one for one in coach.decisions(record, seat) if one.kept >= since]
        # One decision a job, so that other visitors' bots get their turn in between.
        for decision in self._decisions[len(self._assessments) :]:
            done = worker.poll(coach.judge, decision.state, decision.action, wait=worker.BRIEF_WAIT / 3)
            if done is None:
                # With the next one queued, the worker does not stand idle until the page ticks again.
                for queued in self._decisions[len(self._assessments) + 1 :][:1]:
                    worker.poll(coach.judge, queued.state, queued.action, wait=0)
                return self._thinking(
                    t("coach.reviewing", number=len(self._assessments) + 1, count=len(self._decisions))
                )
            self._assessments.append(done)
        assessments = [done.value for done in self._assessments]
        chosen = coach.what_mattered(list(zip(self._decisions, assessments, strict=True)))
        shown = next((pair for pair in chosen if str(pair[0].kept) == shown_at), None)
        summary = review_summary(t, assessments)
        handed = [self._queue(decision) for decision, judged in chosen if judged.kind == "mistake"]
        body = render(
            "coach/review.html",
            t,
            player=record.players[seat],
            summary=summary,
            moments=[moment(t, *pair) for pair in chosen],
            shown=shown and shown[0].kept,
            scene=shown and moment_scene(t, *shown),
            reduced=accuracy_note(t, self._assessments),
            in_training=self._in_training,
        )
        return Panel(body, waiting=not all(handed), announce=self._once(summary))

    def _queue(self, decision: coach.Decision) -> bool:
        """Hand a mistake over for training. False while its right answers are still being worked out."""
        if self._mistakes is not None and decision.kept not in self._queued:
            done = worker.poll(sound_moves, decision.state, decision.action, wait=worker.BRIEF_WAIT / 3)
            if done is None:
                return False
            if decision.action not in done.value:
                self._mistakes.update(mistake_entry(decision.state, decision.action, done.value))
                self._in_training = True
            self._queued.add(decision.kept)
        return True

    def _thinking(self, words: str, *, asked: bool = True) -> Panel:
        words = words if worker.ready() else self._t("solver.warming")
        return Panel(render("coach/thinking.html", self._t, words=words, asked=asked), waiting=True)

    def _once(self, words: str) -> str:
        said, self.announced = self.announced, True
        return "" if said else words
