"""Several people and one device: nobody sees or hears another's hand."""

import json
import re

import pytest

from tests.screens.play.tab import Tab
from tests.screens.play.test_paston_table import cards_sent, known_to, play_sensibly, table_of
from tutor.analysis.paston import worker
from tutor.engine import read_record
from tutor.engine.links import pack_record


def covered(tab):
    return cards_sent(tab) <= known_to(tab.state, None)


@pytest.mark.parametrize("act", [("undo",), ("rewind", "1")])
def test_going_back_from_the_cover_opens_no_hand(act):
    tab = table_of("person", "person", "person")
    tab.do("take-device")
    tab.do("move", "pass")
    tab.do(*act)
    assert tab.offers("take-device") and covered(tab)


@pytest.mark.parametrize(("third", "people"), [("Cy", 3), (" ", 2)])
def test_friends_start_on_one_phone_by_giving_their_names(third, people):
    tab = Tab("?start=together")
    assert re.search(r'id="one-phone"[^>]* open', tab.body)
    tab.do("start", name_0="Ani", name_1="ani", deals="3")
    assert tab.refusal
    tab.do("start", name_0="Ani", name_1="Bo", name_2=third, deals="3")
    game = json.loads(tab.storage["play.paston"])
    assert {"Ani", "Bo"} < set(game["players"]) and game["seats"].count("person") == people
    assert game["lively_for"] is None and covered(tab)


def test_a_short_match_that_runs_on_says_why_in_its_prompt():
    tab = Tab("?start=together")
    tab.do("start", name_0="Ani", name_1="Bo", name_2="Cy", deals="3")
    prompts = []
    while not tab.offers("again"):
        # Each surrenders in turn, so that all are level after three deals.
        for move in ("bid paston", "pass", "pass", "surrender"):
            tab.do("take-device")
            tab.do("move", move)
        prompts.append(re.search(r'id="prompt"[^>]*>\s*(.*?)\s*<', tab.body)[1])
        if tab.offers("deal"):
            tab.do("deal")
    assert prompts[1:-1] == [
        "Deal 2 of 3 is over.",
        "Deal 3 is over. The lead is shared, so you play one more.",
        "Deal 4 is over. The lead is shared, so you play one more.",
    ]


def test_the_screen_readers_log_is_wiped_at_each_hand_over_and_the_scores_show_no_hand():
    tab = table_of("person", "person", "person")
    while not tab.state.deal.scores:
        if tab.offers("take-device"):
            onlooker = tab.page.viewer
            tab.do("take-device")
            assert tab.page.viewer != onlooker
        play_sensibly(tab)
        sent = cards_sent(tab)
        if tab.offers("take-device") or tab.offers("deal"):
            assert tab.page.viewer == onlooker and sent <= known_to(tab.state, None)


def test_handing_the_last_seat_to_a_bot_turns_no_hand_up_until_asked():
    tab = table_of("person", "steady", "steady")
    tab.do("pause")
    tab.do("reseat", seat_0="steady", seat_1="steady", seat_2="steady")
    assert covered(tab)
    tab.do("open-cards")
    assert len(cards_sent(tab)) == 32


def test_handing_one_of_two_seats_to_a_bot_does_not_open_the_other():
    tab = table_of("person", "person", "steady")
    tab.do("pause")
    tab.do("take-device")
    seats = ["person", "person", "steady"]
    seats[tab.state.to_act] = "steady"
    tab.do("reseat", **{f"seat_{seat}": who for seat, who in enumerate(seats)})
    assert covered(tab)


def test_each_of_three_people_can_have_a_review(monkeypatch):
    monkeypatch.setattr(
        worker, "poll", lambda work, *args, wait: worker.Done(work(*args, samples=4), 4, True)
    )
    tab = table_of("person", "person", "person")
    while not tab.state.deal.scores:
        tab.do("take-device")
        play_sensibly(tab)
    for seat, name in enumerate(tab.state.players):
        assert f'data-do="coach-review" data-value="{seat}"' in tab.body
        tab.do("coach-review", str(seat))
        assert re.search(rf'id="coach-title">[^<]*\b{name}\b', tab.body)


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize("end", ["", ").", "،"])
def test_a_link_can_name_the_visitors_seat(seat, end):
    record = read_record(table_of("person", "person", "person").saved)
    tab = Tab(f"?record={pack_record(record)}&seat={seat}{end}")
    assert [(one["id"], one["note"]) for one in tab.scene["seats"] if any(one["hand"])] == [
        (str(seat), "you")
    ]
