"""Reading what was posted, without holding more of it than a limit."""

from starlette.requests import Request


async def read_body(request: Request, most_bytes: int) -> bytearray | None:
    """None as soon as it is too long. Raises `ClientDisconnect`."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            return None
    return body
