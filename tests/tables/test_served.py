"""Tables and a class at tables over HTTP, in a process of their own."""

import asyncio
import json
import pickle
import re
import sqlite3
from contextlib import closing, suppress
from random import Random

import psutil
import pytest

from benchmarks import table_kills
from benchmarks.room_client import Member, open_class
from benchmarks.table_client import Player, choose, open_table
from benchmarks.table_server import TableServer
from tests.loops import in_a_loop
from tutor.analysis.paston import kernel
from tutor.engine import final_state, read_record
from tutor.tables import limits

LESSON = "paston-in-one-period"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = TableServer(tmp_path_factory.mktemp("tables")).start()
    yield server
    server.kill()


def revision(member):
    return int(re.search(r'data-move="(\d+)"', member.html)[1])


async def play(members, until):
    """Each moves when its own page says so."""

    async def keep_playing(member):
        while True:
            await member.until(lambda: until(member) or " data-turn=" in member.html)
            if until(member):
                return
            await member.act(*choose(member.html, Random(1)), revision(member), amount="1")

    await asyncio.gather(*map(keep_playing, members))


@in_a_loop
async def test_kills_lose_no_acknowledged_move_and_repeat_none(server):
    outcome = await table_kills.run(server, server.data, kills=4, tables=2)
    assert outcome.acknowledged and (outcome.lost, outcome.repeated) == (0, 0)


@in_a_loop
async def test_the_record_opens_when_the_game_is_over(server):
    players = await open_table(server.port, 2, game="lansquenet", seats="2")
    path = f"{players[0].path}/record.toml"
    assert (await players[0].request(path)).json()["error"] == "not-over"
    await play(players, until=lambda player: 'id="record"' in player.html)
    assert final_state(read_record((await players[0].request(path)).text)).rounds_done == 10


@in_a_loop
async def test_strong_bots_and_the_coach_answer_from_their_own_process(server):
    kernel.precompile()
    (player,) = await open_table(server.port, 1, bots="strong", hints="yes")
    await player.until(lambda: player.is_awaited)
    await player.play("coach-hint")
    await player.sees("coach notice coach-hint")
    position = player.revision
    await player.play(*choose(player.html, Random(1)))
    await player.until(lambda: player.is_awaited or player.revision > position + 1)
    three = await open_table(server.port, 3, target="1000")
    await play(three, until=lambda one: 'data-do="coach-review"' in one.html)
    await three[0].play("coach-review")
    await three[0].sees('id="coach-title"')
    assert "coach-title" not in three[1].html
    (thinker,) = psutil.Process(server.pid).children()
    server.kill()
    server.start()
    async with asyncio.timeout(60):
        with suppress(psutil.NoSuchProcess):
            while thinker.status() != psutil.STATUS_ZOMBIE:
                await asyncio.sleep(0.05)


def test_a_bots_question_and_answer_survive_the_trip_to_that_process(three):
    match = three.table.playing
    question = match.gameplay.bot_move, match.state, "easy", match.dealer, 1
    work, *args = pickle.loads(pickle.dumps(question))
    assert pickle.loads(pickle.dumps(work(*args))) == work(*question[1:])


@in_a_loop
async def test_watchers_are_limited_and_a_player_can_still_move_in(server):
    first, second, _ = await open_table(server.port)
    crowd = [Player(server.port, first.room) for _ in range(limits.MAX_WATCHERS + 5)]
    for watcher in crowd:
        watcher.listen()
    await asyncio.gather(*(watcher.sees("id=") for watcher in crowd))
    crowd = [watcher for watcher in crowd if 'id="game"' in watcher.html]
    assert len(crowd) == limits.MAX_WATCHERS
    await first.sees(f"{limits.MAX_WATCHERS} watching")
    late = Player(server.port, first.room)
    late.listen()
    await late.sees("which is all that it takes")
    assert "Only the players" in await crowd[0].play("move", "pass")
    await second.play("move-browser")
    code = re.search(r'data-move-code="(\d+)"', second.html)[1]
    assert "wrong" in await late.act("claim", code="1")
    late.hang_up()
    assert await late.act("claim", code=code) is None and 'id="ask-back"' in late.html
    await second.sees('id="moved"')
    await first.sees('data-status="away"')


@in_a_loop
async def test_streams_that_a_change_of_network_left_open_lock_nobody_out(server):
    player, *_ = await open_table(server.port)

    def page(tab):
        twin = Player(server.port, player.room)
        twin.secret, twin.tab = player.secret, tab
        twin.listen()
        return twin

    for _ in range(limits.MAX_PAGES + 1):
        await page(player.tab).sees('id="game"')
    for number in range(1, limits.MAX_PAGES):
        await page(f"tab-number-{number}").sees('id="game"')
    await page("one-too-many").sees('id="closed"')


