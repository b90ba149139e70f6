"""How likely the other players' words are, given the hands that they might hold.

A declarer in hearts seldom holds two of them. These are leanings, never certainties: a person may bid or
whist on anything, so every deal that the rules allow keeps some weight.
"""

import numpy as np

from tutor.analysis.paston.counting import likely_tricks
from tutor.analysis.paston.masks import Floats, Ints, suit_mask
from tutor.analysis.paston.thumb.strength import BEFORE_PRIKUP, LONE_WHISTER, PAIRED_WHISTER
from tutor.engine.paston import Contract, View, legal_contracts

# The counts of tricks at which a player is as likely as not to bid, to play on, and to whist.
_BIDS_AT = 5.8
_PLAYS_AT = 4.4
_WHISTS_PAIRED_AT = 1.3
_WHISTS_ALONE_AT = 2.7
# How far, in tricks, a player's judgement strays from the count.
_DOUBT = 0.4
_WHIM = 0.04


def likelihood(view: View, dealt: Ints, prikup: Ints, discards: Ints) -> Floats:
    """A weight for each candidate deal. `dealt` has a row for each seat."""
    weights = np.ones(len(prikup))
    for seat, hand in enumerate(dealt):
        if seat == view.seat:
            continue
        weights *= _of_calls(view, seat, hand)
        if seat == view.declarer and view.contract is not None:
            weights *= _of_contract(view.bid, view.contract, hand | prikup, discards)
        elif seat in (*view.whisters, *view.passers):
            weights *= _of_answer(view, seat, hand)
    return weights


def _leaning(margin: Floats) -> Floats:
    chance: Floats = _WHIM + (1 - 2 * _WHIM) / (1 + np.exp(-margin / _DOUBT))
    return chance


def _best_of(counts: Floats, bid: Contract | None) -> Floats:
    best: Floats = counts[[named.trump for named in legal_contracts(bid)]].max(axis=0)
    return best - (bid is Contract.GRKHA)


def _of_calls(view: View, seat: int, hand: Ints) -> Floats | float:
    own = [place for place, call in enumerate(view.calls) if call.seat == seat]
    if not own:
        return 1.0
    counts = likely_tricks(hand, BEFORE_PRIKUP)
    weights = np.ones(len(hand))
    # Only the highest bid and the pass say anything new.
    if bids := [bid for place in own if (bid := view.calls[place].bid)]:
        weights *= _leaning(_best_of(counts, bids[-1]) - _BIDS_AT)
    if view.calls[own[-1]].bid is None:
        to_beat = max((call.bid or 0 for call in view.calls[: own[-1]]), default=0)
        weights *= _leaning(_BIDS_AT - _best_of(counts, Contract(to_beat + 1)))
    return weights


def _of_contract(bid: Contract | None, contract: Contract, twelve: Ints, discards: Ints) -> Floats:
    before, after = likely_tricks(twelve), likely_tricks(twelve ^ discards)[contract.trump]
    rivals = before[[named.trump for named in legal_contracts(bid)]]
    chose_suit = 1 / np.exp((rivals - before[contract.trump]) / _DOUBT).sum(axis=0)
    given_up = np.maximum(before[contract.trump] - after, 0) + (discards & suit_mask(contract.trump) != 0)
    chose_discards = np.exp(-given_up / _DOUBT)
    weights: Floats = (chose_suit + _WHIM**2) * (chose_discards + _WHIM**2) * _leaning(after - _PLAYS_AT)
    return weights


def _of_answer(view: View, seat: int, hand: Ints) -> Floats:
    assert view.contract is not None and view.declarer is not None
    left = (view.declarer + 1) % 3
    alone = seat != left and left in view.passers
    count = likely_tricks(hand, LONE_WHISTER if alone else PAIRED_WHISTER)[view.contract.trump]
    margin = count - (_WHISTS_ALONE_AT if alone else _WHISTS_PAIRED_AT)
    return _leaning(margin if seat in view.whisters else -margin)
