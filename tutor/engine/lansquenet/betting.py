"""Betting against the bank."""

from tutor.engine.lansquenet.bank import Result, pass_bank
from tutor.engine.lansquenet.state import State
from tutor.engine.outcomes import Event, Refused


def bet(state: State, seat: int, amount: int) -> Result:
    player = state.players[seat]
    if amount == state.bank:
        bets = tuple(amount if other == seat else 0 for other in range(len(state.players)))
        events = [Event("lansquenet.full-bank-bet", "whole-bank-bet", {"player": player, "amount": amount})]
        if earlier := tuple(name for name, staked in zip(state.players, state.bets, strict=True) if staked):
            events.append(Event("lansquenet.full-bank-bet", "bets-returned", {"players": earlier}))
        return _next_speaker(state._replace(bets=bets), seat, *events)
    if not 1 <= amount <= state.uncovered:
        code = "bet-too-low" if amount < 1 else "bet-over-bank" if amount > state.bank else "bet-too-high"
        facts = {"player": player, "amount": amount, "uncovered": state.uncovered, "bank": state.bank}
        raise Refused("lansquenet.bet-limit", code, **facts)
    state = state._replace(bets=(*state.bets[:seat], amount, *state.bets[seat + 1 :]))
    facts = {"player": player, "amount": amount, "uncovered": state.uncovered}
    return _next_speaker(state, seat, Event("lansquenet.bet-limit", "bet-placed", facts))


def pass_turn(state: State, seat: int) -> Result:
    passed = Event("lansquenet.betting-order", "bet-passed", {"player": state.players[seat]})
    return _next_speaker(state, seat, passed)


def _next_speaker(state: State, seat: int, *events: Event) -> Result:
    if state.uncovered and state.right_of(seat) != state.banker:
        return state._replace(to_act=state.right_of(seat)), events
    if not any(state.bets):
        return pass_bank(state, *events, Event("lansquenet.betting-ends", "nobody-bets", {}))
    facts = {"bank": state.bank, "covered": sum(state.bets), "uncovered": state.uncovered}
    ended = Event("lansquenet.betting-ends", "partly-covered" if state.uncovered else "bank-covered", facts)
    return state._replace(phase="turn", to_act=None), (*events, ended)
