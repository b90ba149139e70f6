"""The five contracts."""

from enum import IntEnum

from tutor.engine.cards import Suit


class Contract(IntEnum):
    """In bidding order. None is 0, so a contract is always true."""

    PASTON = 1
    GLITCH = 2
    DINERI = 3
    GUPA = 4
    GRKHA = 5

    @property
    def word(self) -> str:
        """Its name in a record."""
        return self.name.lower()

    @property
    def trump(self) -> Suit:
        return _TRUMPS[self]

    @property
    def multiplier(self) -> int:
        return min(int(self), int(Contract.GUPA))


_TRUMPS: dict[Contract, Suit] = dict(zip(Contract, (*Suit, Suit.SPADES), strict=True))
