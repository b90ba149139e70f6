"""Playing the cards."""

from collections.abc import Sequence

from tutor.engine.cards import Card, Cards, Suit
from tutor.engine.outcomes import Event, Refused
from tutor.engine.paston.scoring import TRICKS
from tutor.engine.paston.seating import left_of
from tutor.engine.paston.settling import settle_contract
from tutor.engine.paston.state import Play, Result, State, Trick


def playable(hand: Cards, led: Suit | None, trump: Suit, *, must_lead_trump: bool = False) -> Cards:
    """The cards of a hand that may be played to a trick; `led` is None for the leader."""
    if led is None and not must_lead_trump:
        return hand
    return tuple([card for card in hand if card.suit is led] or [c for c in hand if c.suit is trump] or hand)


def check_play(
    player: str, hand: Cards, card: Card, led: Suit | None, trump: Suit, *, must_lead_trump: bool = False
) -> None:
    """Raise the reason, if this card may not be played."""
    allowed = playable(hand, led, trump, must_lead_trump=must_lead_trump)
    if card in allowed:
        return
    if card not in hand:
        raise Refused("paston.follow-or-trump", "card-not-held", player=player, card=card)
    if led is None:
        raise Refused("paston.opening-lead", "must-lead-trump", player=player, card=card, trump=trump)
    code = "must-follow" if allowed[0].suit is led else "must-trump"
    raise Refused("paston.follow-or-trump", code, player=player, card=card, led=led, trump=trump)


def winning_card(cards: Sequence[Card], trump: Suit) -> Card:
    """The card that holds a trick, whole or not, given in the order played."""
    best = cards[0]
    for card in cards[1:]:
        if card.rank > best.rank if card.suit is best.suit else card.suit is trump:
            best = card
    return best


def duties(state: State) -> tuple[Suit | None, Suit, bool]:
    """The suit led, the trump suit, and whether a trump must be led."""
    deal = state.deal
    assert deal.contract is not None
    led = deal.trick[0].card.suit if deal.trick else None
    return led, deal.contract.trump, state.rules.opening_lead == "trump" and not deal.tricks


def play_card(state: State, seat: int, card: Card) -> Result:
    deal, player = state.deal, state.players[seat]
    hand = deal.hands[seat]
    led, trump, must_lead_trump = duties(state)
    check_play(player, hand, card, led, trump, must_lead_trump=must_lead_trump)
    facts = {"player": player, "card": card}
    if led is None:
        played = Event("paston.trick-winner" if deal.tricks else "paston.opening-lead", "led", facts)
    else:
        code = "followed" if card.suit is led else "trumped" if card.suit is trump else "threw-off"
        played = Event("paston.follow-or-trump", code, facts)
    place = hand.index(card)
    hands = deal.with_hand(seat, hand[:place] + hand[place + 1 :])
    plays = (*deal.trick, Play(seat, card))
    if len(plays) <= len(deal.whisters):
        follower = left_of(left_of(seat)) if left_of(seat) in deal.passers else left_of(seat)
        return state._replace(to_act=follower, deal=deal._replace(hands=hands, trick=plays)), (played,)

    cards = [play.card for play in plays]
    best = winning_card(cards, trump)
    winner = plays[cards.index(best)].seat
    taken = (*deal.taken[:winner], deal.taken[winner] + 1, *deal.taken[winner + 1 :])
    deal = deal._replace(hands=hands, trick=(), tricks=(*deal.tricks, Trick(plays, winner)), taken=taken)
    won_facts = {"player": state.players[winner], "card": best, "tricks": taken[winner]}
    won = Event("paston.trick-winner", "trick-won-by-trump" if best.suit is trump else "trick-won", won_facts)
    state = state._replace(to_act=winner, deal=deal)
    return settle_contract(state, played, won) if len(deal.tricks) == TRICKS else (state, (played, won))
