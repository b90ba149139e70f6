"""The two light pages of a live room, /join and /teach. Their scripts fill them."""

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from tutor.classroom.store import room_store
from tutor.engine.text import excerpt, trim_link
from tutor.hosts.http.public_address import public_folder
from tutor.hosts.http.push_line import current_database
from tutor.hosts.http.requests import PRIVATE, address_of, language_of
from tutor.online.errors import Denied
from tutor.present import bundles
from tutor.present.html import render

_ASSETS = ("table", "playback", "chart", "classroom", "client", "secrets", "push-line", "tally")


async def join_page(request: Request) -> Response:
    t, params = language_of(request), request.query_params
    if "room" in params:
        return _document(request, "student", Markup(), (*_ASSETS, "room", "play", "coach", "seat"))
    error, code = None, params.get("code")
    if code is not None:
        try:
            room = room_store(await current_database()).find(trim_link(code), address_of(request))
        except Denied as denied:
            error = denied
        else:
            return RedirectResponse(f"./join?room={room.id}&lang={t.lang}", 303, PRIVATE)
    body = render("classroom/code.html", t, error=error, typed=excerpt(code or ""))
    return _document(request, None, body, ("classroom",), error.status if error else 200)


async def teach_page(request: Request) -> Response:
    return _document(request, "teacher", Markup(), (*_ASSETS, "presenting", "room", "seat", "class-tables"))


def _document(
    request: Request, role: str | None, body: Markup, assets: tuple[str, ...], status: int = 200
) -> Response:
    style, script = bundles.addresses(assets)
    parts = {"role": role, "content": body, "style": style, "script": script}
    page = render("classroom/document.html", language_of(request), folder=public_folder(request), **parts)
    return HTMLResponse(page, status, PRIVATE)
