"""The shoe, and dealing from it."""

from collections.abc import Sequence
from random import Random

from tutor.engine.cards import DECK, Card, Cards
from tutor.engine.lansquenet.notation import Action
from tutor.engine.lansquenet.state import HouseRules, Shoe, State

PLACE_IN_SHOE = {card: place for place, card in enumerate(DECK)}


def rebuilt_shoe(rules: HouseRules, on_table: Sequence[Card]) -> Shoe:
    shoe = list(rules.full_shoe())
    for card in on_table:
        shoe[PLACE_IN_SHOE[card]] -= 1
    return tuple(shoe)


def cards_left(state: State) -> dict[Card, int]:
    """The copies of each card that the next one is drawn from, an empty shoe being rebuilt first."""
    shoe = state.shoe if any(state.shoe) else rebuilt_shoe(state.rules, state.cards)
    return {card: copies for card, copies in zip(DECK, shoe, strict=True) if copies}


def draw(state: State, generator: Random) -> Action:
    """Turn one card of those left, each as likely as any other."""
    left = cards_left(state)
    cards: Cards = tuple(generator.choices(list(left), list(left.values())))
    return Action("turn", cards=cards)