@in_a_loop
async def test_a_student_has_the_same_limit_on_requests(server):
    _, (student,) = await open_class(server.port, LESSON, 1)
    message = json.dumps({"tab": student.tab, "acts": []}).encode()
    replies = [student.request(student.path, message) for _ in range(2 * limits.MAX_REQUESTS + 1)]
    assert {reply.status for reply in await asyncio.gather(*replies)} == {200, 429}


@in_a_loop
async def test_bad_and_hasty_requests_are_refused_in_words(server):
    visitor = Player(server.port, "none", "fa")
    for body in (b"[", b'{"game": 5}', b'{"game": "chess"}', b'{"game": "paston", "target": "x"}'):
        reply = await visitor.request("/tables", body)
        assert reply.status == 400 and reply.json()["message"]
    assert (await visitor.request("/seat?code=12")).status == 400
    assert await visitor.act("sit", nickname="Ava") and 'id="closed"' in visitor.html
    # Twice the limit, since the count may start afresh on the way.
    replies = [visitor.request("/tables/none/here", b"") for _ in range(2 * limits.MAX_REQUESTS + 1)]
    assert {reply.status for reply in await asyncio.gather(*replies)} == {204, 429}


@in_a_loop
async def test_the_sites_name_leads_home_from_a_table_as_from_any_page(server):
    visitor = Player(server.port, "none", "fa")
    page = await visitor.request("/seat?table=abc&lang=fa")
    assert '<a class="brand" href="./?lang=fa">' in page.text


async def seated_class(server, size, deals):
    teacher, students = await open_class(server.port, LESSON, size)
    for member in (teacher, *students):
        member.listen()
    await teacher.sees('id="seat-class"')
    await teacher.act("tables-seat", deals=str(deals))
    await teacher.act("tables-seat", deals=str(deals))
    tables = {}
    for student in students:
        await student.sees('id="game"')
        tables.setdefault(re.search(r'data-pack="(\w+)', student.html)[1], []).append(student)
    return teacher, tables


@in_a_loop
async def test_a_class_plays_the_same_deals_and_a_fast_table_gives_nothing_away(server):
    teacher, tables = await seated_class(server, 6, deals=1)
    fast, slow = tables.values()
    hands = [sorted(re.search(r'data-seen="([^"]+)', one.html)[1] for one in table) for table in (fast, slow)]
    assert hands[0] == hands[1]
    stranger = Player(server.port, next(iter(tables)))
    assert (await stranger.request(f"{stranger.path}/record.toml")).status == 404
    stranger.listen()
    await stranger.sees('id="closed"')

    await play(fast, until=lambda student: ' data-coming=""' in student.html)
    for secret in ("data-salt", 'data-do="coach-review"', "#record=", "ct-proof"):
        assert not any(secret in student.html for student in fast)
    await teacher.sees("Finished")
    assert "still playing" in await teacher.act("tables-show", "1") and "ct-table" not in teacher.html

    await play(slow, until=lambda student: ' data-coming=""' in student.html)
    await fast[0].sees("data-salt")
    assert 'data-do="coach-review"' in fast[0].html and "#record=" in fast[0].html
    await teacher.act("tables-show", "1")
    assert teacher.html.count('id="ending-') == 2
    assert re.search(r'class="class-\w+">[^<]+<span [^>]*data-twin lang="fa"', teacher.html)
    await teacher.act("tables-show", "1 2 3")
    assert "Table 2, move 3 of" in teacher.html
    await teacher.act("tables-close")
    await fast[0].sees('id="student"')


@in_a_loop
async def test_the_desk_sees_to_absent_late_and_removed_students(server):
    teacher, tables = await seated_class(server, 4, deals=2)
    assert [len(table) for table in tables.values()] == [2, 2]
    pair = next(iter(tables.values()))
    await asyncio.wait(
        [asyncio.create_task(one.sees(" data-turn=")) for one in pair], return_when="FIRST_COMPLETED"
    )
    absent = next(one for one in pair if " data-turn=" in one.html)
    absent.hang_up()

    late = Member(server.port, "student", teacher.room)
    await late.act("join", nickname="deal")
    late.listen()
    await late.sees("give you a bot")
    await teacher.act("tables-late")
    await late.sees('id="game"')

    await teacher.sees('data-do="tables-cover"')
    key = re.search(r'data-do="tables-cover" data-value="([^"]+)"', teacher.html)[1]
    await teacher.act("tables-cover", key)
    absent.listen()
    await absent.sees('data-do="return"')

    await teacher.act("remove", key.split()[1])
    with closing(sqlite3.connect(server.data / "rooms.sqlite3")) as db:
        rows = db.execute("SELECT data FROM tables WHERE room = ?", (teacher.room,)).fetchall()
    keys = [seat["key"] for (data,) in rows for seat in json.loads(data)["seats"] if seat["key"]]
    assert len(keys) == 4 and key not in keys
    await teacher.act("tables-end")
    assert "No table finished" in teacher.html
