"""A few figures in one entry of storage, for a page that runs no Python. They follow from the record."""

from collections import Counter

from tutor.entries import write_entry
from tutor.training.progress import Progress, streak
from tutor.training.record import FORMAT, MISTAKE_PREFIX, SUMMARY_KEY, TrainingRecord


def summary_entry(record: TrainingRecord, progress: Progress) -> dict[str, str]:
    if not progress.days:
        return {}
    last = max(progress.days)
    fields = {
        "rating": round(progress.rating.value),
        "due": dict(sorted(Counter(str(waiting.due) for waiting in progress.queue.values()).items())),
        "mistakes": sorted(MISTAKE_PREFIX + name for name in record.mistakes),
        "deal": max((str(when) for when, day in record.days.items() if day.points), default=""),
        "practised": str(last),
        "streak": streak(progress.days, last),
    }
    return {SUMMARY_KEY: write_entry(FORMAT, fields)}
