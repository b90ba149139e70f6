"""Either game behind one set of functions, with actions written as in a record."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from tutor.engine import lansquenet, paston
from tutor.engine.house import HouseRule
from tutor.engine.outcomes import Event, Refused
from tutor.engine.text import excerpt, fold, nearest

State = lansquenet.State | paston.State
AnyState = TypeVar("AnyState", bound=State)

GAMES = ("lansquenet", "paston")
HOUSE_RULES: dict[str, dict[str, HouseRule]] = {
    "lansquenet": lansquenet.HOUSE_RULES,
    "paston": paston.HOUSE_RULES,
}


def start(game: str, players: Sequence[str], rules: Mapping[str, object] | None = None) -> State:
    """The position before the first action."""
    if fold(game) == "lansquenet":
        return lansquenet.start(players, lansquenet.HouseRules.read(rules or {}))
    if fold(game) == "paston":
        return paston.start(players, paston.HouseRules.read(rules or {}))
    raise Refused(None, "unknown-game", text=excerpt(game), nearest=nearest(game, GAMES))


def play(state: AnyState, action: str) -> tuple[AnyState, tuple[Event, ...]]:
    """The position after an action such as `Ani play 10S`, and what happened. Raises `Refused`."""
    result: tuple[State, tuple[Event, ...]]
    if isinstance(state, lansquenet.State):
        result = lansquenet.apply(state, lansquenet.parse_action(action, state.players))
    else:
        result = paston.apply(state, paston.parse_action(action, state.players))
    return result  # type: ignore[return-value]  # each branch returns the type it was given


def canonical(state: State, action: str) -> str:
    """An action as a saved record spells it. It is read, not checked against the position."""
    if isinstance(state, lansquenet.State):
        return lansquenet.format_action(lansquenet.parse_action(action, state.players), state.players)
    return paston.format_action(paston.parse_action(action, state.players), state.players)
