"""The auction, up to the declarer's taking the prikup."""

from tutor.engine.outcomes import Event, Refused
from tutor.engine.paston.contracts import Contract
from tutor.engine.paston.dealing import annul, jack_holder
from tutor.engine.paston.house import HouseRules
from tutor.engine.paston.seating import opponents_of
from tutor.engine.paston.state import Call, Result, State


def legal_bids(highest: Contract | None, rules: HouseRules) -> tuple[Contract, ...]:
    higher = tuple(Contract)[highest or 0 :]
    return higher if rules.jump_bids else higher[:1]


def call(state: State, seat: int, bid: Contract | None) -> Result:
    deal, player = state.deal, state.players[seat]
    if bid is None:
        event = Event("paston.bidding", "bid-passed", {"player": player})
    elif bid in (allowed := legal_bids(deal.bid, state.rules)):
        event = Event("paston.bidding", "bid-made", {"player": player, "contract": bid})
    else:
        code = "bid-too-low" if bid < allowed[0] else "bid-jumps"
        raise Refused("paston.bid-order", code, player=player, contract=bid, next=allowed[0])
    deal = deal._replace(calls=(*deal.calls, Call(seat, bid)), bid=bid or deal.bid)
    state = state._replace(deal=deal)
    passed = {spoken.seat for spoken in deal.calls if spoken.bid is None}
    still_in = [other for other in (*opponents_of(seat), seat) if other not in passed]
    if not still_in:
        return _all_passed(state, event)
    if bid is Contract.GRKHA or (deal.bid and len(still_in) == 1):
        declarer = seat if bid else still_in[0]
        won = Event(
            "paston.bidding", "auction-won", {"player": state.players[declarer], "contract": deal.bid}
        )
        return _take_prikup(state, declarer, event, won)
    return state._replace(to_act=still_in[0]), (event,)


def _all_passed(state: State, last_pass: Event) -> Result:
    by_jack = state.rules.all_pass == "jack"
    declarer = jack_holder(state.deal.hands) if by_jack else state.deal.first_speaker
    if declarer is None:
        return annul(state, "redeal-jack-and-seven", last_pass)
    code = "forced-by-jack" if by_jack else "forced-first-speaker"
    forced = Event("paston.all-pass", code, {"player": state.players[declarer]})
    return _take_prikup(state, declarer, last_pass, forced)


def _take_prikup(state: State, declarer: int, *events: Event) -> Result:
    deal = state.deal
    hands = deal.with_hand(declarer, tuple(sorted(deal.hands[declarer] + deal.prikup)))
    facts = {"player": state.players[declarer], "cards": deal.prikup}
    state = state._replace(
        phase="discard", to_act=declarer, deal=deal._replace(declarer=declarer, hands=hands)
    )
    return state, (*events, Event("paston.prikup", "prikup-taken", facts, secret_of=declarer))
