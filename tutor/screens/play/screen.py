"""/play: which game is on the table, how it is kept, and the panels around it."""

from collections.abc import Mapping
from typing import Any

from tutor.engine import GAMES, Refused, State, rules_from_form
from tutor.gameplay.bots import PACES, Bots
from tutor.gameplay.match import Match
from tutor.gameplay.viewers import SharedDevice
from tutor.present.charts import CHART_ASSETS
from tutor.present.html import live_url, render
from tutor.present.narration import explain
from tutor.present.site import site
from tutor.screens.play import setup, sharing
from tutor.screens.play.example import example_file, keep_comments
from tutor.screens.play.games import TABLE_SCREENS
from tutor.screens.play.options import Options
from tutor.screens.play.panels import render_panel
from tutor.screens.play.practice import ROLES, PracticeScreen
from tutor.screens.play.storage import GameStore
from tutor.screens.play.table import TableScreen, read_count
from tutor.screens.screen import Act, Download, Page, Screen, Visit

_PANEL_ACTS = ("setup-", "hands-", "example-", "file-", "shelf-", "rescore")


def open_screen(visit: Visit) -> Screen:
    return PracticeScreen(visit) if visit.params.get("practice") in ROLES else PlayScreen(visit)


class PlayScreen:
    def __init__(self, visit: Visit) -> None:
        self._t, self._params = visit.t, visit.params
        self._pending: dict[str, str | None] = {}
        self._stores = {game: GameStore(game, visit.stored, self._pending) for game in GAMES}
        self._options = Options(visit.stored, self._pending)
        self._table: TableScreen[Any] | None = None
        self._panel, self._page = visit.params.get("panel", ""), read_count(visit.params.get("page", ""))
        # A refusal is shown next to what caused it: above the page, at the table or in the panel.
        self._refusal: Refused | None = None
        self._refused_at = "page"
        self._unspoken = True
        self._notice = ""
        self._link = ""
        self._download: Download | None = None
        # A damaged entry is left alone until the visitor acts: another tab may still be writing it.
        self._may_save = True
        try:
            linked = sharing.read_link(visit.params, visit.fragment)
        except Refused as refusal:
            linked, self._refusal = None, refusal
        if linked:
            self._replace(linked, visit.params)
            self._panel = visit.params.get("panel", "")
        elif visit.params.get("start") == "first":
            self._options.switch("coach", True)
            self._replace(setup.first_game(self._t, "paston", setup.FIRST_ANSWERS, self._options.shuffle))
        elif (game := visit.params.get("game", "")) in GAMES and visit.params.get("start") != "ask":
            self._resume(game)

    def handle(self, act: Act) -> None:
        if (table := self._table) is None:
            if act.name in ("file-open", "start"):
                self._attempt(act)
            return
        revision = table.match.revision
        if act.name != "tick":
            self._refusal, self._notice, self._may_save = None, "", True
        earlier = self._refusal
        self._attempt(act)
        if table.match.revision != revision:
            self._link = ""
            if self._refusal is earlier and self._refused_at == "table":
                self._refusal = None

    def render(self) -> Page:
        t, table = self._t, self._table
        spoken = [explain(t, self._refusal)] if self._refusal and self._unspoken else []
        self._unspoken = False
        refusals = {
            at: self._refusal if at == self._refused_at else None for at in ("page", "table", "panel")
        }
        if table is None:
            started = [game for game, store in self._stores.items() if store.has_game]
            body = render(
                "play/choose.html",
                t,
                usual=setup.USUAL_ANSWERS,
                started=started,
                refusals=refusals,
                together=self._params.get("start") == "together",
                longest=setup.LONGEST_NAME,
            )
            return Page(t("site.nav.play"), body, assets=("play",), announce=" ".join(spoken))

        game, store = table.state.game, self._stores[table.state.game]
        panel = self._panel if self._panel in (*table.tabs, *table.forms) else table.tabs[0]
        table.waiting = False
        body = render(
            "play/page.html",
            t,
            table=table,
            panel_name=panel,
            stage=table.stage(refusals["table"]),
            tab=panel if panel in table.tabs else "game",
            panel=render_panel(panel, table, store, self._page, link=self._link, refusal=refusals["panel"]),
            refusal=refusals["page"],
            notice=self._notice,
            paces=PACES,
        )
        if self._may_save:
            store.save(table.match)
        address = {"game": game, "panel": self._panel and panel, "page": str(self._page or "")}
        address |= table.address()
        page = Page(
            t("sandbox.title", game=t(f"site.game.{game}")),
            body,
            assets=("table", "play", "sounds", "presenting", *table.assets, *CHART_ASSETS, "odds"),
            address={name: value for name, value in address.items() if value},
            store=self._pending | table.take_mistakes(),
            tick_ms=table.tick_ms(),
            announce=" ".join(spoken + table.announcements()),
            download=self._download,
            viewer=table.eyes,
        )
        self._pending.clear()
        self._download = None
        return page

    def _attempt(self, act: Act) -> None:
        try:
            if act.name == "file-open":
                self._replace(sharing.read_file(self._t, act.file or b""))
            elif self._table is None:
                self._replace(setup.first_game(self._t, "paston", act.fields, self._options.shuffle))
            elif not self._options.handle(act, self._table):
                self._dispatch(act, self._table, self._stores[self._table.state.game])
        except Refused as refusal:
            self._refusal, self._unspoken = refusal, True
            self._refused_at = "panel" if act.name.startswith(_PANEL_ACTS) else "table"

    def _dispatch(self, act: Act, table: TableScreen[Any], store: GameStore) -> None:
        match = table.match
        match act.name:
            case "panel":
                self._panel, self._page = act.value, 0
            case "page":
                self._page = read_count(act.value)
            case "reseat":
                match.reseat([act.fields.get(f"seat-{seat}", "") for seat in range(len(match.seats))])
                table.follow()
            case "rescore":
                self._rescore(table, match.under(rules_from_form(store.game, act.fields)))
            case "setup-edit":
                store.keep_form(setup.edited(self._t, match, store.form, act.fields))
            case "setup-start":
                store.keep_form(setup.edited(self._t, match, store.form, act.fields))
                self._replace(setup.new_game(store.game, store.form))
                if (shuffle := store.form["shuffle"]) != setup.form_for(self._t, match, {})["shuffle"]:
                    self._options.switch("plain", shuffle == "plain")
                store.keep_form({})
            case "plain-deals" if table.lively:
                match.dealer.lively_for = None
                self._options.switch("plain", True)
                self._panel, self._notice = "", "plain"
            case "again":
                self._replace(setup.another_game(match))
            case "share":
                self._link = sharing.write_link(match, live_url(self._t))
            case "file-save":
                self._download = Download(
                    f"{store.game}-{match.dealer.seed}.toml", sharing.TOML, sharing.write_file(match)
                )
            case "example-edit":
                keep_comments(match, act.fields)
            case "example-save":
                keep_comments(match, act.fields)
                self._download = example_file(self._t, match)
            case "shelf-open" if read_count(act.value) < len(store.shelf):
                self._replace(store.unshelve(read_count(act.value)))
            case _:
                table.handle(act)
                if act.name == "hands-deal":
                    self._panel = ""

    def _resume(self, game: str) -> None:
        match, damaged = self._stores[game].load()
        if damaged:
            self._notice, self._may_save = "partly-restored" if match else "not-restored", False
        if match is None:
            seed = self._params.get("seed", "")
            seed = seed and str(sharing.dealer_of(seed).seed)
            match = setup.first_game(self._t, game, {}, self._options.shuffle, seed)
        self._sit(match, self._params)

    def _replace(self, match: Match[State], params: Mapping[str, str] | None = None) -> None:
        """Put another game on the table, and the one that was there on the shelf."""
        store = self._stores[match.state.game]
        if self._table and self._table.state.game == store.game:
            earlier: Match[Any] | None = self._table.match
        else:
            earlier = store.load().match
        if earlier:
            # Taps meant for the earlier game must not fit this one.
            match.revision = earlier.revision + 1
            if earlier.worth_keeping:
                store.shelve(earlier)
                self._notice = "shelved"
        self._panel, self._page, self._link = "", 0, ""
        self._sit(match, params or {})

    def _rescore(self, table: TableScreen[Any], rescored: Match[State]) -> None:
        """If the game now ends sooner, the whole of it goes on the shelf as it was."""
        if len(rescored.stored_moves) < len(table.match.stored_moves):
            table.match.worth_keeping = True
            self._replace(rescored, table.address())
            self._notice = "ends-sooner"
        else:
            self._sit(rescored, table.address())
            self._notice = "rescored"
        self._panel, self._page = "", 0

    def _sit(self, match: Match[Any], params: Mapping[str, str]) -> None:
        bots = Bots(match)
        self._table = TABLE_SCREENS[match.state.game](self._t, bots, SharedDevice(match), params)
        self._options.apply_to(self._table)
        if match.history.actions:
            bots.linger()
        # A page that is written to a file shows the table before anything is left to chance.
        elif not site().building:
            self._table.handle(Act("tick"))
