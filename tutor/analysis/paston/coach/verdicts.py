"""One decision judged twice: by what the player could see, and by how the cards really lay."""

from typing import Literal, NamedTuple

from tutor.analysis.paston import playouts
from tutor.analysis.paston.coach.hints import Hint, hint_from
from tutor.analysis.paston.masks import mask_of
from tutor.analysis.paston.outlook import SAMPLES, Estimate, Interval, estimate
from tutor.analysis.paston.stakes import Stakes
from tutor.engine.paston import Action, State, View, view_of

# A smaller loss, in points, is not worth a learner's attention.
SMALLEST_MISTAKE = 1.5
# A best move earns praise if every different one is a mistake, and costs at least this.
SMALLEST_FIND = 4.0

Kind = Literal["mistake", "unlucky", "found", "sound"]


class Hindsight(NamedTuple):
    """The moves that would have done best with all cards open, and their gain on the one made."""

    actions: tuple[Action, ...]
    points: float
    # For a card, the tricks that it cost the player's side.
    tricks: int


class Verdict(NamedTuple):
    """Whether a move is a `mistake` depends on the view alone; `hindsight` never makes it one."""

    kind: Kind
    best: Hint
    # What the move gave up against the best; for `found`, what the next best would have.
    loss: Interval
    hindsight: Hindsight | None


def judge(state: State, action: Action, *, samples: int = SAMPLES) -> Verdict:
    """`action` is a legal move in `state`."""
    view = view_of(state, action.seat)
    outlook = estimate(view, samples=samples, include=(action,))
    best, loss = hint_from(view, outlook), outlook.loss(action)
    hindsight = _hindsight(state, view, action, outlook)
    if _is_mistake(loss):
        return Verdict("mistake", best, loss, hindsight)
    if hindsight:
        return Verdict("unlucky", best, loss, hindsight)
    equals = (best.advice.action, *best.equals)
    others = [outlook.loss(option.action) for option in outlook.options if option.action not in equals]
    if action in equals and others and all(map(_is_mistake, others)) and min(others).mean >= SMALLEST_FIND:
        return Verdict("found", best, min(others), None)
    return Verdict("sound", best, loss, None)


def _is_mistake(loss: Interval) -> bool:
    """Large enough to matter, and too large to be an accident of the sampling."""
    return loss.mean >= SMALLEST_MISTAKE and loss.low > 0


def _hindsight(state: State, view: View, action: Action, outlook: Estimate) -> Hindsight | None:
    # What follows a bid or a discard depends too much on later calls to be known afterwards.
    if view.phase in ("bid", "discard"):
        return None
    stakes, actions = Stakes(view), [option.action for option in outlook.options]
    if view.phase == "play":
        hands = [mask_of(hand) for hand in state.deal.hands]
        tables = [playouts.running(view, hands, mask_of(other.cards)) for other in actions]
        ends = playouts.play_out(view, tables, stakes)
    else:
        ends = [playouts.outcomes_of(view, [state], other, stakes)[0] for other in actions]
    own, top = ends[actions.index(action)], max(ends, key=lambda end: end.worth)
    tricks = 0
    if view.phase == "play":
        assert own.tricks is not None and top.tricks is not None
        tricks = (top.tricks - own.tricks) * (1 if view.seat == view.declarer else -1)
    if top.worth - own.worth < SMALLEST_MISTAKE or (view.phase == "play" and tricks < 1):
        return None
    better = tuple(other for other, end in zip(actions, ends, strict=True) if end == top)
    return Hindsight(better, top.worth - own.worth, tricks)
