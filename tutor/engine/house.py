"""House rules: what a table may agree on, and reading such an agreement."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tutor.engine.outcomes import Refused
from tutor.engine.text import excerpt, fold, nearest, parse_whole_number

HouseValue = int | bool | str


class HouseRule(NamedTuple):
    """A switch, the values it takes, and the ids of the rules it changes."""

    name: str
    values: Sequence[HouseValue]
    changes: tuple[str, ...]

    def read(self, given: object) -> HouseValue:
        value = given
        if isinstance(given, str):
            value = {"true": True, "false": False}.get(fold(given), fold(given))
            if isinstance(value, str) and value.isdecimal():
                value = parse_whole_number(value)
        # True equals 1 in Python, so the type has to match as well.
        if isinstance(value, int | str) and type(value) is type(self.values[0]) and value in self.values:
            return value
        if isinstance(self.values, range):
            low, high = self.values[0], self.values[-1]
            raise Refused(None, "house-range", name=self.name, text=excerpt(given), low=low, high=high)
        choices = tuple(str(choice).lower() for choice in self.values)
        raise Refused(None, "house-choice", name=self.name, text=excerpt(given), choices=choices)


def read_house_rules(given: Mapping[str, object], known: Mapping[str, HouseRule]) -> dict[str, Any]:
    agreed = {}
    for key, value in given.items():
        name = fold(key)
        if name not in known:
            raise Refused(None, "unknown-house-rule", text=excerpt(key), nearest=nearest(key, known))
        if name in agreed:
            raise Refused(None, "repeated-key", text=name)
        agreed[name] = known[name].read(value)
    return agreed


def by_name(*rules: HouseRule) -> dict[str, HouseRule]:
    return {rule.name: rule for rule in rules}
