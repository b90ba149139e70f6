"""Reloads, storage, files and links: nothing is lost, and nothing bad gets in."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.screens.play.tab import Tab
from tutor.cli.check import passes_check
from tutor.engine import read_record
from tutor.engine.links import pack_record
from tutor.present.language import translator
from tutor.screens.play.storage import SHELF_SIZE

CASES = Path(__file__).parents[2] / "cases"
A_TO_F = read_record((CASES / "lansquenet-a-to-f.toml").read_bytes())


@pytest.fixture
def playing():
    tab = Tab("?game=lansquenet&seed=7")
    tab.do("skip")
    tab.do("amount", amount="10")
    tab.do("finish")
    return tab


def test_a_link_opens_on_the_panel_that_it_names():
    assert Tab(f"?panel=moves#record={pack_record(A_TO_F)}").params["panel"] == "moves"


def test_a_reload_in_the_other_language_keeps_the_game_and_what_can_be_redone(playing):
    whole = playing.saved
    playing.do("undo")
    undone = playing.saved
    playing.reload("fa")
    assert playing.saved == undone != whole
    playing.do("redo")
    assert playing.saved == whole


def test_a_long_game_survives_and_a_move_rewrites_only_its_end(playing):
    playing.do("panel", "ledger")
    for _ in range(3):
        playing.do("many-coups")
    playing.do("undo")
    assert list(playing.page.store) == ["play.lansquenet"]
    assert len(playing.storage["play.lansquenet"]) < len(playing.storage["play.lansquenet.past"]) / 2
    before = playing.saved
    playing.reload()
    assert playing.saved == before
    playing.do("rewind", "2")
    playing.do("amount", amount="3")
    before = playing.saved
    playing.reload()
    assert playing.saved == before
    assert "play.lansquenet.past" not in playing.storage


def test_a_link_reopens_the_position_with_the_cards_to_come(playing):
    for _ in range(2):
        friend = Tab(playing.link())
        assert friend.saved == playing.saved
        for tab in (friend, playing):
            tab.do("many-coups")
            tab.do("skip")
        assert friend.saved == playing.saved
    assert "#record=" in playing.link()


def test_a_saved_file_reopens_with_its_seed_and_seats_even_on_the_other_games_page(playing):
    other = Tab("?game=paston")
    other.do("file-open", file=playing.saved.replace("\n", "\r\n").encode("utf-16"))
    assert other.saved == playing.saved
    assert other.params["game"] == "lansquenet"


def test_a_link_can_stop_part_way_and_gives_the_visitor_the_seat_to_act():
    tab = Tab(f"?record={pack_record(A_TO_F)}&upto=2")
    assert read_record(tab.saved).actions == A_TO_F.actions[:2]
    assert "Your bet: up to 50" in tab.text
    assert "record" not in tab.params


def test_links_never_destroy_the_game_in_progress(playing):
    before = playing.saved
    for _ in range(SHELF_SIZE + 2):
        playing.go(f"?record={pack_record(A_TO_F)}&upto=0&seats={'.'.join(['person'] * 6)}")
        playing.do("amount", amount="5")
    playing.reload()
    playing.do("shelf-open", str(SHELF_SIZE - 1))
    assert playing.saved == before


@pytest.mark.parametrize(
    "query",
    [
        "record=",
        "record=1.AAAA",
        f"record={pack_record(A_TO_F)[:-9]}",
        f"record={pack_record(A_TO_F)}&upto=99",
    ],
)
def test_a_mangled_link_is_explained_and_changes_nothing(playing, query):
    stored = dict(playing.storage)
    for address in (f"?{query}", f"?game=lansquenet&{query}"):
        playing.go(address)
        assert "link is damaged" in playing.refusal
        assert playing.storage == stored


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\x89PNG\r\n\x1a\n\0",
        b"#" * (2 * 2**20 + 1),
        (CASES / "lansquenet-bet-too-high.toml").read_bytes(),
    ],
    ids=["empty", "picture", "huge", "illegal"],
)
def test_a_bad_file_is_explained_and_changes_nothing(playing, data):
    playing.do("panel", "game")
    stored, before = dict(playing.storage), playing.saved
    playing.do("file-open", file=data)
    assert playing.refusal
    assert (playing.storage, playing.saved) == (stored, before)


@pytest.mark.parametrize("text", ["{", "[]", "null", '{"format": 2}', "\ud800", "[" * 100_000])
def test_unreadable_storage_gives_a_new_game_and_is_set_aside(text):
    keys = ("play.pace", *(f"play.paston{part}" for part in ("", ".past", ".shelf", ".form")))
    tab = Tab("?game=paston", dict.fromkeys(keys, text))
    assert "could not be read" in tab.text
    assert tab.storage["play.paston"] == text
    tab.do("panel", "setup")
    assert json.loads(tab.storage["play.paston.unreadable"])[0] == text


def test_a_damaged_game_is_restored_up_to_its_last_good_move(playing):
    playing.storage["play.lansquenet"] = playing.storage["play.lansquenet"].replace(";turn ", ";turn XX")
    playing.reload()
    assert "restored up to its last readable move" in playing.text
    assert playing.state.phase == "turn"


@pytest.mark.parametrize("game", ["lansquenet", "paston"])
def test_no_change_to_a_stored_field_breaks_the_page(game):
    tab = Tab(f"?game={game}&seed=7")
    tab.do("skip")
    good = json.loads(tab.storage[f"play.{game}"])
    odd = [None, -1, 10**40, "", "x;;*;discard 99", [], ["A"], [1, 2], {"1": "x"}, {"decks": 99}, True, 40]
    for field in good:
        for value in odd:
            stored = json.dumps(good | {field: value})
            other = Tab(
                f"?game={game}&panel=game", {f"play.{game}": stored, f"play.{game}.shelf": f"[{stored}]"}
            )
            assert other.scene["kind"] == game


@pytest.mark.parametrize("game", ["lansquenet", "paston"])
def test_any_acts_in_any_order_leave_a_game_that_a_reload_restores(game):
    chance = Random(game)
    names = "tick move step skip pause resume undo redo rewind card discard deal take-device"
    names += " reveal open-cards amount"
    names += (
        " turn finish rank tie autoplay stop page again shelf-open hands-card hands-deal hands-type reseat"
    )
    values = ["", "0", "3", "pass", "keep", "whist", "bid paston", "AS", "7H", "A", "-1", "²", "<b>"]
    panels = ["sheet", "ledger", "moves", "game", "setup", "hands", "example", "../page"]
    tab = Tab(f"?game={game}&seed=3&panel=moves")
    for _ in range(8):
        tab.do("panel", chance.choice(panels))
        for _ in range(30):
            value = chance.choice(values)
            seats = {f"seat_{seat}": chance.choice(["person", "steady"]) for seat in range(4)}
            tab.do(chance.choice(names.split()), value, amount=value, hands=value, **seats)
        tab.do("stop")
        tab.do("pause")
        before = tab.saved
        tab.reload(chance.choice(["en", "fa"]))
        tab.do("pause")
        assert tab.saved == before


def test_comments_survive_a_reload_and_become_an_example_that_a_course_accepts(playing, tmp_path):
    playing.do("panel", "example")
    playing.do("example-edit", title='Our "first" coup', on_0="Watch {A}.", on_2="<b>Bold</b>")
    playing.reload()
    assert "&lt;b&gt;Bold&lt;/b&gt;</textarea>" in playing.body
    playing.do("example-save")
    name, _, text = playing.page.download
    assert "<b>Bold</b>" in text
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert passes_check(tmp_path, translator("en"))
