"""A posted body is read up to its line's limit, and no further."""

import pytest
from starlette.requests import Request

from tests.loops import in_a_loop
from tutor.hosts.http import talk
from tutor.hosts.http.requests import read_json
from tutor.online.errors import Denied


def posted(*chunks, ends=True):
    messages = [{"type": "http.request", "body": chunk, "more_body": True} for chunk in chunks]
    messages.append({"type": "http.request" if ends else "http.disconnect"})

    async def receive():
        return messages.pop(0)

    return Request({"type": "http", "headers": []}, receive)


@in_a_loop
async def test_a_body_in_pieces_is_read_whole():
    assert await read_json(posted(b'{"a":', b"1}"), most_bytes=7) == {"a": 1}


@pytest.mark.parametrize(
    ("chunks", "ends", "code", "status"),
    [([b'{"a":', b"12}"], True, "too-long", 413), ([b"{}"], False, "bad-request", 400)],
)
@in_a_loop
async def test_both_lines_refuse_a_body_that_is_too_long_or_cut(monkeypatch, chunks, ends, code, status):
    with pytest.raises(Denied) as denied:
        await read_json(posted(*chunks, ends=ends), most_bytes=7)
    assert denied.value.code == code
    monkeypatch.setattr(talk, "MOST_BYTES", 7)
    assert (await talk.talk(posted(*chunks, ends=ends))).status_code == status
