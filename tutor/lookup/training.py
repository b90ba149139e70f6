"""Learning from the phrasings which concepts point to which rule, by multinomial logistic regression."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.engine import GAMES, RULES

# A feature's weight for each rule that it bears on, by the rule's place in RULES, in hundredths.
Weights = dict[str, dict[int, int]]

_PASSES = 8
_BATCH = 32
_STEP = 0.5
_DROPPED_SHARE = 0.1
_GAME_NAMED_SHARE = 0.15
_PAIR_STEP = 0.6
# Keeps learning until the right rule leads by this much.
_MARGIN = 2.0
# What is learnt about a rule rubs off on the other rules of its game.
_SHARED_BY_GAME = 0.3
_LEAST_WEIGHT = 20


class Example(NamedTuple):
    rule: str
    concepts: tuple[str, ...]
    weight: float = 1.0


def features_of(concepts: Sequence[str]) -> list[str]:
    """Each concept, and each pair of them in either order."""
    return [*concepts, *(f"{first} {second}" for first, second in combinations(sorted(concepts), 2))]


def train(examples: Sequence[Example]) -> Weights:
    """Whole-number weights, so that Python and the browser add them up alike."""
    rows: dict[str, int] = {}
    batches = list(_batches(examples, rows))
    weights = np.zeros((len(rows), len(RULES)))
    pace = np.array([[_PAIR_STEP if " " in name else 1.0] for name in rows])
    games = np.array([rule.game for rule in RULES.values()])
    spread = np.eye(len(RULES)) + _SHARED_BY_GAME * (games[:, None] == games)
    for number, (active, present, wanted, shares) in enumerate(batches):
        scores = present @ weights[active] - _MARGIN * wanted
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        errors = (chances / chances.sum(axis=1, keepdims=True) - wanted) * shares
        step = _STEP * (1 - number / len(batches))
        weights[active] -= step * pace[active] * (present.T @ (errors @ spread))

    rounded = np.rint(100 * weights).astype(int)
    names = list(rows)
    learnt: Weights = {}
    for row, place in np.argwhere(abs(rounded) >= _LEAST_WEIGHT).tolist():
        learnt.setdefault(names[row], {})[place] = int(rounded[row, place])
    return learnt


def _batches(examples: Sequence[Example], rows: dict[str, int]) -> Iterator[tuple[NDArray[Any], ...]]:
    """The rows of a batch's features, which example has which, and each example's rule and weight."""
    generator = Random(0)
    one_hot = dict(zip(RULES, np.eye(len(RULES)), strict=True))
    shuffled = [example for _ in range(_PASSES) for example in generator.sample(examples, len(examples))]
    for start in range(0, len(shuffled), _BATCH):
        batch = shuffled[start : start + _BATCH]
        named = [features_of(_varied(example, generator)) for example in batch]
        numbered = [rows.setdefault(name, len(rows)) for names in named for name in names]
        active, columns = np.unique(np.array(numbered, dtype=int), return_inverse=True)
        present = np.zeros((len(batch), len(active)), dtype=bool)
        present[np.repeat(np.arange(len(batch)), list(map(len, named))), columns] = True
        wanted = np.array([one_hot[example.rule] for example in batch])
        yield active, present, wanted, np.array([[example.weight] for example in batch])


def _varied(example: Example, generator: Random) -> list[str]:
    """People leave words out, and may or may not say which game they mean."""
    concepts = [concept for concept in example.concepts if generator.random() >= _DROPPED_SHARE]
    if generator.random() < _GAME_NAMED_SHARE and set(GAMES).isdisjoint(concepts):
        concepts.append(RULES[example.rule].game)
    return concepts
