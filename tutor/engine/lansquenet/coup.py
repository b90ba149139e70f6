"""Turning the cards of a coup, and paying it."""

from collections.abc import Sequence

from tutor.engine.cards import Card, Cards
from tutor.engine.lansquenet.bank import Result, pass_bank
from tutor.engine.lansquenet.shoe import PLACE_IN_SHOE, rebuilt_shoe
from tutor.engine.lansquenet.state import Coup, Outcome, State
from tutor.engine.outcomes import Event, Refused


def outcome_of(cards: Sequence[Card]) -> Outcome | None:
    """Who wins by the last of a coup's cards, or None if it goes on."""
    if len(cards) < 2:
        return None
    if cards[-1].rank == cards[0].rank:
        return "tie" if len(cards) == 2 else "banker"
    return "players" if len(cards) > 2 and cards[-1].rank == cards[1].rank else None


def turn(state: State, cards: Cards) -> Result:
    shoe, table = list(state.shoe), list(state.cards)
    events = []
    for card in cards:
        if decided := outcome_of(table):
            rule = "lansquenet.tie" if decided == "tie" else "lansquenet.matching"
            raise Refused(rule, "coup-already-decided", card=card, deciding=table[-1])
        if not any(shoe):
            shoe = list(rebuilt_shoe(state.rules, table))
            events.append(Event("lansquenet.empty-shoe", "shoe-rebuilt", {"count": sum(shoe)}))
        if not shoe[PLACE_IN_SHOE[card]]:
            raise Refused("lansquenet.players-decks", "card-not-in-shoe", card=card)
        shoe[PLACE_IN_SHOE[card]] -= 1
        table.append(card)
        events += _card_events(table, state.players[state.banker])
    state = state._replace(shoe=tuple(shoe), cards=tuple(table))
    outcome = outcome_of(table)
    return _settle(state, outcome, events) if outcome else (state, tuple(events))


def _card_events(table: list[Card], banker: str) -> list[Event]:
    facts = {"card": table[-1], "banker": banker}
    outcome = outcome_of(table)
    if len(table) > 2:
        return [Event("lansquenet.matching", f"{outcome}-matched" if outcome else "no-match", facts)]
    laid = Event("lansquenet.layout", "banker-card" if len(table) == 1 else "players-card", facts)
    return [laid, Event("lansquenet.tie", "tie", facts)] if outcome else [laid]


def _settle(state: State, outcome: Outcome, events: list[Event]) -> Result:
    halved = outcome == "tie" and state.rules.tie == "half"
    if outcome == "players":
        gains = list(state.bets)
    else:
        gains = [-(bet // 2 if halved else bet) for bet in state.bets]
    gains[state.banker] = -sum(gains)
    coup = Coup(state.banker, state.bank, state.bets, state.cards, outcome, tuple(gains))
    state = state._replace(
        net=tuple(net + gain for net, gain in zip(state.net, gains, strict=True)),
        shoe=state.rules.full_shoe() if state.rules.reshuffle == "every-coup" else state.shoe,
        bets=(0,) * len(gains),
        cards=(),
        coups=state.coups + 1,
        last_coup=coup,
    )
    facts = {"banker": state.players[state.banker], "amount": abs(coup.winnings)}
    if outcome == "players":
        return pass_bank(state, *events, Event("lansquenet.payout", "banker-pays", facts))
    if halved:
        events.append(Event("lansquenet.tie", "banker-takes-half", facts))
    else:
        events.append(Event("lansquenet.payout", "banker-collects", facts))
    return state._replace(phase="choose", to_act=state.banker), tuple(events)
