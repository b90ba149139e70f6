"""Sampled deals played to their end by the solver, and scored."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor.analysis.paston.masks import Ints, integers, mask_of, suit_mask
from tutor.analysis.paston.solver import sure_tricks
from tutor.analysis.paston.stakes import Ending, Outcome, Stakes
from tutor.engine.paston import Contract, Score, View
from tutor.engine.paston.seating import SEATS, opponents_of


class Table(NamedTuple):
    """A position in the play, as `solver.sure_tricks` takes it, except that a passer keeps a hand."""

    hands: Sequence[int]
    declarer: int
    contract: Contract
    whisters: tuple[int, ...]
    leader: int
    forced: int


def opening(
    view: View, hands: Sequence[int], declarer: int, contract: Contract, whisters: tuple[int, ...]
) -> Table:
    trumps = hands[declarer] & suit_mask(contract.trump)
    return Table(
        hands, declarer, contract, whisters, declarer, trumps if view.rules.opening_lead == "trump" else 0
    )


def running(view: View, hands: Sequence[int], card: int = 0) -> Table:
    """The view's own position with these hands, and perhaps one more card played."""
    assert view.declarer is not None and view.contract is not None and view.to_act is not None
    if not (view.tricks or view.trick or card):
        return opening(view, hands, view.declarer, view.contract, view.whisters)
    hands = list(hands)
    for play in view.trick:
        hands[play.seat] |= mask_of((play.card,))
        card |= mask_of((play.card,))
    leader = view.trick[0].seat if view.trick else view.to_act
    return Table(hands, view.declarer, view.contract, view.whisters, leader, card)


def sure_totals(view: View, tables: Sequence[Table], soloists: Sequence[int]) -> list[int]:
    """Each soloist's final total against the rest. A contract that nobody opposes is tried against both."""
    if not tables:
        return []
    playing = [(table.declarer, *(table.whisters or opponents_of(table.declarer))) for table in tables]
    hands = [
        [table.hands[seat] if seat in seats else 0 for seat in SEATS]
        for table, seats in zip(tables, playing, strict=True)
    ]
    trump, leader, forced = integers(
        [(table.contract.trump, table.leader, table.forced) for table in tables]
    ).T
    totals: Ints = sure_tricks(hands, trump, soloists, leader, forced) + np.take(view.taken, soloists)
    return list(totals.tolist())


def play_out(view: View, tables: Sequence[Table], stakes: Stakes) -> list[Outcome]:
    totals = sure_totals(view, tables, [table.declarer for table in tables])
    floors = [tuple([view.taken[seat] for seat in table.whisters]) for table in tables]
    # How two whisters share their tricks matters little to the declarer, and much to them.
    shared = [n for n, table in enumerate(tables) if len(table.whisters) == 2 and view.seat in table.whisters]
    sure = [
        sure_totals(view, [tables[n] for n in shared], [tables[n].whisters[place] for n in shared])
        for place in (0, 1)
    ]
    for n, first, second in zip(shared, *sure, strict=True):
        floors[n] = first, second
    return [
        stakes.played(Ending(table.declarer, table.contract, table.whisters, total, floor))
        for table, total, floor in zip(tables, totals, floors, strict=True)
    ]


def outcomes_of(view: View, prospects: Sequence[Table | list[Score]], stakes: Stakes) -> list[Outcome]:
    """As `play_out`, where some deals have ended unplayed with the scores given."""
    played = iter(play_out(view, [table for table in prospects if isinstance(table, Table)], stakes))
    return [next(played) if isinstance(end, Table) else stakes.unplayed(end) for end in prospects]
