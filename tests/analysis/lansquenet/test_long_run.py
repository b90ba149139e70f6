from fractions import Fraction
from itertools import product
from math import prod

import pytest

from tutor.analysis.lansquenet.banks import bank_value, doubled_bank, doubling_bettor, streak_chance
from tutor.analysis.lansquenet.exact import full_shoe_odds
from tutor.analysis.lansquenet.ruin import mean_duration, ruin_chance

ODDS = full_shoe_odds(1)
FAIR = ODDS._replace(banker_wins=Fraction(1, 2))


def test_a_doubling_bank_is_worth_its_chance_times_its_size():
    assert doubled_bank(100, 3) == 800
    assert bank_value(ODDS, 100, 3) == streak_chance(ODDS, 3) * 800 - 100
    assert bank_value(ODDS, 400) == Fraction(400, 17)


def test_a_bank_with_half_ties_is_worth_the_sum_over_every_run():
    odds = full_shoe_odds(6, "half")
    coup = [(odds.tie, Fraction(3, 2)), (odds.banker_wins - odds.tie, 2), (odds.players_win, 0)]
    worth = sum(prod(chance * growth for chance, growth in run) for run in product(coup, repeat=4))
    assert bank_value(odds, 16, 4) == 16 * worth - 16


@pytest.mark.parametrize("rounds", [1, 2, 10])
def test_doubling_after_each_loss_still_loses(rounds):
    bust, loss, mean = doubling_bettor(ODDS, rounds)
    assert mean == (1 - bust) - bust * loss < 0


@pytest.mark.parametrize("odds", [ODDS, FAIR])
def test_ruin_and_duration_obey_the_first_coup(odds):
    ruin = [ruin_chance(odds, chips, 12) for chips in range(13)]
    time = [mean_duration(odds, chips, 12) for chips in range(13)]
    assert (ruin[0], ruin[12], time[0], time[12]) == (1, 0, 0, 0)
    for chips in range(1, 12):
        assert ruin[chips] == odds.banker_wins * ruin[chips - 1] + odds.players_win * ruin[chips + 1]
        assert time[chips] == 1 + odds.banker_wins * time[chips - 1] + odds.players_win * time[chips + 1]


def test_a_purse_beyond_the_goal_is_an_error():
    with pytest.raises(ValueError, match="goal"):
        ruin_chance(ODDS, 21, 20)
