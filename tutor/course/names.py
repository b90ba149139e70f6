"""Players whom each reader sees under a name in their own language."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine import ENGINES, Record

_LETTERS = tuple("ABCDEFGHIJKL")


class LocalName(str):
    """To the engine and in a file it is a letter. A translator shows it as a name."""

    __slots__ = ()

    @property
    def place(self) -> int:
        return _LETTERS.index(self)


def local_names(players: Iterable[str]) -> tuple[str, ...]:
    """Any name but a single letter stays as it is."""
    return tuple(LocalName(player) if player in _LETTERS else player for player in players)


def renamed(record: Record, players: tuple[str, ...]) -> Record:
    """The same game between players of other names."""
    if players == record.players:
        return record
    engine = ENGINES[record.game]
    actions = (engine.parse_action(action, record.players) for action in record.actions)
    return replace(record, players=players, actions=tuple(engine.format_action(a, players) for a in actions))
