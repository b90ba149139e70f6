"""From the discard to the opponents' answers."""

from tutor.engine.cards import Cards
from tutor.engine.outcomes import Event, Refused
from tutor.engine.paston.contracts import Contract
from tutor.engine.paston.scoring import score_surrender, whist_quota
from tutor.engine.paston.seating import left_of
from tutor.engine.paston.settling import settle, settle_contract
from tutor.engine.paston.state import Result, State

DISCARDS = 2


def legal_contracts(winning_bid: Contract | None) -> tuple[Contract, ...]:
    """What may be named after this bid, or (with None) after all passed."""
    if winning_bid is Contract.GRKHA:
        return (Contract.GRKHA,)
    return tuple(named for named in Contract if (winning_bid or Contract.PASTON) <= named < Contract.GRKHA)


def discard(state: State, seat: int, cards: Cards) -> Result:
    deal, player = state.deal, state.players[seat]
    if len(cards) != DISCARDS or len(set(cards)) != DISCARDS:
        raise Refused("paston.prikup", "discard-two", player=player)
    for card in cards:
        if card not in deal.hands[seat]:
            raise Refused("paston.prikup", "card-not-held", player=player, card=card)
    hands = deal.with_hand(seat, tuple(card for card in deal.hands[seat] if card not in cards))
    state = state._replace(phase="declare", deal=deal._replace(hands=hands, discards=tuple(sorted(cards))))
    return state, (Event("paston.prikup", "discarded", {"player": player, "cards": cards}, secret_of=seat),)


def declare(state: State, seat: int, contract: Contract) -> Result:
    bid = state.deal.bid
    facts = {"player": state.players[seat], "contract": contract}
    if contract not in legal_contracts(bid):
        if bid is None:
            raise Refused("paston.all-pass", "grkha-not-bid", **facts)
        if contract is Contract.GRKHA:
            raise Refused("paston.choose-trump", "grkha-not-bid", **facts)
        code = "grkha-binds" if bid is Contract.GRKHA else "contract-too-low"
        raise Refused("paston.choose-trump", code, bid=bid, **facts)
    rule = "paston.best-spades" if contract is Contract.GRKHA else "paston.choose-trump"
    declared = Event(rule, "declared", facts | {"trump": contract.trump})
    deal = state.deal._replace(contract=contract)
    return state._replace(phase="whist", to_act=left_of(seat), deal=deal), (declared,)


def surrender(state: State, seat: int) -> Result:
    gave_up = Event("paston.surrender", "surrendered", {"player": state.players[seat]})
    return settle(state, score_surrender(seat, state.rules), gave_up)


def answer(state: State, seat: int, whists: bool) -> Result:
    deal, players = state.deal, state.players
    if whists:
        deal = deal._replace(whisters=(*deal.whisters, seat))
    else:
        deal = deal._replace(passers=(*deal.passers, seat))
    said = Event("paston.whist", "whisted" if whists else "whist-passed", {"player": players[seat]})
    if left_of(seat) != deal.declarer:
        return state._replace(to_act=left_of(seat), deal=deal), (said,)
    if not deal.whisters:
        unopposed = Event("paston.both-defenders-pass", "nobody-whists", {})
        return settle_contract(state._replace(deal=deal), said, unopposed)
    facts = {"player": players[deal.whisters[0]], "quota": whist_quota(len(deal.whisters))}
    quota = Event("paston.whist", "lone-whister" if deal.passers else "two-whisters", facts)
    return state._replace(phase="play", to_act=deal.declarer, deal=deal), (said, quota)
