"""A mistake from a reviewed deal, stored so that training can ask it again."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from tutor.engine import Refused
from tutor.engine.paston import Action, HouseRules, State, start
from tutor.entries import read_entry, write_entry
from tutor.training.notation import PLAYERS, read_moves, read_setup, write_moves, write_setup
from tutor.training.record import FORMAT, MISTAKE_PREFIX


class Mistake(NamedTuple):
    state: State
    played: Action
    # Best first.
    good: tuple[Action, ...]


def mistake_entry(state: State, played: Action, good: Sequence[Action]) -> dict[str, str]:
    """The entry for the browser's storage. One position has one key, so writing it again adds nothing."""
    setup = write_setup(state)
    fields = {
        "setup": setup,
        "dealer": state.dealer,
        "deals": state.deals_done,
        "scores": state.scores,
        "rules": state.rules.changes(),
        "played": write_moves([played]),
        "good": [write_moves([action]) for action in good],
    }
    key = f"{MISTAKE_PREFIX}m{sha256(setup.encode()).hexdigest()[:10]}"
    return {key: write_entry(FORMAT, fields)} if good else {}


def read_mistake(text: str) -> Mistake:
    """Raises `ValueError` unless the engine accepts the position and every move."""
    match read_entry(FORMAT, text):
        case {
            "setup": str(setup),
            "dealer": int(0 | 1 | 2 as dealer),
            "deals": int(deals),
            "scores": [int(), int(), int()] as scores,
            "rules": dict(rules),
            "played": str(played),
            "good": [_, *_] as good,
        } if all(isinstance(move, str) and move for move in (played, *good)):
            try:
                before = start(PLAYERS, HouseRules.read(rules))
                state = read_setup(
                    setup, before._replace(dealer=dealer, deals_done=deals, scores=tuple(scores))
                )
                first, *others = (read_moves(state, move)[0][0] for move in (played, *good))
            except Refused as refusal:
                raise ValueError(refusal.code) from None
            return Mistake(state, first, tuple(others))
    raise ValueError("not a stored mistake")
