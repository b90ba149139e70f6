"""A Paston player that follows rules of thumb. It sees only its view; one view, one move."""

from tutor.analysis.paston.advice import Advice
from tutor.analysis.paston.thumb import calls, following, leading
from tutor.engine.paston import View

__all__ = ["advise"]


def advise(view: View) -> Advice:
    """The move for the seat whose view this is. It must be that seat's turn."""
    if not view.legal:
        raise ValueError("the view's seat has no move to make")
    match view.phase:
        case "bid":
            return calls.bid(view)
        case "discard":
            return calls.discard(view)
        case "declare":
            return calls.declare(view)
        case "whist":
            return calls.whist(view)
        case _:
            return following.follow(view) if view.trick else leading.lead(view)
