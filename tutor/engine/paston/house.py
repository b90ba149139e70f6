"""Paston's house rules."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.house import HouseRule, HouseValue, by_name, read_house_rules

HOUSE_RULES = by_name(
    HouseRule("target", range(20, 1001), ("paston.game-end",)),
    HouseRule("whist_reward", ("tens", "tricks"), ("paston.defender-scoring",)),
    HouseRule("whist_penalty", ("graded", "flat-nine", "flat-ten"), ("paston.defender-scoring",)),
    HouseRule("surrender_bonus", (2, 0), ("paston.surrender", "paston.tactics")),
    HouseRule("all_pass", ("jack", "first-speaker"), ("paston.all-pass",)),
    HouseRule("jump_bids", (False, True), ("paston.bid-order",)),
    HouseRule("opening_lead", ("any", "trump"), ("paston.opening-lead",)),
)


class HouseRules(NamedTuple):
    target: int = 121
    whist_reward: str = "tens"
    whist_penalty: str = "graded"
    surrender_bonus: int = 2
    all_pass: str = "jack"
    jump_bids: bool = False
    opening_lead: str = "any"

    @classmethod
    def read(cls, given: Mapping[str, object]) -> "HouseRules":
        return cls(**read_house_rules(given, HOUSE_RULES))

    def changes(self) -> dict[str, HouseValue]:
        """What a record has to say for `read` to give these rules."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}
