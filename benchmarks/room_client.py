"""A teacher or a student without a browser: the requests that a room's page makes, to a site on loopback."""

import asyncio
import json
import secrets
import time
from typing import Any, NamedTuple

PATIENCE_SECONDS = 60
_LONGEST_EVENT = 2**22


class Reply(NamedTuple):
    status: int
    text: str

    def json(self) -> Any:
        return json.loads(self.text)


class Member:
    def __init__(self, port: int, role: str, room: str = "", lang: str = "en") -> None:
        self.port, self.role, self.room, self.lang = port, role, room, lang
        self.secret = secrets.token_hex(20)
        self.html = ""
        # When `html` arrived, by `time.perf_counter`.
        self.arrived = 0.0
        self._changed = asyncio.Event()
        self._listener: asyncio.Task[None] | None = None

    async def _send(self, path: str, body: bytes | None) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=_LONGEST_EVENT)
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Authorization: Bearer {self.secret}\r\nAccept-Language: {self.lang}\r\n"
            f"Content-Length: {len(body or b'')}\r\nConnection: close\r\n\r\n"
        )
        writer.write(head.encode() + (body or b""))
        return reader, writer

    async def request(self, path: str, body: bytes | None = None) -> Reply:
        """Raises `ConnectionError` if no whole reply comes."""
        reader, writer = await self._send(path, body)
        try:
            answer = await asyncio.wait_for(reader.read(), PATIENCE_SECONDS)
        finally:
            writer.close()
        head, whole, text = answer.partition(b"\r\n\r\n")
        if not whole:
            raise ConnectionError(path)
        return Reply(int(head.split()[1]), text.decode())

    async def order(self, name: str, value: object = "", step: int = 0, **fields: str) -> Reply:
        order = {"name": name, "value": str(value), "move": step, "fields": fields}
        path = "/rooms" if name == "open" else f"/rooms/{self.room}/{self.role}"
        return await self.request(path, json.dumps(order).encode())

    def listen(self) -> None:
        self.hang_up()
        self.html = ""
        self._listener = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        reader, writer = await self._send(f"/rooms/{self.room}/{self.role}?site=http://school.example/", None)
        try:
            # An event is sent as one chunk, so its line is never split by the chunks' sizes.
            while line := await reader.readline():
                if line.startswith(b"data: "):
                    self.html, self.arrived = json.loads(line[6:])["html"], time.perf_counter()
                    self._changed.set()
        finally:
            writer.close()

    async def sees(self, text: str) -> float:
        """Wait for a picture with this text, and say when it arrived."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while text not in self.html:
                self._changed.clear()
                await self._changed.wait()
        return self.arrived

    def hang_up(self) -> None:
        if self._listener:
            self._listener.cancel()


async def open_class(port: int, lesson: str, size: int) -> tuple[Member, list[Member]]:
    """A teacher, and students in both languages who all join at once."""
    teacher = Member(port, "teacher")
    teacher.room = (await teacher.order("open", lesson)).json()["room"]
    students = [Member(port, "student", teacher.room, ("en", "fa")[number % 2]) for number in range(size)]
    joins = (student.order("join", nickname=f"s{number}") for number, student in enumerate(students))
    if refused := [reply for reply in await asyncio.gather(*joins) if reply.status != 200]:
        raise RuntimeError(refused[0].text)
    return teacher, students
