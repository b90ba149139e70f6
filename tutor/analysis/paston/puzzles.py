"""Finding open-card puzzles: positions from bots' games in which one card makes or beats the contract."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tutor.analysis.paston import thumb
from tutor.analysis.paston.solver import best_cards, card_values
from tutor.engine.cards import Card, Cards
from tutor.engine.paston import DECLARER_TARGET, Action, State, apply, legal_actions, start, view_of
from tutor.engine.paston.dealing import piles_of, shuffle

PLAYERS = ("A", "B", "C")
# The solver of a puzzle sits at the bottom of the table.
SEAT = 0
GRADE_BY_HAND_SIZE = {3: 1, 4: 1, 5: 2, 6: 3, 7: 3}
_FEWEST_CHOICES = 3


class Puzzle(NamedTuple):
    """`setup` leads from the start of a game to `state`. Every one of `answers` reaches the goal."""

    setup: tuple[Action, ...]
    state: State
    answers: Cards
    grade: int


def goal_cards(state: State) -> Cards:
    """The cards that still make the contract, or for a whister still beat it, against best play."""
    declares = state.to_act == state.deal.declarer
    values = card_values(state)
    return tuple(card for card, tricks in values.items() if (tricks >= DECLARER_TARGET) == declares)


def choices(state: State) -> list[Cards]:
    """The legal cards, with those that no other card in play separates counted as one choice."""
    deal = state.deal
    others = [play.card for play in deal.trick]
    others += [
        card for seat in range(3) if seat not in (state.to_act, *deal.passers) for card in deal.hands[seat]
    ]
    groups: dict[tuple[int, int], list[Card]] = {}
    for action in legal_actions(state):
        (card,) = action.cards
        groups.setdefault((card.suit, sum(other < card for other in others)), []).append(card)
    return [tuple(group) for group in groups.values()]


def puzzle_at(state: State, setup: Sequence[Action]) -> Puzzle | None:
    """A puzzle, if just one of three or more choices works, and it is not what a rule of thumb plays."""
    grade = GRADE_BY_HAND_SIZE.get(len(state.deal.hands[SEAT]))
    if state.phase != "play" or state.to_act != SEAT or grade is None:
        return None
    groups = choices(state)
    if len(groups) < _FEWEST_CHOICES:
        return None
    answers = goal_cards(state)
    if answers not in groups or natural_card(state) in answers:
        return None
    return Puzzle(tuple(setup), state, answers, grade)


def natural_card(state: State) -> Card:
    return thumb.advise(view_of(state, state.to_act)).action.cards[0]


def puzzles_in(seed: int) -> Iterator[Puzzle]:
    """Those met in one deal between rule-of-thumb bots. Most deals have none."""
    state = start(PLAYERS)
    played = [Action("deal", piles=piles_of(shuffle(Random(seed)).cards, state.dealer))]
    while (state := apply(state, played[-1])[0]).to_act is not None:
        if puzzle := puzzle_at(state, played):
            yield puzzle
        played.append(thumb.advise(view_of(state, state.to_act)).action)


def best_line(state: State) -> Iterator[tuple[State, Action]]:
    """Each position from here to the last card, with a best card: the natural one where it will do."""
    while state.phase == "play":
        best, natural = best_cards(state), natural_card(state)
        card = natural if natural in best else min(best, key=lambda card: card.rank)
        action = Action("play", state.to_act, (card,))
        yield state, action
        state, _ = apply(state, action)
