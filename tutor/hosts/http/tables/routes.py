"""The addresses of an online table. /table itself, where one is opened, is a page like the others."""

from collections.abc import AsyncIterable, AsyncIterator
from contextlib import suppress
from typing import TypeVar

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Route

from tutor.engine import Refused, write_record
from tutor.engine.text import excerpt, trim_link
from tutor.hosts.http import push_line
from tutor.hosts.http.public_address import public_folder
from tutor.hosts.http.push_line import current_database
from tutor.hosts.http.requests import PRIVATE, address_of, explaining, language_of, read_json
from tutor.hosts.http.tables import presence
from tutor.hosts.http.tables.channel import TableChannel
from tutor.online.database import Database
from tutor.online.errors import Denied, StoreError
from tutor.online.network import is_loopback
from tutor.present import bundles
from tutor.present.html import render
from tutor.present.narration import explain
from tutor.screens.play.sharing import TOML
from tutor.tables import limits
from tutor.tables.limits import Rate, TableError
from tutor.tables.store import table_store
from tutor.tables.terms import read_terms

T = TypeVar("T")
_ASSETS = ("table", "play", "coach", "seat", "client", "secrets", "push-line", "seat-line", "install")
_openings = Rate(limits.MAX_OPENINGS, limits.OPENING_MINUTES * 60)


def routes() -> list[BaseRoute]:
    return [
        Route("/tables/{table}", _line, methods=["GET", "POST"]),
        Route("/tables/{table}/here", _sign_of_life, methods=["POST"]),
        Route("/tables/{table}/record.toml", _record),
        Route("/tables", _open, methods=["POST"]),
        Route("/seat", _seat_page),
    ]


def _channel(request: Request) -> TableChannel:
    channel = TableChannel(request, request.path_params.get("table", ""))
    limits.count_request(channel.address, channel.key)
    return channel


@explaining
async def _line(request: Request) -> Response:
    channel = _channel(request)
    if request.method == "POST":
        presence.note_sign_of_life(channel.scope, channel.key)
        return await push_line.receive(channel, await read_json(request))
    response = push_line.listen(channel, request)
    assert isinstance(response, StreamingResponse)
    tab, database = request.query_params.get("tab", ""), await current_database()
    response.body_iterator = _if_there_is_room(channel, database, tab, response.body_iterator)
    return response


async def _if_there_is_room(
    channel: TableChannel, database: Database, tab: str, stream: AsyncIterable[T]
) -> AsyncIterator[T]:
    """Nothing waits between the check and the count, so a crowd that comes at once cannot pass the limit."""
    try:
        # The stream itself tells of the file's trouble, and outlasts it.
        with suppress(StoreError), database.diagnosing():
            channel.check_room(channel.table(database), tab)
    except Denied as denied:
        channel.denial = denied
    async for event in (
        stream if channel.denial else presence.attending(channel.scope, channel.key, tab, stream)
    ):
        yield event


@explaining
async def _sign_of_life(request: Request) -> Response:
    channel = _channel(request)
    presence.note_sign_of_life(channel.scope, channel.key)
    return Response(None, 204, PRIVATE)


@explaining
async def _open(request: Request) -> Response:
    channel, sent = _channel(request), await read_json(request)
    if not all(isinstance(text, str) for text in sent.values()):
        raise Denied("bad-request")
    try:
        terms = read_terms(sent, channel.t.lang)
    except Refused as refusal:
        return JSONResponse({"error": refusal.code, "message": explain(channel.t, refusal)}, 400, PRIVATE)
    if not (is_loopback(channel.address) or _openings.allows(channel.address)):
        raise TableError("too-many-openings", limit=limits.MAX_OPENINGS, minutes=limits.OPENING_MINUTES)
    store = table_store(await current_database())
    table = await push_line.in_writer(lambda: store.open(channel.secret, terms))
    return JSONResponse({"table": table.id}, headers=PRIVATE)


@explaining
async def _record(request: Request) -> Response:
    table = _channel(request).table(await current_database())
    if not table.over:
        raise TableError("not-over")
    saved_as = {"Content-Disposition": f'attachment; filename="{table.terms.game}-{table.code}.toml"'}
    return Response(write_record(table.playing.history.record()), 200, PRIVATE | saved_as, TOML)


async def _seat_page(request: Request) -> Response:
    t, params = language_of(request), request.query_params
    if "table" in params:
        return _document(request, Markup(), _ASSETS)
    if "code" not in params:
        return RedirectResponse(f"./table?lang={t.lang}", 303, PRIVATE)
    try:
        table_id = table_store(await current_database()).find(trim_link(params["code"]), address_of(request))
    except Denied as denied:
        body = render("tables/closed.html", t, error=denied, typed=excerpt(params["code"]))
        return _document(request, body, ("seat",), denied.status)
    return RedirectResponse(f"./seat?table={table_id}&lang={t.lang}", 303, PRIVATE)


def _document(request: Request, content: Markup, assets: tuple[str, ...], status: int = 200) -> Response:
    t, (style, script) = language_of(request), bundles.addresses(assets)
    page = render(
        "tables/document.html",
        t,
        content=content,
        style=style,
        script=script,
        description=t("tables.invited"),
        folder=public_folder(request),
    )
    return HTMLResponse(page, status, PRIVATE)
