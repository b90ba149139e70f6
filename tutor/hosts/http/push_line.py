"""The line of a page that several people share: its acts are posted, and its views are pushed.

The browser's end is assets/js/push-line.js. The server keeps nothing of a page in memory, so it can be
restarted between any two messages.
"""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse

from tutor.hosts.http.push import Update, broadcaster
from tutor.hosts.http.requests import PRIVATE, language_of, secret_of
from tutor.hosts.messages import BadMessage, Message, NumberedAct, read_message
from tutor.online.credentials import hash_of
from tutor.online.database import WRITER, Database, open_database, opened_database
from tutor.online.errors import Denied, StoreError
from tutor.online.receipts import Receipt, handle_once, receipt_of

T = TypeVar("T")

_LARGEST_ACT = 2**53


class PushedView(NamedTuple):
    """A page's content, and the topics whose news would change it. With none, it is final."""

    html: str
    topics: tuple[Hashable, ...] = ()


class Channel(ABC):
    """One person's dealings with one room or table, whose id is `scope`. It lives as long as its request."""

    def __init__(self, request: Request, scope: str) -> None:
        self.t, self.secret, self.scope = language_of(request), secret_of(request), scope

    @abstractmethod
    def admit(self, database: Database) -> None:
        """Raises `Denied` unless the scope exists and this person may send it acts."""

    @abstractmethod
    def handle(self, database: Database, sent: NumberedAct) -> Iterable[Hashable]:
        """Carries out an act, on the writer's thread and in a transaction. Returns the topics it changed."""

    @abstractmethod
    def draw(self, database: Database) -> PushedView:
        """On the event loop: it may only read. It may raise `Denied`."""

    @abstractmethod
    def draw_denial(self, denied: Denied) -> str: ...

    def sender(self, tab: str) -> str:
        return hash_of(f"{tab} {self.secret}")


def in_writer(work: Callable[[], T]) -> Awaitable[T]:
    return asyncio.get_running_loop().run_in_executor(WRITER, work)


async def current_database() -> Database:
    return opened_database() or await in_writer(open_database)


def checked_message(sent: dict[str, Any]) -> Message:
    try:
        message = read_message(sent)
    except BadMessage:
        raise Denied("bad-request") from None
    numbers = [act.id for act in message.acts]
    if numbers != sorted(set(numbers)) or not all(0 <= n < _LARGEST_ACT for n in (message.seen, *numbers)):
        raise Denied("bad-request")
    return message


async def receive(channel: Channel, sent: dict[str, Any]) -> Response:
    """Handles a message. A page that says it is `listening` gets the answer to new acts by its stream."""
    message = checked_message(sent)
    database, sender = await current_database(), channel.sender(message.tab)
    changed: set[Hashable] = set()

    def handle(act: NumberedAct) -> None:
        changed.update(channel.handle(database, act))

    def handle_all() -> bool:
        with database.diagnosing():
            channel.admit(database)
        acts = [(act.id, partial(handle, act)) for act in message.acts]
        return handle_once(database, channel.t, channel.scope, sender, acts, message.seen)

    last = max((act.id for act in message.acts), default=message.seen)
    try:
        fresh = bool(message.acts) and await asyncio.wrap_future(database.submit(handle_all))
    except StoreError:
        raise
    except Denied as denied:
        receipt = Receipt(last, ((last, denied.message(channel.t)),))
        return answer(message, receipt, PushedView(channel.draw_denial(denied)))
    if fresh:
        broadcaster.broadcast(sender, *changed)
    receipt = receipt_of(database, channel.scope, sender)
    # An act that deleted the scope left no receipt for the stream to find.
    if fresh and receipt.ack and sent.get("listening") and broadcaster.is_heard(sender):
        return JSONResponse(None, headers=PRIVATE)
    return answer(message, receipt._replace(ack=max(receipt.ack, last)), view_of(channel, database))


def answer(message: Message, receipt: Receipt, view: PushedView, **more: object) -> Response:
    return JSONResponse({**_reply(receipt, view), "opening": message.opening, **more}, headers=PRIVATE)


def _reply(receipt: Receipt, view: PushedView) -> dict[str, object]:
    effects = [{"id": number, "refusal": text} for number, text in receipt.refusals]
    return {"ack": receipt.ack, "view": {"html": view.html}, "effects": effects}


def view_of(channel: Channel, database: Database) -> PushedView:
    try:
        with database.diagnosing():
            return channel.draw(database)
    except Denied as denied:
        return _denial(channel, denied)


def _denial(channel: Channel, denied: Denied) -> PushedView:
    # The file's trouble may pass, so the page is drawn again at each heartbeat.
    return PushedView(channel.draw_denial(denied), (StoreError,) if isinstance(denied, StoreError) else ())


def listen(channel: Channel, request: Request) -> Response:
    """The stream of the request's `tab`, which has `seen` the answer to that act."""
    tab, seen = (request.query_params.get(name, "") for name in ("tab", "seen"))
    sender, receipt = channel.sender(tab), Receipt(int(seen) if re.fullmatch("[0-9]{1,15}", seen) else 0)

    async def draw() -> Update:
        nonlocal receipt
        try:
            database = await current_database()
            # The receipt first: a view may be ahead of its `ack`, and must never be behind.
            if (stored := receipt_of(database, channel.scope, sender)).ack >= receipt.ack:
                receipt = stored
            view = view_of(channel, database)
        except Denied as denied:
            view = _denial(channel, denied)
        # Pages from version 1 have no tab, and take the bare content.
        data = _reply(receipt, view) if tab else {"html": view.html}
        return Update(data, view.topics and (sender, *view.topics))

    # The second header asks a reverse proxy to pass each event on at once.
    headers = PRIVATE | {"X-Accel-Buffering": "no"}
    return StreamingResponse(broadcaster.stream(draw), headers=headers, media_type="text/event-stream")
