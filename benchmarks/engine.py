"""The speed of the rules engine.

Method: random deals are shuffled and played to their score, choosing among all legal actions; the figure is
deals a CPU second, the best of five runs of 1,000. The baseline only shuffles. Then records of 4,000 and
40,000 actions are read and replayed, the best of three each.
"""

import time
import timeit
from collections.abc import Callable
from functools import partial
from random import Random

from tutor.engine import Record, final_state, paston, read_record, write_record

DEALS = 1000
PLAYERS = ("A", "B", "C")


def best_seconds(work: Callable[[], object], runs: int) -> float:
    return min(timeit.repeat(work, timer=time.process_time, repeat=runs, number=1))


def random_action(state: paston.State, generator: Random) -> paston.Action:
    return (
        paston.shuffle(generator) if state.phase == "deal" else generator.choice(paston.legal_actions(state))
    )


def play_deals() -> None:
    generator, opening = Random(1), paston.start(PLAYERS)
    for _ in range(DEALS):
        state = opening
        while not state.deals_done:
            state, _events = paston.apply(state, random_action(state, generator))


def endless_record(length: int) -> str:
    """Random deals, leaving out any that would end the game. With no bonus, a surrender never does."""
    generator, state = Random(1), paston.start(PLAYERS, paston.HouseRules(surrender_bonus=0))
    actions: list[str] = []
    while len(actions) < length:
        trial, deal = state, []
        while trial.deals_done == state.deals_done:
            action = random_action(trial, generator)
            trial, _ = paston.apply(trial, action)
            deal.append(paston.format_action(action, PLAYERS))
        if trial.winner is None:
            state = trial
            actions += deal
    return write_record(Record("paston", PLAYERS, tuple(actions[:length]), state.rules.changes()))


def read_and_replay(text: str) -> None:
    final_state(read_record(text))


def main() -> None:
    generator = Random(1)
    shuffling = best_seconds(lambda: [paston.shuffle(generator) for _ in range(DEALS)], 5)
    playing = best_seconds(play_deals, 5)
    print(f"{DEALS / playing:.0f} random deals a second (target 1,000); {playing / shuffling:.0f}x a shuffle")
    short, long = (best_seconds(partial(read_and_replay, endless_record(n)), 3) for n in (4_000, 40_000))
    print(f"replay: 4,000 actions {short:.2f} s, 40,000 {long:.2f} s: {long / short:.1f}x (target about 10x)")


if __name__ == "__main__":
    main()
