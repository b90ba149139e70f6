"""Analysis that keeps no page waiting: a page asks, draws what it can, and asks again a moment later.

A server works in a thread. A browser has none, so there the work goes in slices, which the host hands out
by calling `step` whenever it is idle.
"""

import sys
from collections.abc import Callable, Hashable

from tutor.analysis.paston.sampling.evaluation import SAMPLES
from tutor.analysis.paston.worker.jobs import Done, Value
from tutor.analysis.paston.worker.sliced import SlicedWorker
from tutor.analysis.paston.worker.threaded import Worker

__all__ = ["BRIEF_WAIT", "Done", "SlicedWorker", "Worker", "poll", "ready", "step", "use", "warm"]

# Seconds that a page waits for a result before it says that it is thinking.
BRIEF_WAIT = 0.03

_shared: Worker | SlicedWorker = SlicedWorker() if sys.platform == "emscripten" else Worker()


def use(worker: Worker | SlicedWorker) -> Worker | SlicedWorker:
    """Send all later work to this worker, and return the one that had it."""
    global _shared
    before, _shared = _shared, worker
    return before


def warm() -> None:
    """Begin loading the kernel, and return at once."""
    _shared.warm()


def ready() -> bool:
    return _shared.ready()


def poll(
    work: Callable[..., Value], *args: Hashable, samples: int = SAMPLES, wait: float = 0.0
) -> Done[Value] | None:
    """The result of `work(*args, samples=…)`, or None: then ask again with the same arguments.

    Given `samples=0`, the work must answer by rule of thumb, without the solver.
    """
    return _shared.poll(work, *args, samples=samples, wait=wait)


def step() -> bool:
    """Work for one slice. False says that nothing needs the caller's time, which a thread never does."""
    return isinstance(_shared, SlicedWorker) and _shared.step()
