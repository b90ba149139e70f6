"""Reading a request: its language, sender, secret and body, and telling why one is denied."""

import json
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from tutor.online.errors import Denied
from tutor.present.language import Translator, choose_language, translator

Endpoint = Callable[[Request], Awaitable[Response]]

PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
SECRET_HEADER = "X-Card-Tutor-Key"
# A full outbox, with room to spare.
_MOST_BYTES = 256 * 1024


def language_of(request: Request) -> Translator:
    wishes = [request.query_params.get("lang"), *request.headers.get("accept-language", "").split(",")]
    return translator(choose_language(wishes))


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def secret_of(request: Request) -> str:
    """It travels in a header, so no address or log holds it; in our own, as proxies use `Authorization`."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return request.headers.get(SECRET_HEADER, token if scheme == "Bearer" else "")


async def read_body(request: Request, most_bytes: int) -> bytearray | None:
    """None as soon as it is too long. Raises `ClientDisconnect`."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            return None
    return body


async def read_json(request: Request, most_bytes: int = _MOST_BYTES) -> dict[str, Any]:
    try:
        if (body := await read_body(request, most_bytes)) is None:
            raise Denied("too-long")
        sent = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        raise Denied("bad-request") from None
    if not isinstance(sent, dict):
        raise Denied("bad-request")
    return sent


def explaining(endpoint: Endpoint) -> Endpoint:
    """Answers a denied request with its code, and its message in the page's language."""

    @wraps(endpoint)
    async def explained(request: Request) -> Response:
        try:
            return await endpoint(request)
        except Denied as denied:
            reply = {"error": denied.code, "message": denied.message(language_of(request))}
            return JSONResponse(reply, denied.status, PRIVATE)

    return explained
