"""A Lansquenet player to fill a seat. The game is pure chance, so it only aims to be plausible."""

from random import Random

from tutor.engine.lansquenet import Action, State, legal_verbs

_STAKES = (20, 40, 50, 60, 100)
_CHIP = 5
# No bot puts more than this on one coup, so a table of bots keeps to amounts that are easy to follow.
LARGEST_RISK = 400


def choose(state: State, generator: Random) -> Action:
    """A legal action for the seat whose turn it is."""
    seat, luck = state.to_act, generator.random()
    match state.phase:
        case "bank":
            return Action("bank", seat, generator.choice(_STAKES))
        case "bet":
            return _bet(state, luck, generator)
        case "choose" if "withdraw" in legal_verbs(state) and luck < 0.4:
            return Action("withdraw", seat)
        case "choose":
            kept = state.bank + (state.last_coup.winnings if state.last_coup else 0)
            return Action("keep" if kept <= LARGEST_RISK and luck < 0.7 else "release", seat)
        case "sale":
            return Action("buy" if state.bank <= LARGEST_RISK and luck < 0.3 else "decline", seat)
    raise ValueError("cards are due, so no seat has a move")


def _bet(state: State, luck: float, generator: Random) -> Action:
    seat = state.to_act
    assert seat is not None
    last_chance = not any(state.bets) and state.right_of(seat) == state.banker
    if luck < 0.15 and not last_chance:
        return Action("pass", seat)
    if luck > 0.95 and state.bank <= LARGEST_RISK:
        return Action("bet", seat, state.bank)
    still_to_speak = (state.banker - seat) % len(state.players)
    share = min(state.uncovered // still_to_speak, LARGEST_RISK // 2) * generator.uniform(0.6, 1.6)
    return Action("bet", seat, min(state.uncovered, max(1, round(share / _CHIP)) * _CHIP))
