"""Adding a backup's training to this browser's."""

from collections.abc import Mapping

from tutor.training.progress import Progress
from tutor.training.record import (
    DAY_PREFIX,
    SUMMARY_KEY,
    TrainingRecord,
    date_in,
    read_day,
    set_aside,
    write_day,
)
from tutor.training.summary import summary_entry


def merge_training(ours: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str | None]:
    """What to write, to add `theirs` to `ours`. Raises `ValueError` if one of their days is damaged."""
    changes: dict[str, str | None] = {}
    for key, text in theirs.items():
        if key == SUMMARY_KEY:
            continue
        if not key.startswith(DAY_PREFIX):
            changes[key] = ours.get(key, text)
            continue
        date_in(key)
        other = read_day(text)
        try:
            own = read_day(ours.get(key, text))
        except ValueError:
            changes |= set_aside(key, ours[key]) | {key: text}
        else:
            adds_nothing = own.merged(other) == own.merged(own)
            changes[key] = ours.get(key, text) if adds_nothing else write_day(own.merged(other))
    merged = {key: text for key, text in {**ours, **changes}.items() if text is not None}
    record = TrainingRecord.read(merged)
    return changes | summary_entry(record, Progress(record.attempts, record.mistakes))
