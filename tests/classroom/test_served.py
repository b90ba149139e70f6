"""The real server, in a process of its own."""

import asyncio
import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import pytest

from benchmarks.room_client import Member, open_class
from benchmarks.server import Server

LESSON = "is-lansquenet-fair"


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server
        assert "Traceback" not in server.output()


def in_a_loop(test):
    """On a thread of its own, since Playwright may be running a loop on this one."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, test(**fixtures)).result()

    return run


async def rows(teacher, name):
    reply = await teacher.request(f"/rooms/{teacher.room}/{name}.csv")
    return list(csv.reader(io.StringIO(reply.text)))[1:]


@in_a_loop
async def test_a_kill_in_mid_burst_loses_no_acknowledged_result_and_repeats_count_once(server):
    teacher, students = await open_class(server.port, LESSON, 60)
    await teacher.order("go", 1)
    acknowledged = set()

    async def hand_in(number, kill_at=None):
        assert (await students[number].order("deal", 10, batches="0")).status == 200
        assert (await students[number].order("answer", 1 + number % 3, 1)).status == 200
        acknowledged.add(f"s{number}")
        if len(acknowledged) == kill_at:
            server.kill()

    async def staggered(number):
        # The last ones wait, so that some are sure to meet the dead server.
        while number >= 50 and len(acknowledged) < 15:
            await asyncio.sleep(0.01)
        await hand_in(number, kill_at=15)

    outcomes = await asyncio.gather(*map(staggered, range(60)), return_exceptions=True)
    assert {isinstance(outcome, ConnectionError) for outcome in outcomes if outcome} == {True}
    server.start()
    assert acknowledged <= {row[0] for row in await rows(teacher, "answers") if row[1]}
    dealt_before = await rows(teacher, "tallies")
    assert acknowledged <= {row[0] for row in dealt_before}

    await asyncio.gather(*map(hand_in, range(60)))
    answers, dealt = await rows(teacher, "answers"), await rows(teacher, "tallies")
    assert sorted(row[0] for row in answers if row[1]) == sorted(f"s{number}" for number in range(60))
    assert [row[2] for row in dealt] == ["10"] * 60
    assert dealt[: len(dealt_before)] == dealt_before


@in_a_loop
async def test_steps_removals_and_deletion_are_pushed(server):
    teacher, (stays, goes) = await open_class(server.port, LESSON, 2)
    for member in (teacher, stays, goes):
        member.listen()
    await teacher.sees('data-students="2"')
    await teacher.order("go", 1)
    await stays.sees("Is this game fair?")
    await goes.sees("این بازی منصفانه است؟")
    await goes.order("answer", 2, 1)
    await teacher.sees('data-answers="1"')
    await teacher.order("remove", re.search(r'id="name-(\d+)">s1<', teacher.html)[1])
    await goes.sees('id="door"')
    await teacher.sees('data-answers="0"')
    await teacher.order("delete")
    await stays.sees("has been deleted")


@in_a_loop
async def test_nobody_but_the_teacher_controls_or_reads_a_room(server):
    teacher, (student,) = await open_class(server.port, LESSON, 1)
    other_teacher, _ = await open_class(server.port, LESSON, 0)
    for outsider in (student, other_teacher):
        outsider.role, outsider.room = "teacher", teacher.room
        assert (await outsider.order("delete")).status == 403
        assert (await outsider.request(f"/rooms/{teacher.room}/answers.csv")).status == 403
        outsider.listen()
        await outsider.sees('name="key"')
        assert "s0" not in outsider.html
    assert len(await rows(teacher, "answers")) == 1


@in_a_loop
async def test_a_mangled_request_gets_a_message(server):
    _, (student,) = await open_class(server.port, LESSON, 1)
    bodies = [
        b"", b"\xff", b"[]", b"null", b"[" * 4000, b" " * 5000, b'{"name": 1}',
        b'{"name": "answer", "move": 1e999}', b'{"name": "answer", "move": "x"}',
        b'{"name": "answer", "move": 99999999999999999999999}', b'{"name": "join", "fields": []}',
        b'{"name": "join", "fields": {"nickname": "\\ud800"}}', b'{"name": "open", "value": "../x"}',
    ]  # fmt: skip
    for path in ("/rooms", f"/rooms/{student.room}/student", "/rooms/nothing/teacher"):
        for body in bodies:
            reply = await student.request(path, body)
            assert 400 <= reply.status < 500, (path, body)
            assert reply.json()["message"]


@in_a_loop
async def test_a_wrong_code_is_shown_back_as_text(server):
    visitor = Member(server.port, "student", lang="fa")
    reply = await visitor.request("/join?code=%22%3E%3Cimg%3E")
    assert reply.status == 400
    assert "<img" not in reply.text
    assert "رقم دارد" in reply.text
    assert (await visitor.request("/join?code=000000")).status == 404
