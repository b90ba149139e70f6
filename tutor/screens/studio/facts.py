"""The engine's facts as a list in plain words, each with its value at this step."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tutor.course.facts import AFTER, Facts, name_in_points
from tutor.course.games import COURSE_GAMES
from tutor.engine import Refused
from tutor.present.language import Translator
from tutor.screens.studio.games import STUDIO_GAMES

_MOST_PLAYERS = 12
_OF_LOOSE_CARDS = ("winning_card", "card_count")
# A longer fraction is easier to read as a percentage.
_LARGEST_DENOMINATOR = 1000


class Fact(NamedTuple):
    name: str
    label: str
    value: str
    # What stands for it in a text.
    placeholder: str
    # Whether it is one thing, which a question can ask for.
    single: bool


def listed_facts(t: Translator, facts: Facts) -> list[Fact]:
    """Those that have a value here; then those that the step's answer changes."""
    slow, now, later = STUDIO_GAMES[facts.game].SLOW_FACTS, [], []
    for name, label in _labels(t, facts.game, facts.players, tuple(map(t.player, facts.players))):
        if name in slow:
            now += [Fact(name, label, "", f"{{{name}}}", True)] if facts.state else []
            continue
        # An unknown name is answered with the nearest known one, which is slow to find.
        if name not in COURSE_GAMES[facts.game].FACTS and name in _OF_LOOSE_CARDS and not facts.loose:
            continue
        before = _fact(t, facts, name, label)
        now += [before] if before else []
        if facts.after is not facts.state and not facts.loose:
            after = _fact(t, facts, AFTER + name, t("studio.facts.after", fact=label))
            later += [after] if after and (not before or after.value != before.value) else []
    return now + later


def _fact(t: Translator, facts: Facts, name: str, label: str) -> Fact | None:
    with suppress(Refused):
        if (value := facts(name)) == ():
            return None
        spec = _format_for(value)
        spelt = name_in_points(name) if t.wording else name
        placeholder = f"{{{spelt}:{spec}}}" if spec else f"{{{spelt}}}"
        return Fact(name, label, t.value(value, spec), placeholder, type(value) not in (tuple, float))
    return None


def _format_for(value: object) -> str:
    if not isinstance(value, float | Fraction) or Fraction(value).denominator <= _LARGEST_DENOMINATOR:
        return ""
    return ".1%" if -1 <= value <= 1 else ".1f"


@lru_cache(maxsize=32)
def _labels(t: Translator, game: str, players: tuple[str, ...], _shown: object) -> list[tuple[str, str]]:
    """`_shown` is for the cache: a letter equals the local name that it stands for."""
    return list(_named(t, game, players))


def _named(t: Translator, game: str, players: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    known = COURSE_GAMES[game]
    for name in dict.fromkeys((*known.FACTS, *_OF_LOOSE_CARDS)):
        if _is_listed(t, key := f"studio.fact.{name}"):
            yield name, t(key)
    for family in known.SEAT_FACTS:
        for seat, player in enumerate(players[:_MOST_PLAYERS], 1):
            who = player if player.isascii() and player.isalpha() else seat
            if _is_listed(t, key := f"studio.fact.{family}-of"):
                yield f"{family}_{who}", t(key, player=player)
    for family, values in STUDIO_GAMES[game].NUMBERED_FACTS.items():
        for value in values:
            if _is_listed(t, key := f"studio.fact.{family}-for"):
                yield f"{family}_{getattr(value, 'word', value)}", t(key, n=value)


def _is_listed(t: Translator, key: str) -> bool:
    """A wording offers only the facts that it has words of its own for."""
    return t.has(f"{t.wording}.{key}" if t.wording else key)
