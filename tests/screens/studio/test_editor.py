import html
import re
import tomllib
from random import Random

import pytest

from tests.screens.studio.tab import Tab
from tutor.course.drafts import merge_drafts, stored_drafts
from tutor.course.links import pack_lesson
from tutor.course.model import KEYS, Step
from tutor.engine import Record, start
from tutor.engine.links import pack_record
from tutor.gameplay.dealer import Dealer
from tutor.gameplay.match import Match
from tutor.present.lessons.checking import check_text
from tutor.present.lessons.script import unpack_script
from tutor.present.site import Site, using
from tutor.screens.play.storage import GameStore
from tutor.screens.screen import Outdated


def tables(tab):
    return {frame.id: (frame.state, frame.seat) for frame in tab.frames if frame.id}


def previewed(tab):
    script = unpack_script(re.search(r'data-script="(.*?)"', tab.page.body)[1])
    return script["views"][0]["steps"][int(re.search(r'data-step="(\d+)"', tab.page.body)[1]) - 1]


def test_a_question_on_a_position_of_ones_own_leaves_the_rest_of_a_ready_lesson_alone():
    tab = Tab("fa", copy="paston-in-one-period")
    before = tables(tab)
    tab.act("select:9")
    tab.act("add:0")
    tab.do("restart", "new")
    tab.do("shortcut:position", "to-play")
    tab.do("write:fa:text", "حکم {trump} است.")
    tab.do("task", "move")
    assert tab.problems == [tab.t("studio.problem.no-accept")]
    state = tab.frames[9].state
    card = state.deal.hands[state.to_act][3]
    tab.do("tap:accept", card)
    assert [choice.cards for choice in tab.frames[9].task.choices if choice.verdict == "right"] == [(card,)]
    assert tab.t.value(state.deal.contract.trump) in previewed(tab)["text"]
    assert check_text(tab.source)[1] == []
    assert tables(tab) == before


@pytest.mark.parametrize("lesson", ["lansquenet-betting", "paston-scoring", "paston-tricks"])
def test_steps_keep_their_tables_through_any_rearrangement_and_undo_outlives_a_reload(lesson):
    tab, chance = Tab(copy=lesson), Random(lesson)
    first, before = tab.source, tables(tab)
    for _ in range(8):
        handles = re.findall(r'data-handle="(\d+)"', tab.page.body)
        command = chance.choice(["drop", "drop", "shift", "duplicate", "delete"])
        tab.act(f"{command}:{chance.choice(handles)}", chance.choice(handles))
        assert check_text(tab.source)[1] == []
        played = {frame.id for frame in tab.frames if not frame.rows}
        assert all(table == before[name] for name, table in tables(tab).items() if name in played)
    last = tab.source
    tab.reload()
    for _ in range(8):
        tab.act("undo")
    assert tab.source == first
    for _ in range(8):
        tab.act("redo")
    assert tab.source == last


def test_a_new_move_question_shows_only_the_hand_that_must_move():
    tab = Tab(new="paston")
    tab.do("shortcut:position", "deal")
    tab.act("add:0")
    tab.do("write:en:text", "And now all the cards.")
    tab.act("select:1")
    tab.do("task", "move")
    tab.do("accept", "legal")
    seen = []
    for _ in range(2):
        asked, following = tab.frames
        assert (asked.seat, following.seat) == (asked.state.to_act, None)
        seen.append(asked.seat)
        tab.do("move:position", f"{asked.state.players[asked.seat]} pass")
    assert seen[0] != seen[1]
    tab.do("choose:seat", "open")
    tab.do("task", "read")
    tab.do("task", "move")
    assert tab.frames[0].seat is None


def test_a_move_question_shows_the_movers_hand_before_a_right_move_is_marked():
    tab = Tab(copy="paston-in-one-period")
    seats = [frame.seat for frame in tab.frames]
    tab.act("add:0")
    tab.do("shortcut:position", "deal")
    tab.do("task", "move")
    first, asked, *rest = tab.frames
    assert asked.seat == asked.state.to_act != seats[0]
    assert [frame.seat for frame in (first, *rest)] == seats


def test_a_missing_right_move_is_told_beside_the_moves_and_not_under_the_choice_of_seat():
    tab = Tab(new="paston")
    tab.do("shortcut:position", "to-play")
    tab.do("task", "move")
    task = tab.page.body.partition("table-accept")[2]
    assert task.index("studio-problem") < task.index("From here on, students see")


