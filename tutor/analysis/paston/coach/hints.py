"""What to do now, from the learner's view alone."""

from math import isclose
from typing import NamedTuple

from tutor.analysis.paston import thumb
from tutor.analysis.paston.advice import Advice
from tutor.analysis.paston.outlook import SAMPLES, Estimate, estimate
from tutor.analysis.paston.reasons import reason_for
from tutor.engine.paston import Action, View


class Hint(NamedTuple):
    advice: Advice
    # The other moves that came out exactly as well.
    equals: tuple[Action, ...] = ()


def hint(view: View, *, samples: int = SAMPLES) -> Hint:
    return hint_from(view, estimate(view, samples=samples))


def hint_from(view: View, outlook: Estimate) -> Hint:
    top = outlook.best
    best = [
        option.action
        for option in outlook.options
        if isclose(option.worth, top.worth, abs_tol=1e-6) and isclose(option.tricks, top.tricks, abs_tol=1e-6)
    ]
    # Among equals, name the move that a person would think of first.
    natural = thumb.advise(view).action
    chosen = (
        natural if natural in best else min(best, key=lambda action: [card.rank for card in action.cards])
    )
    return Hint(reason_for(view, chosen, outlook), tuple(action for action in best if action != chosen))
