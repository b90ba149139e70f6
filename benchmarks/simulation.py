"""How fast Lansquenet coups are simulated.

Method: a million coups are dealt from six decks, with the shoe kept until empty and with a shuffle before
every coup; the figure is the median of five runs. The baseline, in the same run, deals 3,000 coups card by
card through the rules engine. The banker's share of wins is printed with its 95% interval beside the exact
value for a full shoe, to show that the fast dealer still plays the same game.
"""

import statistics
import time
from random import Random

from tutor.analysis.lansquenet.exact import full_shoe_odds
from tutor.analysis.lansquenet.experiments import win_share
from tutor.analysis.lansquenet.simulation import simulate
from tutor.engine import lansquenet, play

COUPS = 1_000_000
ENGINE_COUPS = 3_000


def engine_seconds_a_coup() -> float:
    ready, _ = play(lansquenet.start(("A", "B")), "A bank 1")
    ready, _ = play(ready, "B bet 1")
    generator, shoe = Random(1), ready.shoe
    started = time.perf_counter()
    for _ in range(ENGINE_COUPS):
        state = ready._replace(shoe=shoe)
        while state.phase == "turn":
            state, _ = lansquenet.apply(state, lansquenet.draw(state, generator))
        shoe = state.shoe
    return (time.perf_counter() - started) / ENGINE_COUPS


def main() -> None:
    baseline, exact = engine_seconds_a_coup() * COUPS, float(full_shoe_odds().banker_wins)
    print(f"baseline, the engine card by card: {baseline:.0f} s a million coups")
    for reshuffle in ("when-empty", "every-coup"):
        times = []
        for seed in range(5):
            started = time.perf_counter()
            coups = simulate(lansquenet.HouseRules(reshuffle=reshuffle), COUPS, seed)
            times.append(time.perf_counter() - started)
        seconds, share = statistics.median(times), win_share(coups)
        print(f"{reshuffle}: {seconds:.2f} s a million (target 1 s), {baseline / seconds:.0f}x the baseline")
        print(f"  banker wins {share.low:.4f} to {share.high:.4f}; exact {exact:.4f}")


if __name__ == "__main__":
    main()