def test_a_lansquenet_lesson_from_a_blank_page():
    tab = Tab(new="lansquenet")
    assert tab.problems == ["Write what this step says."]
    tab.do("amount:position", amount="۱۰۰")
    tab.do("amount:position", amount="130")
    assert "studio-refusal" in tab.page.body
    tab.do("amount:position", amount="30")
    assert 'data-insert="{uncovered}"><span>What is left to bet on</span><b>70</b>' in tab.page.body
    for typed in ("C", "Cover", "Cover {uncovered}."):
        tab.do("write:en:text", typed)
    tab.do("task", "move")
    for amount in ("50", "70", "80"):
        tab.do("amount:choices", amount=amount)
    tab.do("move:accept", "C bet 70")
    tab.do("write:en:move:C bet 50", "Too little.")
    tab.do("shortcut:then", "coup")
    assert [choice.verdict for choice in tab.frames[0].task.choices] == ["wrong", "right", "illegal"]
    assert "Too little." in previewed(tab)["answers"][0]["feedback"]
    tab.act("add:0")
    tab.do("write:en:text", "How many coups so far?")
    tab.do("task", "fact")
    tab.do("ask", "coups")
    tab.do("add_row:wrong")
    tab.do("wrong:0", "۲")
    assert check_text(tab.source)[1] == []
    assert [choice.label for choice in tab.frames[1].task.choices] == [1, 2]


def test_typing_is_undone_in_one_go_and_late_typing_finds_its_own_option():
    tab = Tab(new="paston")
    tab.do("task", "question")
    tab.do("add_row:options")
    tab.do("right:2")
    tab.do("remove_row:options", 0)
    before = tab.source
    # Typed into the third field before the page knew that the first had gone.
    for typed in ("Th", "Third"):
        tab.do("write:en:option:2", typed)
    step = tomllib.loads(tab.source)["step"][0]
    assert (step["options"], step["answer"]) == (["", {"en": "Third"}], [2])
    with pytest.raises(Outdated):
        tab.do("write:en:option:0", "Gone")
    tab.act("undo")
    assert tab.source == before
    for kind in ("vote", "read", "fact", "question"):
        tab.do("task", kind)
    assert tomllib.loads(tab.source) == tomllib.loads(before)


@pytest.mark.parametrize("opened", [{"new": "paston"}, {"new": "lansquenet"}, {"copy": "paston-prikup"}])
def test_pressing_anything_in_any_order_never_breaks_the_editor(opened, presses=40):
    tab, chance = Tab("fa", **opened), Random(str(opened))
    for _ in range(presses):
        controls = re.findall(
            r'<(\w+)\b([^>]*data-do="([^"]+)"[^>]*)>(?=(.{0,900}))', tab.page.body, re.DOTALL
        )
        tag, attributes, name, after = chance.choice([one for one in controls if " disabled" not in one[1]])
        values = re.findall(
            r'value="([^"]*)"', after.partition("</select>")[0] if tag == "select" else attributes
        )
        typed = ["", "x {bank} <b>", "{", "۷"] if tag != "ct-table" else [rank + "S" for rank in "789JQKA"]
        try:
            tab.act(html.unescape(name), html.unescape(chance.choice(values or typed)), amount="10")
        except Outdated:
            continue
        assert check_text(tab.source)[0]


def test_a_shared_link_plays_as_someones_own_and_can_be_copied():
    tab = Tab(copy="lansquenet-tie")
    tab.do("write:en:text", "<script>alert(1)</script>")
    link = html.unescape(re.search(r'data-copy-link="(.*?)"', tab.view("share").page.body)[1])
    assert link.startswith("https://school.example/studio?lang=en#lesson=2.")
    other = Tab(fragment=link.partition("#")[2] + ").")
    assert "Someone’s own lesson" in other.page.body
    assert 'data-lesson="own-' in other.page.body
    assert "<script>" not in other.page.body
    assert not other.stored
    other.act("adopt")
    assert other.source == tab.source
    assert "damaged or cut short" in Tab(fragment=link.partition("#")[2][:-40]).page.body


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('format = 1\ngame = "paston"\n' + "[[step]]\n" * 501, "at most 500 steps"),
        ("#" * (2 * 1024 * 1024 + 1), "2 M"),
        ('format = 2\ngame = "paston"\n[[step]]\n', "format"),
        ("format = ", "line 1"),
    ],
    ids=["steps", "size", "newer", "syntax"],
)
def test_a_link_or_a_file_beyond_the_limits_is_refused_with_the_reason(text, said):
    uploaded = Tab()
    uploaded.act("upload", "lesson.toml", file=text.encode())
    for tab in (uploaded, Tab(fragment=f"lesson={pack_lesson(text)}")):
        assert said in " ".join(re.findall(r'notice bad".*?>(.*?)</p>', tab.page.body))
        assert not tab.stored


