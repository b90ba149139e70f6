"""Decisions with hidden hands, kept only where both models of the opponents clearly agree.

A few deals screen a position. The proof uses other deals, so a lucky screening cannot carry over.
Both models read the calls already made in the same way, and the learner's seat goes on as the model plays.
A clear pass is rare, since a weak bid is usually outbid or surrendered cheaply: all come late in an auction.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from tutor.analysis.paston.masks import mask_of
from tutor.analysis.paston.payoffs import Outcome
from tutor.analysis.paston.sampling.call_model import to_bid, to_whist
from tutor.analysis.paston.thumb.calls import BOLDNESS
from tutor.analysis.paston.thumb.strength import best_discard
from tutor.analysis.paston.tracking import Tracker, of_suit
from tutor.engine.cards import Cards, Suit
from tutor.engine.paston import Action, Contract, State, View, legal_contracts, view_of
from tutor.training.goals import is_decided, tricks_needed
from tutor.training.mining.deals import positions
from tutor.training.mining.models import (
    Choice,
    against_experts,
    against_steady,
    endings_of,
    outcome_of,
    trial_of,
)
from tutor.training.notation import write_moves, write_setup
from tutor.training.tasks import Answer, Judgement, Trial

SCREENING, EXPERT_DEALS, STEADY_DEALS = 24, 160, 80
# A rival must fall behind by this many standard deviations of one deal, or the proof would be too long.
_LEAST_EFFECT = 0.36
# With every rival further behind than this, the task would be no test.
_MOST_EFFECT = 1.1
_LEAST_POINTS = 2.0
# Where a player hesitates, in tricks counted beyond what the steady bot wants for the call. Clear passes are
# the rarer, so only so many seeds in so many look among the stronger hands.
_DOUBTFUL = {"bid": ((-0.8, 0.2), (-3.2, -0.3)), "whist": ((-0.2, 0.9), (-1.0, -0.2))}
_STRONG_SEEDS = {"bid": (2, 47), "whist": (1, 3)}
# Nobody thinks of surrendering a hand that gains more than this.
_WORTH_PLAYING = 12


class Question(NamedTuple):
    state: State
    choices: list[Choice]
    offered: int = 2
    only_if_pass: bool = False


def mine(kind: str, seed: int) -> Judgement | None:
    question = _FINDERS[kind](Random(f"{kind} {seed}"), seed)
    if question is None or len(question.choices) < 2:
        return None
    view = view_of(question.state, question.state.to_act)
    screened = against_experts(view, question.choices, -seed, SCREENING)
    best = max(range(len(screened)), key=lambda place: fmean(end.worth for end in screened[place]))
    effects = {
        choice: _effect(screened[best], ends) for choice, ends in zip(question.choices, screened, strict=True)
    }
    if fmean(end.worth for end in screened[best]) > _WORTH_PLAYING:
        effects.pop((Action("surrender", view.seat),), None)
    rivals = sorted(
        (choice for choice in effects if effects[choice] >= _LEAST_EFFECT), key=effects.__getitem__
    )
    if not rivals:
        return None
    if (
        question.choices[best][0].verb != "pass"
        if question.only_if_pass
        else effects[rivals[0]] > _MOST_EFFECT
    ):
        return None
    answers = prove(view, [question.choices[best], *rivals[: question.offered - 1]], seed)
    return Judgement(f"{kind[0]}{seed}", write_setup(question.state), answers) if answers else None


def prove(view: View, choices: Sequence[Choice], seed: int) -> tuple[Answer, ...]:
    """The first choice and those that are clearly worse under both models; nothing if there are none.

    A rival that is not clearly worse is left out, but one that looks better sinks the task.
    """
    assert view.seat is not None
    experts = against_experts(view, choices, seed, EXPERT_DEALS)
    trials = [trial_of(ends, experts[0]) for ends in experts]
    kept = [place for place, ends in enumerate(experts) if _effect(experts[0], ends) >= _LEAST_EFFECT]
    if not kept or any(trial.behind < 0 for trial in trials):
        return ()
    answers: list[Answer] = []
    best: list[Outcome] = []
    for place in (0, *kept):
        ends = against_steady(view, choices[place], seed, STEADY_DEALS)
        outcomes = [outcome_of(end, view.seat) for end in ends]
        best = best or outcomes
        steady = trial_of(outcomes, best)
        if steady.behind < 0:
            return ()
        if not place or (is_clearly_behind(steady) and is_clearly_behind(trials[place])):
            answers.append(
                Answer(write_moves(choices[place]), trials[place], steady, endings_of(ends, view.seat))
            )
    return tuple(answers) if len(answers) > 1 else ()


def is_clearly_behind(trial: Trial) -> bool:
    return trial.behind > trial.margin and trial.behind >= _LEAST_POINTS


def _effect(best: Sequence[Outcome], other: Sequence[Outcome]) -> float:
    gaps = [first.worth - second.worth for first, second in zip(best, other, strict=True)]
    return fmean(gaps) / (pstdev(gaps) or 1) if fmean(gaps) >= _LEAST_POINTS else 0.0


def _looks_at_weak_hands(phase: str, seed: int) -> bool:
    strong, period = _STRONG_SEEDS[phase]
    return seed % period >= strong


def _call(state: State, margin: float, seed: int) -> Question | None:
    weak = _looks_at_weak_hands(state.phase, seed)
    low, high = _DOUBTFUL[state.phase][weak]
    if not low <= margin <= high:
        return None
    legal = view_of(state, state.to_act).legal
    return Question(state, [(action,) for action in legal], only_if_pass=weak and state.phase == "bid")


def _turns(chance: Random, phase: str, later: str) -> list[State]:
    turns = []
    for state in positions(chance):
        if state.phase == later:
            break
        if state.phase == phase:
            turns.append(state)
    return turns


def _bid(chance: Random, seed: int) -> Question | None:
    turns = _turns(chance, "bid", "discard")
    if _looks_at_weak_hands("bid", seed):
        turns = [state for state in turns if _may_be_left_in(state, seed)]
    if not turns:
        return None
    state = chance.choice(turns)
    hand = mask_of(state.deal.hands[state.to_act or 0])
    margin = to_bid(Contract((state.deal.bid or 0) + 1)).margin(hand)
    return _call(state, margin, seed)


def _may_be_left_in(state: State, seed: int) -> bool:
    """Early on a weak bid is outbid and costs nothing, so no pass is clear. At grkha nearly all are."""
    deal = state.deal
    if deal.bid is Contract.GUPA:
        return seed % 3 == 0
    return (
        len(deal.calls) == 2
        if deal.bid is None
        else deal.bid > Contract.PASTON and len(deal.calls) > deal.bid
    )


def _whist(chance: Random, seed: int) -> Question | None:
    if not (turns := _turns(chance, "whist", "play")):
        return None
    state = chance.choice(turns)
    deal = state.deal
    assert deal.contract is not None
    other = bool(deal.whisters) if deal.whisters or deal.passers else None
    margin = to_whist(deal.contract, state.rules, other).margin(mask_of(deal.hands[state.to_act or 0]))
    return _call(state, margin - BOLDNESS, seed)


def _discard(chance: Random, seed: int) -> Question | None:
    state = next((state for state in positions(chance) if state.phase == "discard"), None)
    if state is None:
        return None
    seat, hand = state.to_act, state.deal.hands[state.to_act or 0]
    counted = {named: best_discard(hand, named.trump) for named in legal_contracts(state.deal.bid)}
    ranked = sorted(counted, key=lambda named: -counted[named][1])
    first = ranked[0]
    if not 3.5 < counted[first][1] < 7.5:
        return None

    def plan(cards: Cards, named: Contract) -> Choice:
        return Action("discard", seat, tuple(sorted(cards))), Action("declare", seat, contract=named)

    plain = sorted((card for card in hand if card.suit is not first.trump), key=lambda card: card.rank)
    choices = [plan(counted[first][0], first), plan(tuple(plain[:2]), first)]
    choices += [
        plan(counted[named][0], named) for named in ranked[1:3] if len(of_suit(hand, named.trump)) > 3
    ]
    choices += [(Action("surrender", seat),)] if counted[first][1] < 5.9 else []
    return Question(state, list(dict.fromkeys(choices)), offered=3)


def _lead(chance: Random, seed: int) -> Question | None:
    declares, size = seed % 2 == 0, chance.choice((10, 8, 7, 6, 6, 5, 5))
    for state in positions(chance):
        seat = state.to_act or 0
        if state.phase != "play" or state.deal.trick or len(state.deal.hands[seat]) > size:
            continue
        if is_decided(state) or len(state.deal.hands[seat]) < 4:
            return None
        if (seat == state.deal.declarer) != declares:
            continue
        view = view_of(state, seat)
        if declares and tricks_needed(state, seat) < 2:
            return None
        tracker, cards = Tracker(view), []
        for held in filter(None, (of_suit(view.hand, suit) for suit in Suit)):
            cards += [held[-1]] if tracker.is_master(held[-1]) or len(held) == 1 else [held[-1], held[0]]
        # One card of each run of equals.
        cards = list({tracker.equals(card, view.hand): card for card in cards}.values())
        return Question(state, [(Action("play", seat, (card,)),) for card in cards], offered=3)
    return None


_FINDERS = {"bid": _bid, "discard": _discard, "whist": _whist, "lead": _lead}
