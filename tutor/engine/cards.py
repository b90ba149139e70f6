"""Cards, and how they are written."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from tutor.engine.outcomes import Refused
from tutor.engine.text import excerpt, fold


class Suit(IntEnum):
    SPADES = 0
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3

    @property
    def letter(self) -> str:
        return "SCDH"[self]

    @property
    def sign(self) -> str:
        return "♠♣♦♥"[self]


JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_NAMES = {rank: str(rank) for rank in range(2, 11)} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Card(NamedTuple):
    """Sorts by suit, then from the two (2) up to the ace (14). `str(card)` is its name in a record."""

    suit: Suit
    rank: int

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit.letter


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(suit, rank) for suit in Suit for rank in RANK_NAMES)

_RANKS = {name.lower(): rank for rank, name in RANK_NAMES.items()} | {"t": 10}
_SUITS = {sign: suit for signs in ("scdh", "♠♣♦♥", "♤♧♢♡") for sign, suit in zip(signs, Suit, strict=True)}
_CARD = re.compile(r"(?:(10|[2-9tjqka]) ?([scdh♠♣♦♥♤♧♢♡])|([♠♣♦♥♤♧♢♡]) ?(10|[2-9tjqka]))[ ,،]*")


def parse_cards(text: str) -> Cards:
    """Read cards such as `10S qh 7♦ ♠A`."""
    text = fold(text)
    cards = []
    position = 0
    while position < len(text):
        match = _CARD.match(text, position)
        if not match:
            word = text[text.rfind(" ", 0, position) + 1 :].split(maxsplit=1)[0]
            raise Refused(None, "not-a-card", text=excerpt(word.upper()))
        cards.append(Card(_SUITS[match[2] or match[3]], _RANKS[match[1] or match[4]]))
        position = match.end()
    return tuple(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise Refused(None, "one-card-needed")
    return cards[0]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
