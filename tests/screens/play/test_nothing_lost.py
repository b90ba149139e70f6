"""Undo, the shelf, rescoring and merging keep every game."""

import gc
import json
import re
import subprocess
import sys
import tracemalloc

import pytest

from tests.screens.play.tab import Tab
from tests.screens.play.test_keeping import A_TO_F, CASES
from tests.screens.play.test_lansquenet_table import table_of
from tutor.engine import Record, final_state, read_record, write_record
from tutor.engine.links import pack_record
from tutor.gameplay.dealer import Dealer
from tutor.gameplay.match import Match
from tutor.screens.play.storage import SHELF_SIZE, merge_entries

MINUS_121 = (CASES / "paston-minus-121.toml").read_bytes()


@pytest.mark.parametrize("others", ["person", "steady"])
@pytest.mark.parametrize("taps", [["many-coups"], ["autoplay", "tick", "tick", "stop"]])
def test_one_tap_is_one_undo_and_one_redo_even_after_a_reload(others, taps):
    tab = table_of("person", others, others, others)
    saved = [tab.saved]
    for _ in range(2):
        for tap in taps:
            tab.do(tap)
        saved.append(tab.saved)
    tab.reload()
    for act, place in (("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2)):
        tab.do(act)
        assert tab.saved == saved[place]


def test_a_new_move_after_undo_is_not_part_of_the_batch_it_replaces():
    tab = table_of("person", "person")
    tab.do("many-coups")
    tab.do("undo")
    tab.do("amount", amount="9")
    tab.do("amount", amount="4")
    tab.do("undo")
    assert read_record(tab.saved).actions == ("A bank 9",)


def test_pause_holds_in_a_second_window():
    tab = table_of("steady", "steady", "steady", "person")
    tab.do("pace", pace="slow")
    tab.do("again")
    assert Tab("?game=lansquenet", tab.storage).page.tick_ms
    tab.do("pause")
    assert Tab("?game=lansquenet", tab.storage).page.tick_ms is None


def test_a_game_from_a_file_is_shelved_though_nobody_moved():
    tab = Tab("?game=lansquenet")
    tab.do("file-open", file=write_record(A_TO_F).encode())
    tab.reload()
    tab.do("again")
    tab.do("shelf-open", "0")
    assert read_record(tab.saved) == A_TO_F


def test_a_worked_example_reopens_with_its_comments_seed_and_seats():
    tab = table_of("person", "person")
    tab.do("amount", amount="9")
    tab.do("amount", amount="4")
    tab.do("example-save", title="A {small} bank", on_0="Watch.", on_2="Timid.")
    file, other = tab.page.download.content, Tab("?game=paston")
    other.do("file-open", file=file.encode())
    other.do("example-save")
    assert other.page.download.content == file and other.saved == tab.saved
    other.do("panel", "game")
    other.do("file-open", file=file.replace("bet 4", "bet 40").encode())
    assert "worked example cannot be opened" in other.refusal


def test_the_scores_add_up_across_a_reset():
    tab = Tab("?game=paston")
    tab.do("file-open", file=MINUS_121)
    sums = [0, 0, 0]
    for row in re.findall(r"<tr.*?</tr>", tab.body, re.DOTALL)[2:]:
        for seat, cell in enumerate(re.findall(r"<td>(.*?)(?:<small|</td)", row, re.DOTALL)):
            sums[seat] += int(re.sub("</?b>", "", cell).replace("−", "-").strip() or 0)
    assert "play-reset" in tab.body and tuple(sums) == tab.state.scores


def test_scoring_another_way_rescores_the_game_in_hand():
    data = (CASES / "paston-one-deal.toml").read_bytes()
    tab, record = Tab("?game=paston"), read_record(data)
    tab.do("file-open", file=data)
    rules = {"whist_reward": "tricks", "whist_penalty": "flat-ten"}
    tab.do("rescore", fields=rules)
    tab.reload()
    expected = final_state(Record("paston", record.players, record.actions, rules))
    assert tab.state.scores == expected.scores != final_state(record).scores


def test_rescoring_that_ends_a_game_sooner_keeps_the_whole_of_it():
    bots = "&seats=steady.steady.steady&seed=2"
    opening = Record("paston", tuple("ABC"), rules={"target": 60, "whist_reward": "tricks"})
    tab = Tab(f"?record={pack_record(opening)}{bots}")
    while not tab.offers("again"):
        tab.do("deal" if tab.offers("deal") else "tick")
    whole = tab.saved
    tab.do("rescore", fields={"whist_reward": "tens"})
    assert "ends sooner" in tab.text and tab.state.phase == "over"
    assert json.loads(tab.storage["play.paston"])["over"]
    tab.do("shelf-open", "0")
    assert tab.saved == whole


def browser_with(stakes):
    tab = table_of("person", "person")
    for stake in stakes:
        tab.do("again")
        tab.do("amount", amount=str(stake))
    return tab


def merged(ours, theirs):
    return {key: text for key, text in (ours | merge_entries(ours, theirs)).items() if text is not None}


def test_merging_two_browsers_loses_no_game_and_adds_none_twice():
    ours, theirs = browser_with(range(1, 10)), browser_with(range(11, 20))
    theirs.do("many-coups")
    storage = merged(ours.storage, theirs.storage)
    assert merge_entries(storage, theirs.storage) == merge_entries(storage, storage) == {}
    tab = Tab("?game=lansquenet", storage)
    assert tab.saved == ours.saved
    games = {tab.saved}
    for _ in range(2 * SHELF_SIZE + 1):
        tab.do("shelf-open", str(2 * SHELF_SIZE))
        games.add(tab.saved)
    assert len(games) == 18 and theirs.saved in games


@pytest.mark.parametrize("visited", [False, True])
def test_a_new_browser_takes_over_the_game_in_progress(visited):
    theirs = browser_with([5])
    theirs.do("many-coups")
    ours = Tab("?game=lansquenet").storage if visited else {}
    assert Tab("?game=lansquenet", merged(ours, theirs.storage)).saved == theirs.saved


def test_an_unreadable_game_on_the_shelf_costs_neither_itself_nor_the_others():
    tab = browser_with([1, 2])
    tab.storage["play.lansquenet.shelf"] = tab.storage["play.lansquenet.shelf"][:-1] + ',{"format":9}]'
    tab.reload()
    tab.do("again")
    assert [game["format"] for game in json.loads(tab.storage["play.lansquenet.shelf"])] == [1, 1, 9]


def test_a_stored_game_opens_whatever_its_names():
    tab, names = browser_with([5]), ["x" * 5000, "\u3164"]
    tab.storage["play.lansquenet"] = json.dumps(
        json.loads(tab.storage["play.lansquenet"]) | {"players": names}
    )
    tab.reload()
    assert "x" * 5000 in tab.text and "could not be read" not in tab.text


def test_a_long_game_at_a_full_table_holds_little_memory():
    players = tuple(f"P{seat}" for seat in range(100))
    coup = ["P1 bet 10", "turn 2S 2H", "P0 withdraw"]
    record = Record("lansquenet", players, ("P0 bank 10", *coup * 1500), {"decks": 1})
    tracemalloc.start()
    match = Match.of_record(record, Dealer(1))
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held / match.history.position < 100


def test_the_usual_tables_open_without_heavy_libraries():
    program = """
import sys
from tests.screens.play.tab import Tab
for game in ("paston", "lansquenet"):
    Tab(f"?game={game}&panel=moves").do("skip")
print(*{"numpy", "numba", "pydantic", "plotly", "streamlit", "starlette"} & set(sys.modules))
"""
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=CASES.parents[1], capture_output=True, check=True
    )
    assert not run.stdout.split()
