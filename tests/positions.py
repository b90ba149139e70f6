"""Seeded Paston deals for tests of what is shown and said about them."""

from random import Random

from tutor.analysis.paston import bots
from tutor.engine import paston
from tutor.engine.records import Record

PLAYERS = ("A", "B", "C")


def played_deal(seed, level="steady", rules=None):
    """The record of one deal between bots, and every position in it from before the deal."""
    states = [Record("paston", PLAYERS, (), rules or {}).opening()]
    actions = [paston.shuffle(Random(seed))]
    while True:
        state, _ = paston.apply(states[-1], actions[-1])
        states.append(state)
        if state.to_act is None:
            written = tuple(paston.format_action(action, PLAYERS) for action in actions)
            return Record("paston", PLAYERS, written, rules or {}), states
        actions.append(bots.advise(paston.view_of(state, state.to_act), level, seed).action)
