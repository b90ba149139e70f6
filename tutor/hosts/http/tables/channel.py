"""One browser's dealings with a table of friends."""

from collections.abc import Hashable, Iterable

from starlette.requests import Request

from tutor.hosts.http import phones
from tutor.hosts.http.push_line import Channel, PushedView
from tutor.hosts.http.reach import reachable_sites
from tutor.hosts.http.requests import address_of
from tutor.hosts.http.tables import presence, seats, topics
from tutor.hosts.messages import NumberedAct
from tutor.online.credentials import hash_of, hash_of_new
from tutor.online.database import Database
from tutor.online.errors import Denied
from tutor.present.html import render
from tutor.screens.tables.view import Viewpoint
from tutor.tables import limits, seating
from tutor.tables.limits import TableError
from tutor.tables.store import table_store
from tutor.tables.table import Table

_LONGEST_SITE = 300


class TableChannel(Channel):
    def __init__(self, request: Request, scope: str) -> None:
        super().__init__(request, scope)
        self.key, self.address = hash_of(self.secret), address_of(request)
        # Why this page has no stream.
        self.denial: Denied | None = None
        # The site's address as this browser has it, and as other people's would.
        self._own_site = request.query_params.get("site", "")[:_LONGEST_SITE]
        self._sites: list[str] | None = None

    def table(self, database: Database) -> Table:
        table = table_store(database).get(self.scope)
        # A class's tables share their cards, so they have no watchers.
        if table.room:
            raise TableError("gone", days=limits.IDLE_DAYS)
        return table

    def check_room(self, table: Table, opening_tab: str | None = None) -> None:
        pages = presence.pages_of(table.id, self.key)
        for_new_page = opening_tab is not None and opening_tab not in pages
        if for_new_page and len(pages) >= limits.MAX_PAGES:
            raise TableError("too-many-pages", limit=limits.MAX_PAGES)
        is_new_watcher = table.seat_of(self.key) is None and (for_new_page or not pages)
        if is_new_watcher and presence.watchers(table) >= limits.MAX_WATCHERS:
            raise TableError("too-many-watchers", limit=limits.MAX_WATCHERS)

    def admit(self, database: Database) -> None:
        self.table(database)

    def handle(self, database: Database, sent: NumberedAct) -> Iterable[Hashable]:
        store, before, act = table_store(database), self.table(database), sent.act
        if act.name not in ("sit", "claim"):
            return seats.seat_act(self.t, store, before, self.key, act, presence.connected(before))
        table, key = before.fork(), hash_of_new(self.secret)
        if act.name == "sit":
            seating.sit(table, key, act.fields.get("nickname", ""))
        else:
            code = act.fields.get("code", "")
            store.wrong_codes.check(self.address)
            if not seating.claim(table, key, code):
                store.wrong_codes.note(self.address, hash_of(f"{table.id} {code}"))
                raise TableError("wrong-move-code")
        store.save(table, before)
        return topics.of_change(before, table)

    def draw(self, database: Database) -> PushedView:
        if self.denial:
            raise self.denial
        store, table = table_store(database), self.table(database)
        self.check_room(table)
        # Before the start it is looked up each time: the host may only now turn a hotspot on.
        if self._sites is None or table.match is None:
            self._sites = reachable_sites(self._own_site)
        server = phones.SwitchedServer.running
        point = Viewpoint(
            self.key,
            store.clock(),
            presence.connected(table),
            table.spent,
            presence.watchers(table),
            site=self._sites[0] if self._sites else None,
            own_site=self._own_site or "./",
            switch=server.switch_for(self._own_site) if server and table.match is None else None,
        )
        html, heard = seats.seat_view(self.t, store, table, point)
        return PushedView(html, (*heard, phones.TOPIC))

    def draw_denial(self, denied: Denied) -> str:
        return render("tables/closed.html", self.t, error=denied, typed="")
