from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tutor.analysis.lansquenet.exact import coup_odds, full_shoe_odds, length_chances, mean_gain
from tutor.engine import play, start
from tutor.engine.cards import DECK, format_cards, parse_cards
from tutor.engine.lansquenet import Action, apply, cards_left


def position(shoe=None, table="", **rules):
    state = start("lansquenet", ["A", "B", "C"], {"reshuffle": "when-empty", **rules})
    for action in ("A bank 10", "B bet 3", "C bet 4"):
        state, _ = play(state, action)
    if shoe is not None:
        copies = Counter(parse_cards(shoe))
        state = state._replace(shoe=tuple(copies[card] for card in DECK))
    return state._replace(cards=parse_cards(table))


def brute_force(state, known):
    """The banker's wins, ties, cards and gain, by turning every possible card through the engine."""
    if state.phase != "turn":
        coup = state.last_coup
        return (coup.outcome != "players", coup.outcome == "tie", len(coup.cards), coup.winnings)
    left = cards_left(state)
    named = [card.rank for card in state.cards[:2]]
    # Only ranks matter, and once both are named all other ranks are one.
    kinds = {}
    for card, copies in left.items():
        kinds.setdefault(card.rank if len(named) < 2 or card.rank in named else None, []).extend(
            [card] * copies
        )
    sizes = [len(kinds.get(kind, ())) for kind in (*named, None)]
    key = (len(state.cards), *sizes) if len(named) == 2 else state
    if key not in known:
        sums = [0] * 4
        for cards in kinds.values():
            after = brute_force(apply(state, Action("turn", cards=(cards[0],)))[0], known)
            chance = Fraction(len(cards), sum(left.values()))
            sums = [so_far + chance * part for so_far, part in zip(sums, after, strict=True)]
        known[key] = tuple(sums)
    return known[key]


def assert_agrees_with_engine(state):
    odds = coup_odds(state)
    assert (odds.banker_wins, odds.tie, odds.mean_cards, mean_gain(state)) == brute_force(state, {})
    left = cards_left(state)
    ending = sum(
        n for card, n in left.items() if apply(state, Action("turn", cards=(card,)))[0].phase != "turn"
    )
    assert odds.next_card_ends == Fraction(ending, sum(left.values()))


@pytest.mark.parametrize(
    ("decks", "wins", "edge", "cards"), [(1, "9/17", "1/17", "62/7"), (6, "167/311", "23/311", "382/47")]
)
def test_known_values(decks, wins, edge, cards):
    odds = full_shoe_odds(decks)
    assert (str(odds.banker_wins), str(odds.edge), str(odds.mean_cards)) == (wins, edge, cards)


@pytest.mark.parametrize("decks", range(1, 9))
def test_the_edge_is_the_chance_of_a_tie_or_half_of_it(decks):
    tie = Fraction(4 * decks - 1, 52 * decks - 1)
    assert (full_shoe_odds(decks).edge, full_shoe_odds(decks, "half").edge) == (tie, tie / 2)


@pytest.mark.parametrize("tie", ["all", "half"])
@pytest.mark.parametrize(
    ("shoe", "table"),
    [
        pytest.param(None, "", id="full"),
        pytest.param("", "", id="empty before the coup"),
        pytest.param("7H", "", id="runs out after one card"),
        pytest.param("7H 8H", "", id="runs out after two cards"),
        pytest.param("7H 7S", "", id="a certain tie"),
        pytest.param("", "7H", id="empty with one card turned"),
        pytest.param("8H 8S 9C", "7H", id="no card left for the banker"),
        pytest.param("7S 7C 9C", "7H", id="no card left for the players"),
        pytest.param("2C 3C 4C", "7H 8H 9H", id="no deciding card left"),
        pytest.param("", "7H 8H 9H", id="empty during the race"),
        pytest.param("7S 7C 8S 2C 2D", "7H 8H", id="uneven race"),
    ],
)
def test_edge_cases_agree_with_the_engine(shoe, table, tie):
    assert_agrees_with_engine(position(shoe, table, decks=1, tie=tie))


@pytest.mark.parametrize("seed", range(15))
def test_random_short_shoes_agree_with_the_engine(seed):
    generator = Random(seed)
    cards = generator.sample([card for card in DECK if card.rank < 7] * 2, generator.randint(2, 12))
    turned = generator.randint(0, 1)
    assert_agrees_with_engine(position(format_cards(cards[turned:]), format_cards(cards[:turned]), decks=2))


def test_the_bankers_chance_stands_still_during_a_race():
    state = position("7S 7C 8S 2C 2D 3D", "7H 8H")
    later, _ = play(state, "turn 2C 3D")
    assert coup_odds(later).banker_wins == coup_odds(state).banker_wins == Fraction(2, 3)
    assert (coup_odds(state).next_card_ends, coup_odds(later).next_card_ends) == (
        Fraction(1, 2),
        Fraction(3, 4),
    )


@pytest.mark.parametrize("decks", [1, 6])
def test_lengths_add_up_to_one_and_to_the_mean(decks):
    chances = length_chances(decks, 60 * decks)
    assert sum(chances.values()) == 1
    assert sum(length * chance for length, chance in chances.items()) == full_shoe_odds(decks).mean_cards
