"""Fits the steady bot's trick counts again, and compares them with its own.

It changes nothing: seeded games depend on the weights in tutor/analysis/paston/thumb/strength.py.
Those are not reproduced digit for digit. On held-out hands the two sets of counts differ by 0.1 to 0.2 tricks
(RMS), and predict equally well, to within 0.02.
"""

import argparse
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.steady_play import after, deals, declared, first_whist, tricks_taken, with_prikup
from tutor.analysis.paston.thumb import strength
from tutor.analysis.paston.thumb.strength import Weights, count_tricks
from tutor.course.counts import best_suit
from tutor.engine.cards import Cards, Suit
from tutor.engine.paston import State

_TERMS = 13


class Sample(NamedTuple):
    # The name of the weights that count this hand.
    role: str
    hand: Cards
    trump: Suit
    tricks: int


def samples_of(dealt: State) -> Iterator[Sample]:
    """The first speaker is made to declare; then the bots bid, and both opponents, or the first, whist."""
    speaker = dealt.to_act
    assert speaker is not None
    hand = dealt.deal.hands[speaker]
    trump = best_suit(hand)
    forced = tricks_taken(after(declared(with_prikup(dealt), trump), "whist", "whist"))
    yield Sample("BEFORE_PRIKUP", hand, trump, forced[speaker])
    if (state := first_whist(dealt)) is None:
        return
    deal, first = state.deal, state.to_act
    assert deal.contract is not None and first is not None
    trump = deal.contract.trump
    for seat, tricks in enumerate(tricks_taken(after(state, "whist", "whist"))):
        yield Sample(
            "DECLARER" if seat == deal.declarer else "PAIRED_WHISTER", deal.hands[seat], trump, tricks
        )
    yield Sample("LONE_WHISTER", deal.hands[first], trump, tricks_taken(after(state, "whist", "pass"))[first])


def _weights(terms: Sequence[float], spread: float = 0.0) -> Weights:
    base, each, long, ace, king, queen, jack, *rest = terms
    return Weights._make((base, each, long, (ace, king, queen, jack), *rest, spread))


def _terms(weights: Weights) -> list[float]:
    return [*weights[:3], *weights.trump_honours, *weights[4:-1]]


def fit(samples: Sequence[Sample]) -> Weights:
    """Least squares. The count is linear, so a weight of 1 on one term reads that term off a hand."""
    units = [_weights(row) for row in np.eye(_TERMS).tolist()]
    terms = np.array([[count_tricks(one.hand, one.trump, unit) for unit in units] for one in samples])
    tricks = np.array([one.tricks for one in samples])
    # Only hands with fewer than two trumps tell a weight on each trump from the base and the long trumps.
    if np.mean(terms[:, 1] < 2) < 0.01:
        terms[:, 1] = 0
    solution = np.linalg.lstsq(terms, tricks, rcond=None)[0]
    return _weights(solution.round(2).tolist(), round(float(np.std(terms @ solution - tricks)), 2))


def counts(samples: Sequence[Sample], weights: Weights) -> list[float]:
    return [count_tricks(one.hand, one.trump, weights) for one in samples]


def rms_gap(these: Sequence[float], those: Sequence[float]) -> float:
    return float(np.sqrt(np.mean(np.square(np.subtract(these, those)))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    by_role: dict[str, list[Sample]] = {}
    for dealt in deals(given.seed, given.deals):
        for sample in samples_of(dealt):
            by_role.setdefault(sample.role, []).append(sample)
    for role, samples in by_role.items():
        held_out = len(samples) // 5
        tested, today = samples[:held_out], getattr(strength, role)
        fitted, tricks = fit(samples[held_out:]), [one.tricks for one in tested]
        new, old = counts(tested, fitted), counts(tested, today)
        print(f"{role}: fitted on {len(samples) - held_out} hands, tested on {held_out} others")
        for name, weights, counted in (("fitted", fitted, new), ("in use", today, old)):
            row = " ".join(f"{term:5.2f}" for term in _terms(weights))
            print(f"  {name} {row}  spread {weights.spread:.2f}  RMS error {rms_gap(counted, tricks):.2f}")
        print(f"  the two counts differ by {rms_gap(new, old):.2f} tricks (RMS)")


if __name__ == "__main__":
    main()
