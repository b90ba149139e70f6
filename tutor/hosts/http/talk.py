"""The plain line: a message is a POST, and the reply is its response."""

import asyncio
import json

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from tutor.entries import to_json
from tutor.hosts.conversation import IDLE_SECONDS, conversations
from tutor.hosts.http.files import compressed
from tutor.hosts.http.requests import read_body
from tutor.hosts.messages import MOST_BYTES, BadMessage

_last_tidying: list[asyncio.TimerHandle] = []


async def talk(request: Request) -> Response:
    try:
        body = await read_body(request, MOST_BYTES)
    except ClientDisconnect:
        return Response(status_code=400)
    if body is None:
        return Response(status_code=413)
    _tidy_when_quiet()
    return await run_in_threadpool(_answer, request, body)


def _answer(request: Request, body: bytearray) -> Response:
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        return Response(status_code=400)
    try:
        reply = conversations.answer(message)
    except BadMessage:
        return Response(status_code=400)
    return compressed(request, to_json(reply), "application/json", {"Cache-Control": "no-store"})


def _tidy_when_quiet() -> None:
    """Visitors tidy as they come; this frees what the last of them left."""
    while _last_tidying:
        _last_tidying.pop().cancel()
    _last_tidying.append(asyncio.get_running_loop().call_later(IDLE_SECONDS + 60, conversations.tidy))
