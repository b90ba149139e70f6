"""A learner's progress in one lesson, as progress.js stores it. docs/formats.md has the format."""

import json
from typing import Any

KEY_PREFIX = "progress."
VERSION = 1
_COUNTS = ("step", "steps", "right", "asked")


def merge_progress(ours: str | None, theirs: str | None) -> str | None:
    """What to keep of two browsers' texts under one key: the one that got further, and ours on a tie."""
    mine, other = _standing(ours), _standing(theirs)
    return theirs if other and (not mine or other > mine) else ours


def is_progress(text: str) -> bool:
    return _standing(text) is not None


def _standing(text: str | None) -> tuple[int, ...] | None:
    """Sorts a finished lesson first, then the better score, the more answers of one's own, the later step."""
    try:
        saved: dict[str, Any] = json.loads(text or "")
        if saved["version"] != VERSION or not all(type(saved[n]) is int and saved[n] >= 0 for n in _COUNTS):
            return None
        answers = (saved.get("answers") or {}).values()
        shown = int(saved.get("shown", sum(answer.get("shown") is True for answer in answers)))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        return None
    return saved.get("finished") is True, saved["right"], len(answers) - shown, saved["step"]
