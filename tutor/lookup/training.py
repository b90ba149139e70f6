"""Learning from the phrasings which concepts point to which rule, by multinomial logistic regression."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from tutor.engine import GAMES, RULES

# A feature's weight for each rule that it bears on, by the rule's place in RULES, in hundredths.
Weights = dict[str, dict[int, int]]

_PASSES = 8
_STEP = 0.5
_DROPPED_SHARE = 0.1
_GAME_NAMED_SHARE = 0.15
_PAIR_STEP = 0.6
# Keeps learning until the right rule leads by this much.
_MARGIN = 2.0
# What is learnt about a rule rubs off on the other rules of its game.
_SHARED_BY_GAME = 0.3
_LEAST_WEIGHT = 8


class Example(NamedTuple):
    rule: str
    concepts: tuple[str, ...]
    weight: float = 1.0


def features_of(concepts: Sequence[str]) -> list[str]:
    """Each concept, and each pair of them in either order."""
    return [*concepts, *(f"{first} {second}" for first, second in combinations(sorted(concepts), 2))]


def train(examples: Sequence[Example]) -> Weights:
    """Whole-number weights, so that Python and the browser add them up alike."""
    generator = Random(0)
    places = {rule: place for place, rule in enumerate(RULES)}
    rows: dict[str, int] = {}
    lessons = []
    for number in range(_PASSES):
        for example in generator.sample(examples, len(examples)):
            concepts = _varied(example, generator)
            indexes = np.array(
                [rows.setdefault(name, len(rows)) for name in features_of(concepts)], dtype=int
            )
            step = _STEP * example.weight * (1 - number / _PASSES)
            lessons.append((indexes, places[example.rule], step))

    weights = np.zeros((len(rows), len(places)))
    pace = np.array([[_PAIR_STEP if " " in name else 1.0] for name in rows])
    games = np.array([rule.game for rule in RULES.values()])
    spread = np.eye(len(places)) + _SHARED_BY_GAME * (games[:, None] == games)
    for indexes, wanted, step in lessons:
        active = weights[indexes]
        scores = active.sum(axis=0)
        scores[wanted] -= _MARGIN
        errors = np.exp(scores - scores.max())
        errors /= errors.sum()
        errors[wanted] -= 1
        weights[indexes] = active - pace[indexes] * (step * (spread @ errors))

    rounded = np.rint(100 * weights).astype(int)
    names = list(rows)
    learnt: Weights = {}
    for row, place in np.argwhere(abs(rounded) >= _LEAST_WEIGHT).tolist():
        learnt.setdefault(names[row], {})[place] = int(rounded[row, place])
    return learnt


def _varied(example: Example, generator: Random) -> list[str]:
    """People leave words out, and may or may not say which game they mean."""
    concepts = [concept for concept in example.concepts if generator.random() >= _DROPPED_SHARE]
    if generator.random() < _GAME_NAMED_SHARE and set(GAMES).isdisjoint(concepts):
        concepts.append(RULES[example.rule].game)
    return concepts
