"""Learning from the phrasings which concepts point to which rule, by multinomial logistic regression."""

from collections.abc import Sequence
from itertools import chain, combinations
from random import Random
from typing import NamedTuple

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
_RULES_OF_GAMES = [np.array([rule.game == game for rule in RULES.values()]) for game in GAMES]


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
    usable = [example for example in examples if example.concepts]
    shuffled = [example for _ in range(_PASSES) for example in generator.sample(usable, len(usable))]
    rows: dict[str, int] = {}
    features = [
        [rows.setdefault(name, len(rows)) for name in features_of(_varied(example, generator))]
        for example in shuffled
    ]
    places = {rule: place for place, rule in enumerate(RULES)}
    wanted = np.array([places[example.rule] for example in shuffled])
    steps = _STEP * np.linspace(1, 0, len(shuffled)) * [example.weight for example in shuffled]
    pace = np.array([[_PAIR_STEP if " " in name else 1.0] for name in rows])

    # No matrix products here: they start threads, which on a busy machine makes this many times slower.
    weights = np.zeros((len(rows), len(RULES)))
    for start in range(0, len(shuffled), _BATCH):
        batch = slice(start, start + _BATCH)
        active, sizes = np.array(list(chain(*features[batch]))), list(map(len, features[batch]))
        scores = np.add.reduceat(weights[active], np.cumsum([0, *sizes[:-1]]))
        errors = _errors(scores, wanted[batch]) * steps[batch, None]
        np.subtract.at(weights, active, pace[active] * np.repeat(errors, sizes, axis=0))

    rounded = np.rint(100 * weights).astype(int)
    names = list(rows)
    learnt: Weights = {}
    for row, place in np.argwhere(abs(rounded) >= _LEAST_WEIGHT).tolist():
        learnt.setdefault(names[row], {})[place] = int(rounded[row, place])
    return learnt


def _errors(scores: NDArray[np.float64], wanted: NDArray[np.int_]) -> NDArray[np.float64]:
    """For each example, how much too likely each rule was thought."""
    right = (np.arange(len(wanted)), wanted)
    scores[right] -= _MARGIN
    errors: NDArray[np.float64] = np.exp(scores - scores.max(axis=1, keepdims=True))
    errors /= errors.sum(axis=1, keepdims=True)
    errors[right] -= 1
    for in_game in _RULES_OF_GAMES:
        errors[:, in_game] += _SHARED_BY_GAME * errors[:, in_game].sum(axis=1, keepdims=True)
    return errors


def _varied(example: Example, generator: Random) -> list[str]:
    """People leave words out, and may or may not say which game they mean."""
    concepts = [concept for concept in example.concepts if generator.random() >= _DROPPED_SHARE]
    if generator.random() < _GAME_NAMED_SHARE and set(GAMES).isdisjoint(concepts):
        concepts.append(RULES[example.rule].game)
    return concepts or list(example.concepts)
