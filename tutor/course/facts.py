"""The placeholders of a lesson's text, each filled by the engine."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from tutor.course.figures import figures
from tutor.course.games import COURSE_GAMES
from tutor.course.getters import Getter
from tutor.course.problems import fault
from tutor.engine import State, paston
from tutor.engine.cards import Cards, Suit
from tutor.engine.text import excerpt, fold, nearest

AFTER = "after_"
# A lesson in points has no word of betting, in the names of facts either.
_IN_POINTS = {"banker": "host", "ruin_": "match_"}


def name_in_points(name: str) -> str:
    for usual, spelt in _IN_POINTS.items():
        name = name.replace(usual, spelt)
    return name


def text_in_points(words: str) -> str:
    return re.sub(r"\{\w+", lambda name: name_in_points(name[0]), words)


def usual_name(name: str) -> str:
    for usual, spelt in _IN_POINTS.items():
        name = name.replace(spelt, usual)
    return name


def seat_named(players: tuple[str, ...], word: str) -> int | None:
    """A seat by its player's name, else by its number counted from 1."""
    names = [fold(name).replace(" ", "_") for name in players]
    numbers = [str(seat + 1) for seat in range(len(players))]
    word = fold(word).replace(" ", "_")
    return next((known.index(word) for known in (names, numbers) if word in known), None)


@dataclass(frozen=True)
class Facts:
    """The facts of one step. With the position lost to an earlier mistake, only names are checked."""

    game: str
    players: tuple[str, ...]
    state: State | None
    after: State | None
    loose: tuple[Cards, ...] = ()
    trump: Suit | None = None
    asked: str = ""

    def __call__(self, placeholder: str) -> object:
        name = fold(placeholder)
        if name == "answer" and self.asked:
            name = self.asked
        if name in (of_cards := self._of_loose_cards()):
            return of_cards[name]
        if name.startswith(("measured_", "counted_")) and name in figures():
            return figures()[name]
        state = self.after if name.startswith(AFTER) else self.state
        getter = self._getter(name.removeprefix(AFTER), placeholder)
        if state is None:
            return ()  # which suits every format
        if (value := getter(state)) is None:
            raise fault("fact-not-yet", text=excerpt(placeholder))
        return value

    def _of_loose_cards(self) -> Mapping[str, object]:
        if not self.loose or not (trick := self.loose[0]):
            return {}
        # With no trumps, the suit led is the only one that can win.
        trump = trick[0].suit if self.trump is None else self.trump
        facts = {"card_count": sum(map(len, self.loose)), "led": trick[0].suit}
        trumps = {} if self.trump is None else {"trump": trump}
        return {**facts, **trumps, "winning_card": paston.winning_card(trick, trump)}

    def _getter(self, name: str, placeholder: str) -> Getter:
        game = COURSE_GAMES[self.game]
        plain, by_seat = game.FACTS, game.SEAT_FACTS
        if getter := plain.get(usual_name(name)):
            return getter
        family, _, who = name.partition("_")
        if family in by_seat and (seat := seat_named(self.players, who)) is not None:
            return lambda state: by_seat[family](state, seat)
        seated = (f"{family}_{player}" for family in by_seat for player in self.players[:12])
        meant = nearest(name, [_nearest_plain_fact(self.game, excerpt(name)), *seated])
        raise fault("unknown-fact", text=excerpt(placeholder), nearest=meant)


@lru_cache(maxsize=512)
def _nearest_plain_fact(game: str, name: str) -> str:
    """There are hundreds to compare, and a misspelt name is met again at every keystroke."""
    return nearest(name, COURSE_GAMES[game].FACTS)
