"""What one seat may know. Bots and browsers get this, never the state."""

from typing import NamedTuple

from tutor.engine.cards import Cards
from tutor.engine.paston.contracts import Contract
from tutor.engine.paston.game import legal_actions
from tutor.engine.paston.house import HouseRules
from tutor.engine.paston.notation import Action
from tutor.engine.paston.scoring import Score
from tutor.engine.paston.state import Call, Phase, Play, State, Trick


class View(NamedTuple):
    """Fields mean what they do in `State` and `Deal`. With `seat` None it is an onlooker's."""

    seat: int | None
    players: tuple[str, ...]
    rules: HouseRules
    phase: Phase
    to_act: int | None
    dealer: int
    scores: tuple[int, ...]
    deals_done: int
    winner: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    # Both are empty for all but the declarer.
    prikup: Cards
    discards: Cards
    first_speaker: int | None
    calls: tuple[Call, ...]
    bid: Contract | None
    declarer: int | None
    contract: Contract | None
    whisters: tuple[int, ...]
    passers: tuple[int, ...]
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    taken: tuple[int, ...]
    deal_scores: tuple[Score, ...]
    # Empty unless it is this seat's turn.
    legal: tuple[Action, ...]


def view_of(state: State, seat: int | None) -> View:
    deal = state.deal
    declares = seat is not None and seat == deal.declarer
    return View(
        seat=seat,
        players=state.players,
        rules=state.rules,
        phase=state.phase,
        to_act=state.to_act,
        dealer=state.dealer,
        scores=state.scores,
        deals_done=state.deals_done,
        winner=state.winner,
        hand=() if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        prikup=deal.prikup if declares else (),
        discards=deal.discards if declares else (),
        first_speaker=deal.first_speaker,
        calls=deal.calls,
        bid=deal.bid,
        declarer=deal.declarer,
        contract=deal.contract,
        whisters=deal.whisters,
        passers=deal.passers,
        trick=deal.trick,
        tricks=deal.tricks,
        taken=deal.taken,
        deal_scores=deal.scores,
        legal=legal_actions(state) if seat == state.to_act else (),
    )
