"""The learner's record and progress, kept in step, with the clock that dates them."""

from collections.abc import Callable, Mapping
from datetime import date

from tutor.training import library
from tutor.training.progress import Progress, streak
from tutor.training.record import DAMAGED_PREFIX, Attempt, Result, TrainingRecord, day_of
from tutor.training.summary import summary_entry

_RECENT = 10


class Learner:
    def __init__(self, stored: Mapping[str, str], clock: Callable[[], float]) -> None:
        self.record, self._clock = TrainingRecord.read(stored), clock
        self.progress = Progress(self.record.attempts, self.record.mistakes)
        self._was_damaged = any(key.startswith(DAMAGED_PREFIX) for key in stored)

    @property
    def today(self) -> date:
        return day_of(self._clock())

    @property
    def rating(self) -> int:
        return round(self.progress.rating.value)

    @property
    def streak(self) -> int:
        return streak(self.progress.days, self.today)

    @property
    def has_damaged(self) -> bool:
        return self._was_damaged or self.record.found_damage

    def due(self) -> list[str]:
        return self.progress.due(self.today)

    def recent(self) -> list[Attempt]:
        return [attempt for attempt in self.record.on(self.today).attempts if attempt.difficulty][-_RECENT:]

    def note(self, name: str, result: Result) -> None:
        entry = library.entry(name)
        # Attempts are merged in order of time, so each is later than the last.
        latest = max((attempt.time for attempt in self.record.on(self.today).attempts), default=0)
        attempt = Attempt(max(int(self._clock()), latest + 1), name, result, *(entry[1:] if entry else ()))
        self.record.add(attempt)
        self.progress.add(attempt)

    def entries(self) -> dict[str, str | None]:
        return self.record.changes | summary_entry(self.record, self.progress)
