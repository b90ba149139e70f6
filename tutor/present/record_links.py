"""The address that opens a record in the sandbox."""

from tutor.engine import Record
from tutor.engine.links import pack_record
from tutor.present.html import Url

RECORD_FRAGMENT = "record="
# Servers and chat programs cut longer addresses; what follows `#` never goes to a server.
_LONGEST_QUERY = 1500


def record_link(url: Url, record: Record, **params: object) -> str | None:
    """None where the site has no sandbox."""
    word = pack_record(record)
    if len(word) <= _LONGEST_QUERY:
        return url("play", **params, record=word)
    return (sandbox := url("play", **params)) and f"{sandbox}#{RECORD_FRAGMENT}{word}"
