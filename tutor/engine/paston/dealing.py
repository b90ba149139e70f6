"""The pack, the deal in twos, and the deals that are annulled."""

from collections.abc import Collection, Sequence
from random import Random

from tutor.engine.cards import DECK, JACK, QUEEN, Card, Cards, Suit
from tutor.engine.outcomes import Event, Refused
from tutor.engine.paston.notation import Action
from tutor.engine.paston.seating import SEATS, first_speaker, right_of
from tutor.engine.paston.state import Deal, Result, State

PACK: Cards = tuple(card for card in DECK if card.rank >= 7)
SPADE_JACK = Card(Suit.SPADES, JACK)
SPADE_SEVEN = Card(Suit.SPADES, 7)
PILE_SIZES = (10, 10, 10, 2)
_IN_PACK = frozenset(PACK)
_LOW_SPADES = {Card(Suit.SPADES, rank) for rank in range(7, QUEEN + 1)}


def shuffle(generator: Random) -> Action:
    return Action("pack", cards=tuple(generator.sample(PACK, len(PACK))))


def piles_of(pack: Cards, dealer: int) -> tuple[Cards, ...]:
    """The three hands by seat, then the prikup."""
    pairs = [pack[top : top + 2] for top in range(0, len(pack), 2)]
    prikup = pairs.pop(len(SEATS))
    hands = [[card for pair in pairs[(seat - dealer - 1) % 3 :: 3] for card in pair] for seat in SEATS]
    return tuple(tuple(sorted(pile)) for pile in (*hands, prikup))


def has_low_spades(hand: Collection[Card]) -> bool:
    """Whether a hand as dealt is shown and annuls the deal."""
    return {card for card in hand if card.suit is Suit.SPADES} == _LOW_SPADES


def jack_holder(hands: Sequence[Cards]) -> int | None:
    """The seat with the jack of spades, else with the seven; None if the prikup has both."""
    return next((seat for card in (SPADE_JACK, SPADE_SEVEN) for seat in SEATS if card in hands[seat]), None)


def deal_pack(state: State, pack: Cards) -> Result:
    _check_pack(pack)
    return _begin(state, piles_of(pack, state.dealer), pack[-1])


def deal_piles(state: State, piles: tuple[Cards, ...]) -> Result:
    if tuple(map(len, piles)) != PILE_SIZES:
        raise Refused("paston.deal", "wrong-piles", sizes=tuple(map(len, piles[:8])))
    _check_pack([card for pile in piles for card in pile])
    return _begin(state, tuple(tuple(sorted(pile)) for pile in piles), None)


def _check_pack(cards: Sequence[Card]) -> None:
    seen = set()
    for card in cards:
        if card not in _IN_PACK:
            raise Refused("paston.players-deck", "card-not-in-pack", card=card)
        if card in seen:
            raise Refused("paston.players-deck", "card-twice", card=card)
        seen.add(card)
    if len(cards) != len(PACK):
        raise Refused("paston.players-deck", "pack-incomplete", count=len(cards))


def _begin(state: State, piles: tuple[Cards, ...], bottom: Card | None) -> Result:
    hands, players = piles[:3], state.players
    deal = Deal(state.dealer, dealt=hands, prikup=piles[3], hands=hands)
    state = state._replace(deal=deal)
    if bottom == SPADE_SEVEN:
        return annul(state, "redeal-bottom-seven")
    facts = {"dealer": players[state.dealer], "cutter": players[right_of(state.dealer)]}
    dealt = Event("paston.deal", "dealt", facts)
    for seat in SEATS:
        if has_low_spades(hands[seat]):
            return annul(state, "redeal-low-spades", dealt, player=players[seat])
    speaker, code = first_speaker(state.deals_done, state.dealer), "speaks-first"
    if speaker is None:
        speaker, code = jack_holder(hands), "speaks-first-by-jack"
    if speaker is None:
        return annul(state, "redeal-jack-and-seven", dealt)
    state = state._replace(phase="bid", to_act=speaker, deal=deal._replace(first_speaker=speaker))
    return state, (dealt, Event("paston.first-bidder", code, {"player": players[speaker]}))


def annul(state: State, code: str, *events: Event, **facts: str) -> Result:
    annulled = Event("paston.redeal", code, {"dealer": state.players[state.dealer], **facts})
    return state._replace(phase="deal", to_act=None), (*events, annulled)
