"""Gambler's ruin: a bettor stakes one chip a coup, until broke or up to a goal.

Every coup is taken to have the same odds, and a tie to take the whole chip.
"""

from fractions import Fraction

from tutor.analysis.lansquenet.exact import CoupOdds


def ruin_chance(odds: CoupOdds, chips: int, goal: int) -> Fraction:
    if not 0 <= chips <= goal or goal < 1:
        raise ValueError(f"chips must lie between 0 and a positive goal, not {chips} and {goal}")
    if odds.banker_wins == odds.players_win:
        return 1 - Fraction(chips, goal)
    against = odds.banker_wins / odds.players_win
    return (against**goal - against**chips) / (against**goal - 1)


def mean_duration(odds: CoupOdds, chips: int, goal: int) -> Fraction:
    """The mean number of coups until either end."""
    mean_loss = chips - goal * (1 - ruin_chance(odds, chips, goal))
    drift = odds.banker_wins - odds.players_win
    return mean_loss / drift if drift else Fraction(chips * (goal - chips))
