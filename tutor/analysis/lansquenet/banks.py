"""Runs of wins, and what a bank is worth. Every coup is taken to have the same odds."""

from fractions import Fraction
from typing import NamedTuple

from tutor.analysis.lansquenet.exact import CoupOdds


class Martingale(NamedTuple):
    """The chance of losing every round, what that costs, and the bettor's mean gain."""

    bust: Fraction
    loss: int
    mean: Fraction


def streak_chance(odds: CoupOdds, wins: int) -> Fraction:
    """The chance that the banker wins the next so many coups."""
    return odds.banker_wins**wins


def doubled_bank(stake: int, wins: int) -> int:
    """A bank that was fully covered, won in full and kept so many times."""
    return stake << wins


def bank_value(odds: CoupOdds, stake: int, coups: int = 1) -> Fraction:
    """The mean gain of staking a bank and keeping it for up to `coups` coups, always fully covered.

    Each coup multiplies the bank by 1 + edge on average, a lost bank being 0 from then on.
    """
    return stake * ((1 + odds.edge) ** coups - 1)


def doubling_bettor(odds: CoupOdds, rounds: int) -> Martingale:
    """A bettor starts with 1 chip, doubles after each loss, and stops at a win or after `rounds` bets."""
    staked = sum((2 * odds.banker_wins) ** lost for lost in range(rounds))
    return Martingale(streak_chance(odds, rounds), 2**rounds - 1, -odds.edge * staked)
