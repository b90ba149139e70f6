"""What a Paston bot answers with."""

from typing import NamedTuple

from tutor.engine.outcomes import Facts
from tutor.engine.paston import Action


class Advice(NamedTuple):
    """An action and why. The reason may speak of the seat's own cards, so it is for that seat's eyes."""

    action: Action
    reason: str
    facts: Facts
