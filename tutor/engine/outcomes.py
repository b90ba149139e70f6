"""What the engine answers with. An event or a refusal is a rule id, a code and facts, never a sentence."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Facts = Mapping[str, Any]


class Event(NamedTuple):
    """Something that happened. `secret_of` is the one seat that may see its `cards`, if they are hidden."""

    rule: str
    code: str
    facts: Facts
    secret_of: int | None = None

    def seen_by(self, seat: int | None) -> "Event":
        """This event as a seat (or, with None, an onlooker) may know it."""
        if self.secret_of is None or self.secret_of == seat:
            return self
        public = {name: fact for name, fact in self.facts.items() if name != "cards"}
        return Event(self.rule, f"{self.code}-unseen", public)


class Refused(ValueError):
    """Input that breaks `rule`, or that cannot be read (`rule` is then None).

    `action` counts a record's actions from 1; `line` is a line of its file.
    """

    def __init__(self, rule: str | None, code: str, /, **facts: Any) -> None:
        super().__init__(rule, code)
        self.rule = rule
        self.code = code
        self.facts: Facts = facts
        self.action: int | None = None
        self.line: int | None = None

    def at(self, *, action: int | None = None, line: int | None = None) -> "Refused":
        self.action = action
        self.line = line
        return self
