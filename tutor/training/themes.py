"""What a solution does, read from the tricks that the engine plays.

A theme is a true statement about the line. It need not be the only reason why the other cards fail.

theme              the card asked for
draw-trumps, cash  is led, and wins: a trump that draws one from the other side, or any other card
force-ruff         is led, and the other side has to trump it
knock-out          is led and loses, and a lower card of its suit wins later
throw-in           is led and loses; the winner then leads a suit in which you win under a higher card
exit               is led and loses, in any other way
teamwork           is led, and the other whister wins the trick
win-now, ruff      wins a trick that another led: in suit, or by trumping
duck               follows and loses, although a higher card could win, or a lower one is kept
keep-guard         is thrown away, and a card kept in another suit wins later
"""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.cards import Card, Cards, Suit
from tutor.engine.outcomes import Facts
from tutor.engine.paston import Play, State, Trick, winning_card
from tutor.training.goals import same_side
from tutor.training.lines import equals, play_cards

# The rarer ideas first: a puzzle is filed under the first that it shows.
THEMES = (
    "duck", "throw-in", "teamwork", "force-ruff", "keep-guard", "knock-out",
    "draw-trumps", "ruff", "cash", "exit", "win-now",
)  # fmt: skip
_FILED_UNDER = {"unblock": "duck"} | dict.fromkeys(("give-ruff", "lead-through", "to-fellow"), "teamwork")


class Idea(NamedTuple):
    code: str
    facts: Facts

    @property
    def theme(self) -> str:
        return _FILED_UNDER.get(self.code, self.code)


def ideas_in(state: State, line: Cards, asked: Cards) -> list[Idea]:
    """The idea of each card that the learner is `asked` for, where it has one, in the order played."""
    states = [state, *play_cards(state, line)]
    tricks = states[-1].deal.tricks
    ideas: dict[str, Idea] = {}
    for before, card in zip(states, line, strict=False):
        if card in asked:
            found = _Moment(before, card, tricks[len(before.deal.tricks) :]).ideas()
            if idea := min(found, key=lambda idea: THEMES.index(idea.theme), default=None):
                ideas.setdefault(idea.theme, idea)
    return list(ideas.values())


class _Moment:
    """One card of the learner's, its trick, and the tricks after it."""

    def __init__(self, state: State, card: Card, tricks: tuple[Trick, ...]) -> None:
        assert state.to_act is not None and state.deal.contract is not None
        self.state, self.card, self.seat, self.trump = state, card, state.to_act, state.deal.contract.trump
        self.trick, self.later = tricks[0], tricks[1:]
        self.winning = _winning_play(self.trick)
        self.hand = state.deal.hands[self.seat]
        self.rivals = [seat for seat in range(3) if not self._ours(seat) and seat not in state.deal.passers]

    def ideas(self) -> Iterator[Idea]:
        return self._following() if self.state.deal.trick else self._leading()

    def _ours(self, seat: int) -> bool:
        return same_side(self.state, self.seat, seat)

    def _idea(self, code: str, **facts: object) -> Idea:
        return Idea(code, {"card": self.card, "suit": self.card.suit, **facts})

    def _held_by_rivals(self, suit: Suit) -> list[Card]:
        return [card for seat in self.rivals for card in self.state.deal.hands[seat] if card.suit is suit]

    def _later_winner(self, suit: Suit) -> Card | None:
        """The first card of this suit, of the learner's own, that goes on to take a trick."""
        plays = map(_winning_play, self.later)
        return next((card for seat, card in plays if seat == self.seat and card.suit is suit), None)

    def _leading(self) -> Iterator[Idea]:
        card, (winner, high), players = self.card, self.winning, self.state.players
        taken = {"player": players[winner], "high": high}
        if winner == self.seat:
            drawn = [play.card for play in self.trick.plays if play.seat in self.rivals]
            if card.suit is self.trump and (drawn := [one for one in drawn if one.suit is self.trump]):
                yield self._idea("draw-trumps", drawn=tuple(drawn))
            yield self._idea("cash")
        elif high.suit is not card.suit:
            yield self._idea("give-ruff" if self._ours(winner) else "force-ruff", **taken)
        elif not self._ours(winner):
            yield from self._thrown_in(taken)
            promoted = self._later_winner(card.suit)
            if promoted and promoted < high:
                yield self._idea("knock-out", **taken, promoted=promoted)
            yield self._idea("exit", **taken)
        else:
            yield from self._led_through(taken)

    def _thrown_in(self, taken: Facts) -> Iterator[Idea]:
        """The winner leads a suit in which the learner's card wins under a higher one of theirs."""
        for trick in self.later[:1]:
            (leader, led), (winner, high) = trick.plays[0], _winning_play(trick)
            kept = [card for card in self.state.deal.hands[leader] if card.suit is led.suit]
            if winner == self.seat and high.suit is led.suit is not self.card.suit and max(kept) > high:
                yield self._idea("throw-in", **taken, led=led.suit, promoted=high)

    def _led_through(self, taken: Facts) -> Iterator[Idea]:
        played = {play.card for play in self.trick.plays}
        above = [card for card in self._held_by_rivals(self.card.suit) if card > self.winning.card]
        if kept := set(above) - played:
            yield self._idea("lead-through", **taken, over=max(kept))
        yield self._idea("to-fellow", **taken)

    def _following(self) -> Iterator[Idea]:
        card, table = self.card, [play.card for play in self.state.deal.trick]
        led, (winner, high) = table[0].suit, self.winning
        taken = {"player": self.state.players[winner], "high": high}
        suited = [held for held in self.hand if held.suit is card.suit]
        if card.suit not in (led, self.trump):
            for suit in Suit:
                if suit is not card.suit and (kept := self._later_winner(suit)):
                    yield self._idea("keep-guard", promoted=kept)
        elif winner == self.seat:
            yield self._idea("win-now" if card.suit is led else "ruff")
        elif winning_card([*table, card], self.trump) != card:
            able = [held for held in suited if winning_card([*table, held], self.trump) == held]
            if able and not self._ours(winner):
                yield self._idea("duck", **taken, kept=min(able))
            elif suited[0] not in equals(self.state, card):
                yield self._idea("unblock", kept=suited[0])


def _winning_play(trick: Trick) -> Play:
    return next(play for play in trick.plays if play.seat == trick.winner)
