"""The exact odds of a coup, from the cards really left."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tutor.engine.cards import DECK, RANK_NAMES, Suit
from tutor.engine.lansquenet import HouseRules, State

_HALF = Fraction(1, 2)


class CoupOdds(NamedTuple):
    """`banker_wins` includes ties, and `mean_cards` the cards already on the table.

    `edge` is the banker's mean gain for each chip bet, before half bets are rounded down.
    """

    banker_wins: Fraction
    tie: Fraction
    edge: Fraction
    mean_cards: Fraction
    next_card_ends: Fraction

    @property
    def players_win(self) -> Fraction:
        return 1 - self.banker_wins


class _Prospect(NamedTuple):
    banker_wins: Fraction
    tie: Fraction
    mean_cards: Fraction


@cache
def full_shoe_odds(decks: int = 6, tie: str = "all") -> CoupOdds:
    rules = HouseRules.read({"decks": decks, "tie": tie})
    return _odds(rules, Counter(dict.fromkeys(RANK_NAMES, len(Suit) * rules.decks)), ())


def coup_odds(state: State) -> CoupOdds:
    """The odds of the coup in progress, or else of the next one."""
    return _odds(state.rules, ranks_left(state), tuple(card.rank for card in state.cards))


def ranks_left(state: State) -> Counter[int]:
    """How many cards of each rank the next one is drawn from, an empty shoe being rebuilt first."""
    left: Counter[int] = Counter()
    for card, copies in zip(DECK, state.shoe, strict=True):
        left[card.rank] += copies
    return _refilled(state.rules, left, tuple(card.rank for card in state.cards))


def mean_gain(state: State) -> Fraction:
    """What the banker gains on average from the bets now down, with half bets rounded as they are paid."""
    odds, covered = coup_odds(state), sum(state.bets)
    on_tie = sum(bet // 2 for bet in state.bets) if state.rules.tie == "half" else covered
    return odds.tie * on_tie + (odds.banker_wins - odds.tie - odds.players_win) * covered


def length_chances(decks: int, longest: int) -> dict[int, Fraction]:
    """The chance that a coup from a full shoe takes exactly so many cards, from 2 up to `longest`."""
    size, deciding = len(DECK) * decks, 2 * (len(Suit) * decks - 1)
    chances = {2: full_shoe_odds(decks).tie}
    undecided = 1 - chances[2]
    for length in range(3, longest + 1):
        chances[length] = undecided and undecided * Fraction(deciding, size - length + 1)
        undecided -= chances[length]
    return chances


def _odds(rules: HouseRules, left: Counter[int], table: tuple[int, ...]) -> CoupOdds:
    wins, tie, cards = _prospect(rules, left, table)
    edge = 2 * wins - 1 - (tie / 2 if rules.tie == "half" else 0)
    return CoupOdds(wins, tie, edge, cards, Fraction(sum(left[rank] for rank in table[:2]), left.total()))


def _refilled(rules: HouseRules, left: Counter[int], table: tuple[int, ...]) -> Counter[int]:
    if left.total():
        return left
    return Counter({rank: len(Suit) * rules.decks - table.count(rank) for rank in RANK_NAMES})


def _prospect(rules: HouseRules, left: Counter[int], table: tuple[int, ...]) -> _Prospect:
    if len(table) >= 2:
        return _race(rules, left, table)
    left = _refilled(rules, left, table)
    size = left.total()
    # Ranks with as many cards left are alike, so one of them stands for the rest.
    alike: dict[tuple[int, bool], list[int]] = {}
    for rank, copies in left.items():
        if copies:
            alike.setdefault((copies, rank in table), []).append(rank)
    sums = [Fraction(0)] * 3
    for (copies, _), ranks in alike.items():
        after = left.copy()
        after[ranks[0]] -= 1
        prospect = _prospect(rules, after, (*table, ranks[0]))
        sums = [so_far + copies * len(ranks) * part for so_far, part in zip(sums, prospect, strict=True)]
    return _Prospect(*(part / size for part in sums))


def _race(rules: HouseRules, left: Counter[int], table: tuple[int, ...]) -> _Prospect:
    if table[0] == table[1]:
        return _Prospect(Fraction(1), Fraction(1), Fraction(2))
    deciding, size = left[table[0]] + left[table[1]], left.total()
    if deciding:
        # The k deciding cards cut the others into k + 1 runs of the same mean length.
        cards = len(table) + Fraction(size + 1, deciding + 1)
        return _Prospect(Fraction(left[table[0]], deciding), Fraction(0), cards)
    # The shoe runs out, and the new one holds every other card of both ranks.
    turned = len(table) + size
    deciding = 2 * (len(Suit) * rules.decks - 1)
    return _Prospect(
        _HALF, Fraction(0), turned + Fraction(len(DECK) * rules.decks - turned + 1, deciding + 1)
    )
