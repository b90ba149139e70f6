"""/table: open a table, type a friend's code, or go back to one's own."""

from contextlib import suppress

from tutor.engine import HOUSE_RULES
from tutor.gameplay.games import GAMEPLAY
from tutor.online.credentials import hash_of, newest_secrets
from tutor.online.errors import Denied
from tutor.present.html import render
from tutor.present.pages import LISTED_GAMES
from tutor.screens.screen import Act, Page, Visit
from tutor.tables import limits
from tutor.tables.games import TABLE_GAMES
from tutor.tables.limits import TableError
from tutor.tables.table import Table
from tutor.tables.terms import Terms, bot_levels

# Written by assets/js/secrets.js: {"format": 1, "secrets": {table id: the seat's secret}}.
SECRETS = "tables.seat"
_MOST_LISTED = 20


class HubScreen:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def handle(self, act: Act) -> None:
        """The page has links and plain forms only. Its script opens the table, with a secret of its own."""

    def render(self) -> Page:
        t, asked = self._visit.t, self._visit.params.get("game", "")
        name = asked if asked in TABLE_GAMES else LISTED_GAMES[0]
        game, seating = TABLE_GAMES[name], GAMEPLAY[name].SEATING
        own: list[tuple[Table, int | None]] = []
        error = None
        try:
            own = self._own_tables()
        except Denied as denied:
            error = denied
        body = render(
            "tables/hub.html",
            t,
            games=LISTED_GAMES,
            name=name,
            game=game,
            seating=seating,
            levels=bot_levels(name),
            rules=Terms(name, {}, 0, seating.usual_count).opening().rules,
            rule_names=[rule for rule in HOUSE_RULES[name] if rule != game.LENGTH_RULE],
            own=own,
            error=error,
            limits=limits,
        )
        assets = ("seat", "secrets", "table-hub")
        return Page(t("tables.title"), body, assets, description=t("site.home.table"))

    def _own_tables(self) -> list[tuple[Table, int | None]]:
        """Those that this browser opened or sat down at, the newest first, each with its seat."""
        secrets = newest_secrets(self._visit.stored.get(SECRETS), _MOST_LISTED)
        if not secrets:
            return []
        # Imported here: a first visit has no need of the database.
        from tutor.online.database import open_database
        from tutor.tables.store import table_store

        store, found = table_store(open_database()), []
        for table_id, secret in secrets:
            with suppress(TableError), store.database.diagnosing():
                table = store.get(table_id if table_id.isascii() else "")
                seat = table.seat_of(hash_of(secret))
                if not table.room and (seat is not None or not table.match):
                    found.append((table, seat))
        return found
