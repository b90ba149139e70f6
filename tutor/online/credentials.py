"""Secrets: a teacher's key, a student's token. The server keeps only their hashes."""

import hashlib
import re

from tutor.entries import read_entry, write_entry
from tutor.online.errors import Denied

_SECRET = re.compile(r"[0-9A-Za-z_-]{32,64}")


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def hash_of_new(secret: str) -> str:
    # The browser makes its own secret, so a request whose reply was lost can be repeated.
    if not _SECRET.fullmatch(secret):
        raise Denied("bad-request")
    return hash_of(secret)


def read_secrets(text: str) -> dict[str, object]:
    """A browser's secrets as secrets.js stores them: by what each opens, the oldest first."""
    match read_entry(1, text):
        case {"secrets": dict(secrets)}:
            return secrets
    raise ValueError("not a list of secrets")


def write_secrets(secrets: dict[str, object]) -> str:
    return write_entry(1, {"secrets": secrets})


def newest_secrets(text: str | None, most: int) -> list[tuple[str, str]]:
    """Pairs of id and secret, the newest first; none if the entry cannot be read."""
    try:
        secrets = list(read_secrets(text or "").items())
    except ValueError:
        return []
    return [(name, str(secret)) for name, secret in reversed(secrets[-most:])]
