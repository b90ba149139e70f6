"""JSON as it goes to a browser, and the versioned entries that come back from its storage."""

import json
from collections.abc import Mapping
from typing import Any

_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


def to_json(value: object) -> str:
    return _COMPACT.encode(value)


def parse_json(text: str | None) -> Any:
    """None for text that is not JSON, or that could not be sent back to a browser."""
    try:
        parsed = json.loads(text or "")
        to_json(parsed).encode()
    except (ValueError, RecursionError):
        return None
    return parsed


def write_entry(version: int, fields: Mapping[str, object]) -> str:
    return to_json({"format": version, **fields})


def read_entry(version: int, text: str | None) -> dict[str, Any]:
    """Its fields; none unless it is an entry of this version. Half a character becomes a question mark."""
    try:
        fields = json.loads(to_json(json.loads(text or "")).encode(errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) and fields.get("format") == version else {}