def test_a_game_becomes_an_example_that_can_be_split():
    moves = ("A bank 10", "B bet 10", "turn 7H 7S", "A keep", "B bet 20", "turn 2H 3S 3C")
    tab = Tab(record=pack_record(Record("lansquenet", ("A", "B"), moves)))
    tab.do("split", 1)
    assert [len(step["actions"]) for step in tomllib.loads(tab.source)["step"]] == [1, 2, 3]
    assert tab.frames[-1].record.actions == moves


def test_the_worksheet_has_the_questions_and_only_the_key_their_answers():
    tab = Tab(copy="lansquenet-betting")
    tab.act("add:0")
    tab.do("write:en:text", "Is it so?")
    tab.do("task", "question")
    for command, value in (("write:en:option:0", "Quite"), ("write:en:option:1", "Hardly"), ("right:1", "")):
        tab.do(command, value)
    tab.do("write:en:done", "Because of this.")
    worksheet, key = (tab.view(name).page.body for name in ("worksheet", "key"))
    assert all(words in worksheet for words in ("Is it so?", "Quite", "Hardly", "<ct-table"))
    assert "Because of this." not in worksheet
    assert ("Because of this." in key, "Hardly" in key, "Quite" in key) == (True, True, False)


def test_without_a_server_the_room_button_says_what_is_needed():
    with using(Site(has_server=False, live="https://live.example")):
        tab = Tab(copy="lansquenet-tie")
        assert 'data-do="room"' not in tab.page.body
        word = re.search(r"adopt=1#(lesson=[^\"]*)", tab.view("room").page.body)[1]
    assert Tab(fragment=word, adopt="1").source == tab.source


def test_a_deleted_draft_can_be_brought_back_and_a_backup_keeps_both_versions():
    tab = Tab(new="paston")
    ours, name = dict(tab.stored), tab.params["draft"]
    shelf = Tab(stored=dict(ours))
    shelf.act("delete", name)
    assert not shelf.stored
    shelf.act("restore", name)
    assert shelf.stored == ours
    tab.do("write:en:text", "Newer")
    merged = ours | merge_drafts(ours, tab.stored)
    assert len({draft.source for draft in stored_drafts(merged)}) == 2
    assert merge_drafts(merged, tab.stored) == {}


def test_a_sandbox_game_is_offered_and_becomes_a_draft():
    stored = {}
    match = Match(start("lansquenet", ["Ani", "Aram"]), Dealer(1), ["person", "person"])
    match.play("Ani bank 10")
    match.comments = {1: "A {small} bank."}
    GameStore("lansquenet", {}, stored).save(match)
    assert "game=lansquenet-0" in Tab(stored=stored).page.body
    assert "A {small} " in previewed(Tab(stored=stored, game="lansquenet-0"))["text"]


@pytest.mark.parametrize("value", ["7", "[[1], {a = 2}]", '{x = "y"}', '"nonsense"'])
def test_a_file_with_the_wrong_kind_of_value_under_every_key_opens_and_keeps_them(value):
    steps = "".join(f"[[step]]\n{key} = {value}\n" for key in KEYS[Step])
    top = "".join(f"{key} = {value}\n" for key in ("title", "seat", "minutes", "teaches", "rules", "kind"))
    text = f'format = 1\ngame = "lansquenet"\n{top}{steps}'
    tab = Tab()
    tab.act("upload", "odd.toml", file=text.encode())
    for handle in range(len(KEYS[Step]) + 1):
        tab.act(f"select:{handle}")
    tab.act("write:0:en:summary", "Mine")
    assert tomllib.loads(tab.source) == tomllib.loads(text) | {"summary": {"en": "Mine"}}
