from random import Random

import pytest

from tutor.analysis.lansquenet.bot import LARGEST_RISK, choose
from tutor.engine import lansquenet


@pytest.mark.parametrize("seats", [2, 5, 12])
def test_bots_make_every_kind_of_move_legally_and_keep_the_bank_small(seats):
    chance, state, verbs = Random(seats), lansquenet.start("ABCDEFGHIJKL"[:seats]), set()
    while state.coups < 300:
        action = lansquenet.draw(state, chance) if state.to_act is None else choose(state, chance)
        state, _ = lansquenet.apply(state, action)
        verbs.add(action.verb)
        assert state.phase != "turn" or state.bank <= LARGEST_RISK
    assert verbs >= {"bank", "bet", "keep", "withdraw", "release", "buy", "decline"}


@pytest.mark.parametrize("bank", [1, 3, 10**29])
def test_a_bot_bets_legally_against_any_bank(bank):
    state, _ = lansquenet.apply(lansquenet.start("AB"), lansquenet.Action("bank", 0, bank))
    for seed in range(50):
        action = choose(state, Random(seed))
        assert action.verb == "bet" and lansquenet.is_legal(state, action)
