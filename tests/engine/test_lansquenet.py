"""A test for each rule, named for its id."""

from pathlib import Path

import pytest

from tests.engine.playing import after, refusal
from tutor.engine import Refused, final_state, lansquenet, play, read_record, start
from tutor.engine.cards import DECK, parse_card

WIN, LOSS, TIE = "turn 7H QS 7C", "turn 7H QS QC", "turn 7H 7S"


def game(script="", players="ABCD", **rules):
    return after(start("lansquenet", players, rules), script)


def test_overview_everyone_plays_against_the_bank():
    assert game(f"A bank 10; B bet 3; C bet 7; {WIN}").net == (10, -3, -7, 0)


def test_players_decks():
    with pytest.raises(Refused) as caught:
        game(players="A")
    assert caught.value.rule == "lansquenet.players-decks"
    assert sum(game().shoe) == 312
    assert sum(game(f"A bank 1; B bet 1; {WIN}").shoe) == 309
    assert sum(game(f"A bank 1; B bet 1; {WIN}", decks=1).shoe) == 52
    assert refusal(game("A bank 1; B bet 1", decks=1), "turn 7H 7H").rule == "lansquenet.players-decks"


def test_first_banker():
    assert refusal(game(), "B bank 10").rule == "lansquenet.first-banker"


def test_bank_stake():
    assert game("A bank 1").owner == 0
    for action in ("A bank 0", "A bank -5", "B bet 5", "turn 7H"):
        assert refusal(game(), action).rule == "lansquenet.bank-stake"


def test_betting_order():
    state = game("A bank 10; B pass")
    assert state.to_act == 2
    for action in ("B bet 1", "D bet 1", "A bet 1", "turn 7H"):
        assert refusal(state, action).rule == "lansquenet.betting-order"


def test_bet_limit():
    state = game("A bank 100; B bet 60")
    allowed = [n for n in range(-1, 103) if lansquenet.is_legal(state, lansquenet.Action("bet", 2, n))]
    assert allowed == [*range(1, 41), 100]
    assert refusal(state, "C bet 41").rule == "lansquenet.bet-limit"


def test_full_bank_bet():
    state = game("A bank 100; B bet 60; C bet 100")
    assert (state.bets, state.phase) == ((0, 0, 100, 0), "turn")


def test_betting_ends():
    assert refusal(game("A bank 10; B bet 4; C bet 6"), "D bet 1").rule == "lansquenet.betting-ends"
    assert game(f"A bank 10; B bet 4; C pass; D pass; {LOSS}").net == (-4, 4, 0, 0)
    nobody = game("A bank 10; B pass; C pass; D pass")
    assert (nobody.phase, nobody.banker, nobody.coups) == ("bank", 1, 0)


def test_layout():
    _, events = play(game("A bank 1; B bet 1"), "turn 7H QS")
    assert [(e.code, str(e.facts["card"])) for e in events] == [("banker-card", "7H"), ("players-card", "QS")]


def test_tie():
    bets = "A bank 10; B bet 5; C bet 1; D pass"
    assert game(f"{bets}; {TIE}").net == (6, -5, -1, 0)
    assert game(f"{bets}; {TIE}", tie="half").net == (2, -2, 0, 0)
    assert game(f"{bets}; {WIN}", tie="half").net == (6, -5, -1, 0)
    assert game(f"A bank 1; B bet 1; {TIE}", tie="half").phase == "choose"
    assert refusal(game(bets), f"{TIE} 2C").rule == "lansquenet.tie"


def test_matching():
    state = game("A bank 1; B bet 1; turn 7H QS; turn 2H 2S 8H")
    assert state.phase == "turn"
    assert after(state, "turn 7C").last_coup.outcome == "banker"
    assert after(state, "turn QD").last_coup.outcome == "players"
    assert refusal(state, "turn QD 3C").rule == "lansquenet.matching"


def test_payout():
    assert game(f"A bank 10; B bet 3; C pass; D bet 5; {LOSS}").net == (-8, 3, 0, 5)


def test_keep_bank():
    won = game(f"A bank 10; B bet 4; C pass; D pass; {WIN}")
    assert (won.bank, after(won, "A keep").bank) == (10, 14)
    assert refusal(won, "B bet 1").rule == "lansquenet.keep-bank"


def test_tie_withdraw():
    tied, won = game(f"A bank 10; B bet 10; {TIE}"), game(f"A bank 10; B bet 10; {WIN}")
    assert (after(tied, "A withdraw").bank, after(tied, "A keep").bank) == (10, 20)
    assert refusal(won, "A withdraw").rule == "lansquenet.tie-withdraw"
    assert lansquenet.legal_verbs(won) == ("keep", "release")


def test_buy_bank():
    bought = game(f"A bank 10; B bet 4; C pass; D pass; {WIN}; A release; B buy")
    assert (bought.banker, bought.owner, bought.bank, bought.net) == (1, 0, 14, (4, -4, 0, 0))
    assert game(f"A bank 10; B bet 10; {TIE}; A release; B buy").bank == 10


def test_buy_priority():
    offered = game(f"A bank 1; B bet 1; {WIN}; A release; B decline; C buy; D bet 2; {WIN}; C release")
    assert refusal(offered, "A buy").rule == "lansquenet.buy-priority"
    assert after(offered, "D decline; A buy").sales == 2


def test_sale_limit():
    state = game("A bank 1")
    for seller, buyer in ("AB", "BC", "CD"):
        state = after(state, f"{buyer} bet 1; {TIE}; {seller} release; {buyer} buy")
    state = after(state, f"A bet 1; {TIE}; D release")
    assert (state.phase, state.banker) == ("bank", 1)
    assert refusal(state, "A buy").rule == "lansquenet.sale-limit"
    assert after(state, f"B bank 1; C bet 1; {TIE}; B release").phase == "sale"


def test_bank_passes():
    sold = f"A bank 1; B bet 1; {TIE}; A release"
    assert game(f"{sold}; B decline; C decline; D decline").banker == 1
    assert game(f"{sold}; B buy; C bet 1; {LOSS}").banker == 1
    lost = game(f"{sold}; B decline; C buy; D bet 1; {LOSS}")
    assert refusal(lost, "D bank 5").rule == "lansquenet.bank-passes"


def test_empty_shoe():
    last_two = tuple(int(str(card) in ("7H", "QS")) for card in DECK)
    state = game("A bank 1; B bet 1", decks=1, reshuffle="when-empty")._replace(shoe=last_two)
    assert refusal(state, "turn 2C").code == "card-not-in-shoe"
    state = after(state, "turn 7H QS")
    assert len(lansquenet.cards_left(state)) == 50
    assert parse_card("7H") not in lansquenet.cards_left(state)
    assert refusal(state, "turn 7H").code == "card-not-in-shoe"
    state, events = play(state, "turn 7C")
    assert (events[0].rule, sum(state.shoe)) == ("lansquenet.empty-shoe", 49)


def test_example_a_f():
    record = read_record((Path(__file__).parents[1] / "cases" / "lansquenet-a-to-f.toml").read_bytes())
    state = final_state(record)
    assert (state.net, state.banker) == ((350, 0, -50, 50, -400, 50), 1)


def test_shuffle_cut_seats():
    state = game()
    assert (state.left_of(0), state.right_of(0)) == (3, 1)
