"""Paston actions, and their spelling in a record."""

from typing import NamedTuple

from tutor.engine.cards import Cards, format_cards, parse_card, parse_cards
from tutor.engine.outcomes import Refused
from tutor.engine.paston.contracts import Contract
from tutor.engine.players import expect_nothing_after, split_action
from tutor.engine.text import excerpt, fold

VERBS = ("bid", "pass", "discard", "declare", "surrender", "whist", "play")
_CONTRACTS = {contract.word: contract for contract in Contract}


class Action(NamedTuple):
    """One of VERBS by a seat; or, with no seat, `pack` with `cards` or `deal` with hands and prikup."""

    verb: str
    seat: int | None = None
    cards: Cards = ()
    contract: Contract | None = None
    piles: tuple[Cards, ...] = ()


def parse_contract(text: str) -> Contract:
    if fold(text) not in _CONTRACTS:
        raise Refused(None, "unknown-contract", text=excerpt(text), choices=tuple(_CONTRACTS))
    return _CONTRACTS[fold(text)]


def parse_action(text: str, players: tuple[str, ...]) -> Action:
    seat, verb, rest = split_action(text, players, VERBS, ("pack", "deal"))
    match verb:
        case "pack":
            return Action(verb, cards=parse_cards(rest))
        case "deal":
            return Action(verb, piles=tuple(tuple(sorted(parse_cards(pile))) for pile in rest.split("/")))
        case "bid" | "declare":
            return Action(verb, seat, contract=parse_contract(rest))
        case "discard":
            return Action(verb, seat, tuple(sorted(parse_cards(rest))))
        case "play":
            return Action(verb, seat, (parse_card(rest),))
    expect_nothing_after(verb, rest)
    return Action(verb, seat)


def format_action(action: Action, players: tuple[str, ...]) -> str:
    words = [action.verb] if action.seat is None else [players[action.seat], action.verb]
    if action.contract:
        words.append(action.contract.word)
    if action.cards:
        words.append(format_cards(action.cards))
    if action.piles:
        words.append(" / ".join(map(format_cards, action.piles)))
    return " ".join(words)
