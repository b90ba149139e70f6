"""Short ways to reach a position."""

from random import Random

import pytest

from tutor.engine import Refused, lansquenet, paston, play, start


def after(state, script):
    """The position after actions separated by semicolons."""
    for action in filter(str.strip, script.split(";")):
        state, _ = play(state, action)
    return state


def refusal(state, action):
    with pytest.raises(Refused) as caught:
        play(state, action)
    return caught.value


def random_action(state, generator):
    if state.game == "paston":
        legal = paston.legal_actions(state)
        return paston.format_action(
            generator.choice(legal) if legal else paston.shuffle(generator), state.players
        )
    verb = generator.choice(lansquenet.legal_verbs(state))
    if verb == "turn":
        return lansquenet.format_action(lansquenet.draw(state, generator), state.players)
    amount = generator.choice([state.bank, generator.randint(1, state.uncovered)]) if verb == "bet" else 20
    return lansquenet.format_action(lansquenet.Action(verb, state.to_act, amount), state.players)


def random_game(game, seed, length=400):
    """The opening position, then (action, position, events) for random play under random house rules."""
    generator = Random(seed)
    known = (paston if game == "paston" else lansquenet).HOUSE_RULES
    rules = {name: generator.choice(rule.values[:150]) for name, rule in known.items()}
    players = ["A", "علی رضا", 'C "3"', "D", "E"][: 3 if game == "paston" else generator.randint(2, 5)]
    opening = state = start(game, players, rules)
    steps = []
    while len(steps) < length and state.phase != "over":
        action = random_action(state, generator)
        state, events = play(state, action)
        steps.append((action, state, events))
    return opening, steps
