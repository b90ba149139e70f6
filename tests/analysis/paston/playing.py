"""Seeded Paston positions for the tests of the solver and the bots."""

from collections.abc import Iterator
from random import Random

from tutor.engine import play
from tutor.engine.paston import HouseRules, State, apply, legal_actions, shuffle, start

PLAYERS = ("A", "B", "C")
# A holds the jack of spades, and seven hearts from the top.
HEARTS = (
    "deal JS 7C 7D 8H 9H 10H JH QH KH AH / 7S 8S 9S KS 8C 9C 10C 8D 9D 7H"
    " / 10S QS AS JC QC KC 10D JD QD KD / AC AD"
)
CALLS = "A bid paston", "B pass", "C pass", "A discard 7C 7D", "A declare gupa", "B whist", "C whist"


def after(*actions: str, **rules: object) -> State:
    state = start(PLAYERS, HouseRules.read(rules))
    for action in actions:
        state, _ = play(state, action)
    return state


def random_deal(seed: int) -> Iterator[State]:
    """Every position of one deal played at random, under random house rules. Nobody surrenders."""
    chance = Random(seed)
    rules = HouseRules(
        whist_reward=chance.choice(("tens", "tricks")),
        all_pass=chance.choice(("jack", "first-speaker")),
        jump_bids=chance.random() < 0.2,
        opening_lead=chance.choice(("any", "trump")),
    )
    state = start(PLAYERS, rules)._replace(deals_done=seed % 2, dealer=seed % 3)
    while state.to_act is None:
        state, _ = apply(state, shuffle(chance))
    while state.to_act is not None:
        yield state
        actions = [action for action in legal_actions(state) if action.verb != "surrender"]
        if state.phase == "whist" and state.deal.passers:
            actions = actions[:1]
        state, _ = apply(state, chance.choice(actions))


def cards_left(state: State) -> int:
    return len(state.deal.hands[state.to_act])
