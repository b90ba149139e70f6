import json
import re
from pathlib import Path

import pytest
from markupsafe import escape

from tests.positions import played_deal
from tutor.engine import paston, play, read_record, replay, start
from tutor.engine.cards import Suit, parse_cards
from tutor.entries import to_json
from tutor.present.language import translator
from tutor.present.scene import Marks, Row, cards_scene, hand_order, scene_of

CASES = Path(__file__).parents[1] / "cases"
EN, FA = translator("en"), translator("fa")


def states_of(name):
    return [step.state for step in replay(read_record((CASES / name).read_bytes()))]


def after(state, *actions):
    for action in actions:
        state, _ = play(state, action)
    return state


def cards_in(t, scene):
    """Every card that the scene names, in record form or aloud."""
    text = json.dumps(scene, ensure_ascii=False)
    return {card for card in paston.PACK if f'"{card}"' in text or t.value(card, "name") in text}


@pytest.mark.parametrize("seed", range(8))
def test_a_scene_names_no_card_that_its_seat_has_not_seen(seed):
    # Marking the whole pack must give nothing away either.
    marks = Marks(*[paston.PACK] * 5, labels=dict.fromkeys(paston.PACK, "x"))
    for state in played_deal(seed)[1]:
        deal = state.deal
        played = {play.card for trick in deal.tricks for play in trick.plays} | {p.card for p in deal.trick}
        for seat in (None, 0, 1, 2):
            hand = set() if seat is None else set(deal.hands[seat])
            own = set(deal.prikup + deal.discards) if seat is not None and seat == deal.declarer else set()
            assert hand <= cards_in(EN, scene_of(EN, state, seat=seat, marks=marks)) <= hand | own | played


def test_open_cards_show_the_whole_pack_and_then_the_hands_as_dealt():
    states = states_of("paston-one-deal.toml")
    assert cards_in(EN, scene_of(EN, states[0], open_cards=True)) == set(paston.PACK)
    revealed = scene_of(EN, states[-1], open_cards=True)
    assert [set(seat["hand"]) for seat in revealed["seats"]] == [
        set(map(str, h)) for h in states[-1].deal.dealt
    ]
    assert [pile["id"] for pile in revealed["piles"]] == ["prikup", "discards"]


def test_the_viewer_sits_first_and_the_others_keep_their_order():
    state = start("lansquenet", list("ABCDE"))
    assert [seat["name"] for seat in scene_of(EN, state, seat=3)["seats"]] == list("DEABC")
    assert [seat["name"] for seat in scene_of(FA, start("paston", list("ABC")), seat=2)["seats"]] == list(
        "CAB"
    )


def test_a_finished_trick_stays_until_the_next_lead_and_then_moves_aside():
    states = states_of("paston-one-deal.toml")
    place = next(n for n, state in enumerate(states) if state.deal.tricks)
    won, led = scene_of(EN, states[place]), scene_of(EN, states[place + 1])
    assert won["trick"]["winner"] == str(states[place].to_act)
    assert "last" not in won
    assert led["last"]["plays"] == won["trick"]["plays"]
    assert len(led["trick"]["plays"]) == 1


def test_targets_appear_once_both_opponents_have_answered():
    declared = next(state for state in states_of("paston-one-deal.toml") if state.phase == "whist")
    first, second = (declared.players[(declared.to_act + n) % 3] for n in (0, 1))

    def targets(*actions):
        seats = scene_of(EN, after(declared, *actions), seat=declared.deal.declarer)["seats"]
        return [seat.get("tricks", {}).get("target") for seat in seats]

    assert targets(f"{first} whist")[1:] == [None, None]
    assert targets(f"{first} whist", f"{second} whist") == [6, 2, 2]
    assert targets(f"{first} whist", f"{second} pass") == [6, 4, None]


def test_the_result_appears_only_when_the_deal_is_over():
    *playing, over = states_of("paston-one-deal.toml")
    assert not any("result" in scene_of(EN, state) for state in playing)
    assert scene_of(EN, over)["result"] == "Contract made"
    assert scene_of(EN, over._replace(winner=1))["result"] == f"Winner: {over.players[1]}"


def test_the_ladder_says_who_bid_what():
    state = next(state for state in states_of("paston-one-deal.toml") if state.phase == "discard")
    ladder = scene_of(EN, state)["ladder"]
    assert [step["suit"] for step in ladder] == list("SCDHS")
    assert [step["by"] for step in ladder if step.get("top")] == [state.players[state.deal.declarer]]


def test_a_finished_coup_stays_until_betting_opens_again():
    won = after(start("lansquenet", list("ABC")), "A bank 100", "B bet 30", "C pass", "turn 7H QS 2C 7D")
    scene = scene_of(EN, won)
    assert (scene["pair"], scene["run"], scene["outcome"]["side"]) == (["7H", "QS"], ["2C", "7D"], "banker")
    assert [seat.get("gain", {}).get("text") for seat in scene["seats"]] == ["+30", "−30", None]
    assert not {"pair", "outcome"} & set(scene_of(EN, after(won, "A keep")))


def test_a_bought_bank_shows_its_holder_and_its_original_owner():
    state = next(state for state in states_of("lansquenet-a-to-f.toml") if state.sales)
    scene = scene_of(EN, state)
    assert [seat["name"] for seat in scene["seats"] if "banker" in seat] == ["E"]
    assert [seat["name"] for seat in scene["seats"] if "owner" in seat] == ["A"]
    assert "Banker: E, with a bank of 400. Original owner: A." in scene["text"]


def test_a_long_coup_counts_the_cards_it_does_not_show():
    state = after(
        start("lansquenet", ["A", "B"]), "A bank 5", "B bet 5", "turn KH QS 2C 3C 4C 5C 6C 7C 8C 9C"
    )
    scene = scene_of(EN, state)
    assert (scene["covered"]["count"], scene["run"][0], scene["run"][-1]) == (2, "4C", "9C")


def test_amounts_travel_as_text_so_that_no_size_loses_digits():
    stake = 10**17 + 1
    state = start("lansquenet", ["A", "B"])._replace(phase="bet", owner=0, to_act=1, bank=stake)
    assert scene_of(EN, state)["bank"]["text"] == f"{stake:,}"


@pytest.mark.parametrize("name", ["lansquenet-a-to-f.toml", "paston-one-deal.toml"])
def test_persian_scenes_have_persian_digits_and_survive_an_attribute(name):
    for state in states_of(name):
        scene = scene_of(FA, state, open_cards=True)
        assert not re.search("[0-9]", scene["text"] + "".join(seat["total"] for seat in scene["seats"]))
        assert json.loads(escape(to_json(scene)).unescape()) == scene


def test_loose_cards_keep_their_order_and_face_down_ones_stay_secret():
    trick, hidden = parse_cards("7H AS 9H"), parse_cards("KD QD")
    rows = [Row(trick, "Trick", ("A", "B", "C")), Row(hidden, face_down=True)]
    scene = cards_scene(EN, rows, trump=Suit.SPADES, marks=Marks(highlight=(trick[1], *hidden)))
    assert [row["cards"] for row in scene["rows"]] == [["7H", "AS", "9H"], ["", ""]]
    assert scene["marks"] == {"highlight": ["AS"]}
    assert cards_in(EN, scene) == set(trick)


def test_a_hand_alternates_colours_and_runs_from_the_ace_down():
    assert hand_order(parse_cards("7H 8C AS 9D 7S KH")) == parse_cards("AS 7S 9D 8C KH 7H")
