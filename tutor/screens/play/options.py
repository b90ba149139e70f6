"""How a visitor likes the table: the bots' pace and a few switches. They hold for every game."""

from collections.abc import Mapping
from typing import Any

from tutor.entries import read_entry, write_entry
from tutor.gameplay.bots import PACES, USUAL_PACE
from tutor.screens.play.storage import OPTIONS_KEY, PACE_KEY
from tutor.screens.play.table import TableScreen
from tutor.screens.screen import Act

FORMAT = 1
SWITCHES = ("coach", "forced", "colours", "sounds", "plain")


class Options:
    """Changes go into `pending`, for the page to take to the browser's storage."""

    def __init__(self, stored: Mapping[str, str], pending: dict[str, str | None]) -> None:
        self._pending = pending
        self.pace = pace if (pace := stored.get(PACE_KEY, "")) in PACES else USUAL_PACE
        kept = read_entry(FORMAT, stored.get(OPTIONS_KEY))
        self.on = {name for name in SWITCHES if kept.get(name) is True}

    @property
    def shuffle(self) -> str:
        """For a game that starts without the form."""
        return "plain" if "plain" in self.on else "lively"

    def switch(self, name: str, on: bool) -> None:
        self.on = self.on | {name} if on else self.on - {name}
        self._pending[OPTIONS_KEY] = write_entry(FORMAT, dict.fromkeys(sorted(self.on), True))

    def handle(self, act: Act, table: TableScreen[Any]) -> bool:
        """Whether the act was about the options."""
        match act.name:
            case "pace" if (pace := act.fields.get("pace", "")) in PACES:
                self.pace = self._pending[PACE_KEY] = pace
            case "switches":
                for name in table.switches:
                    self.switch(name, name in act.fields)
            case "coach-off":
                self.switch("coach", False)
            case _:
                return False
        self.apply_to(table)
        table.handle(Act("tick"))
        return True

    def apply_to(self, table: TableScreen[Any]) -> None:
        table.bots.pace = self.pace
        table.match.plays_forced = "forced" in self.on
        table.switched_on = frozenset(self.on.intersection(table.switches))
