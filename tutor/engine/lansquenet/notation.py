"""Lansquenet actions, and their spelling in a record."""

from typing import NamedTuple

from tutor.engine.cards import Cards, format_cards, parse_cards
from tutor.engine.outcomes import Refused
from tutor.engine.players import expect_nothing_after, split_action
from tutor.engine.text import parse_whole_number

VERBS = ("bank", "bet", "pass", "keep", "withdraw", "release", "buy", "decline")
_WITH_AMOUNT = ("bank", "bet")


class Action(NamedTuple):
    """One of VERBS by a seat, or `turn` with cards and no seat."""

    verb: str
    seat: int | None = None
    amount: int = 0
    cards: Cards = ()


def parse_action(text: str, players: tuple[str, ...]) -> Action:
    seat, verb, rest = split_action(text, players, VERBS, ("turn",))
    if verb == "turn":
        if not rest:
            raise Refused(None, "cards-needed", verb=verb)
        return Action(verb, cards=parse_cards(rest))
    if verb in _WITH_AMOUNT:
        if not rest:
            raise Refused(None, "amount-needed")
        return Action(verb, seat, parse_whole_number(rest))
    expect_nothing_after(verb, rest)
    return Action(verb, seat)


def format_action(action: Action, players: tuple[str, ...]) -> str:
    if action.seat is None:
        return f"turn {format_cards(action.cards)}"
    amount = f" {action.amount}" if action.verb in _WITH_AMOUNT else ""
    return f"{players[action.seat]} {action.verb}{amount}"
