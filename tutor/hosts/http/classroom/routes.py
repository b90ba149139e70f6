"""The addresses of a live room. Students' traffic stays on these, and never reruns a Streamlit script."""

from collections.abc import Callable, Hashable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from tutor.classroom import spreadsheets
from tutor.classroom.limits import RoomError
from tutor.classroom.material import material_named
from tutor.classroom.rooms import Room
from tutor.classroom.store import RoomStore, room_store
from tutor.course.links import for_sharing
from tutor.course.model import Lesson
from tutor.engine import Refused
from tutor.engine.documents import MAX_BYTES
from tutor.hosts.http import push_line
from tutor.hosts.http.classroom import documents
from tutor.hosts.http.classroom.channels import StudentChannel, TeacherChannel
from tutor.hosts.http.push import broadcaster
from tutor.hosts.http.push_line import Channel, PushedView, current_database, in_writer
from tutor.hosts.http.requests import PRIVATE, address_of, explaining, read_json, secret_of
from tutor.hosts.messages import NumberedAct
from tutor.online.errors import Denied, StoreError
from tutor.online.network import is_loopback
from tutor.online.receipts import Receipt
from tutor.present.act import Act
from tutor.present.language import Translator
from tutor.present.lessons.checking import Unplayable, playable_lesson
from tutor.present.spreadsheet import XLSX
from tutor.tables.limits import count_request

# JSON may double the size of a file's text.
_MOST_BYTES_WITH_LESSON = 2 * MAX_BYTES + 1024
_CHANNELS: dict[str, type[Channel]] = {"student": StudentChannel, "teacher": TeacherChannel}
_FILES: dict[str, tuple[Callable[[Translator, RoomStore, Room], str | bytes], str]] = {
    "answers.csv": (spreadsheets.answers_csv, "text/csv"),
    "tallies.csv": (spreadsheets.tallies_csv, "text/csv"),
    "results.xlsx": (spreadsheets.results_xlsx, XLSX),
}


def routes() -> list[BaseRoute]:
    return [
        Route("/join", documents.join_page),
        Route("/teach", documents.teach_page),
        Route("/rooms", _enter, methods=["POST"]),
        Route("/rooms/mine", _room_of_key),
        Route("/rooms/{room}/{name}.{ending}", _download),
        Route("/rooms/{room}/{role}", _line, methods=["GET", "POST"]),
    ]


@explaining
async def _line(request: Request) -> Response:
    kind = _CHANNELS.get(request.path_params["role"])
    if kind is None:
        raise Denied("bad-request")
    channel = kind(request, request.path_params["room"])
    if kind is StudentChannel:
        count_request(address_of(request), channel.sender(channel.scope))
    if request.method != "POST":
        return push_line.listen(channel, request)
    sent = await read_json(request)
    return await (push_line.receive(channel, sent) if "tab" in sent else _receive_bare(channel, sent))


@explaining
async def _enter(request: Request) -> Response:
    """A teacher's page that has no room yet opens one, or finds it by its key. Either can be repeated."""
    sent = await read_json(request, _MOST_BYTES_WITH_LESSON)
    if "tab" not in sent:
        room = await _room_entered(request, _bare_act(sent).act)
        return JSONResponse({"room": room.id}, headers=PRIVATE)
    message = push_line.checked_message(sent)
    number, act = message.acts[-1][:2] if message.acts else (message.seen, Act(""))
    try:
        room = await _room_entered(request, act)
    except StoreError:
        raise
    except Denied as denied:
        channel = TeacherChannel(request, "")
        refusals = ((number, denied.message(channel.t)),) if act.name == "key" else ()
        return push_line.answer(message, Receipt(number, refusals), PushedView(channel.draw_denial(denied)))
    view = push_line.view_of(TeacherChannel(request, room.id), await current_database())
    return push_line.answer(message, Receipt(number), view, room=room.id)


async def _room_entered(request: Request, act: Act) -> Room:
    key, local = secret_of(request), is_loopback(address_of(request))
    if act.name not in ("open", "key"):
        raise RoomError("not-teacher")
    store = room_store(await current_database())
    if act.name == "key":
        return store.rooms.with_key(key)
    lesson = await run_in_threadpool(_lesson_asked_for, act)
    return await in_writer(lambda: store.open(key, lesson, local=local))


def _lesson_asked_for(act: Act) -> Lesson:
    """One of the site's by its id, or the teacher's own by its text."""
    if "source" not in act.fields:
        return material_named(act.value).lesson
    try:
        return playable_lesson(for_sharing(act.fields["source"]))
    except (Refused, Unplayable):
        raise RoomError("unplayable-lesson") from None


@explaining
async def _download(request: Request) -> Response:
    file = _FILES.get("{name}.{ending}".format_map(request.path_params))
    if file is None:
        raise Denied("bad-request")
    write, media_type = file
    channel, database = TeacherChannel(request, request.path_params["room"]), await current_database()

    def export() -> str | bytes:
        with database.diagnosing():
            return write(channel.t, room_store(database), channel.room(database))

    return Response(await in_writer(export), headers=PRIVATE, media_type=media_type)


# A page from version 1 may still be open after an upgrade. It posts one bare act at a time, each of which
# says where to end up, and takes an error status as a refusal.


def _bare_act(sent: dict[str, Any]) -> NumberedAct:
    act: dict[str, Any] = {key: sent[key] for key in ("name", "value", "fields") if key in sent}
    numbered: dict[str, Any] = {**act, "id": 1, "move": str(sent.get("move") or "")}
    return push_line.checked_message({"tab": "version-1", "acts": [numbered]}).acts[0]


async def _receive_bare(channel: Channel, sent: dict[str, Any]) -> Response:
    act, database = _bare_act(sent), await current_database()

    def handle() -> list[Hashable]:
        with database.diagnosing(), database.transaction():
            return list(channel.handle(database, act))

    broadcaster.broadcast(channel.sender(""), *await in_writer(handle))
    return JSONResponse({}, headers=PRIVATE)


@explaining
async def _room_of_key(request: Request) -> Response:
    return JSONResponse({"room": (await _room_entered(request, Act("key"))).id}, headers=PRIVATE)
