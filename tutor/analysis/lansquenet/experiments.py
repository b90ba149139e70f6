"""What simulated coups say about each question that also has an exact answer."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tutor.analysis.estimates import Estimate, proportion
from tutor.analysis.lansquenet.simulation import TIE, Coups


def win_share(coups: Coups) -> Estimate:
    return proportion(int(coups.banker_won.sum()), len(coups.outcomes))


def tie_share(coups: Coups) -> Estimate:
    return proportion(int((coups.outcomes == TIE).sum()), len(coups.outcomes))


def running_tallies(coups: Coups, points: int = 100) -> list[tuple[int, int]]:
    """The banker's wins and the coups played, at moments spread evenly on a logarithmic scale."""
    wins = np.cumsum(coups.banker_won)
    moments = np.unique(np.geomspace(1, len(wins), points).round().astype(int))
    return [(int(wins[played - 1]), int(played)) for played in moments]


def length_shares(coups: Coups, lengths: Iterable[int]) -> list[Estimate]:
    return [proportion(int((coups.lengths == length).sum()), len(coups.lengths)) for length in lengths]


def streak_shares(coups: Coups, streaks: Iterable[int]) -> list[Estimate]:
    """The share of banks, each kept until it lost, that won at least so many coups."""
    runs = _runs(coups)
    return [proportion(int((runs >= wins).sum()), len(runs)) for wins in streaks]


def wins_after_streaks(coups: Coups, streaks: Iterable[int]) -> list[Estimate]:
    """How often a bank that had just won so many in a row won the next coup too."""
    runs = _runs(coups)
    return [proportion(int((runs > wins).sum()), int((runs >= wins).sum())) for wins in streaks]


def bank_values(coups: Coups, stake: int, rides: Sequence[int]) -> list[Estimate]:
    """The mean gain of a fully covered bank that is kept for up to so many coups, ties taking all."""
    shares = streak_shares(coups, rides)
    return [share.rescaled(stake * 2**wins, -stake) for wins, share in zip(rides, shares, strict=True)]


def doubling_gains(coups: Coups, limits: Sequence[int]) -> list[Estimate]:
    """The mean gain of a bettor who doubles from 1 chip until a win, for up to so many bets."""
    shares = streak_shares(coups, limits)
    return [share.rescaled(-(2**bets), 1) for bets, share in zip(limits, shares, strict=True)]


def ruin_shares(coups: Coups, purses: Iterable[int], goal: int) -> list[Estimate]:
    """The share of bettors who went broke, for each starting purse. Each purse gets coups of its own."""
    purses = list(purses)
    cuts = np.linspace(0, len(coups.outcomes), len(purses) + 1).astype(int)
    lost = coups.banker_won
    return [
        _ruin_share(lost[start:end].tolist(), chips, goal)
        for chips, (start, end) in zip(purses, pairwise(cuts), strict=True)
    ]


def _ruin_share(losses: list[bool], chips: int, goal: int) -> Estimate:
    purse, ruined, finished = chips, 0, 0
    for lost in losses:
        purse += -1 if lost else 1
        if purse in (0, goal):
            ruined, finished, purse = ruined + (purse == 0), finished + 1, chips
    return proportion(ruined, finished)


def _runs(coups: Coups) -> NDArray[np.intp]:
    """How many coups each bank won before it lost."""
    return np.diff(np.flatnonzero(~coups.banker_won), prepend=-1) - 1
