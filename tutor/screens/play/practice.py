"""/play?practice=…: one hand to declare or defend. Its address holds all of it, so no game is disturbed."""

from contextlib import suppress

from markupsafe import Markup

from tutor.analysis.paston.practice.hands import PAR, reached_goal
from tutor.engine import Refused
from tutor.gameplay.bots import PACES, Bots
from tutor.gameplay.dealer import MAX_SEED
from tutor.gameplay.practice import play_next, practice_match
from tutor.gameplay.viewers import SharedDevice
from tutor.present.html import render
from tutor.present.narration import explain
from tutor.present.players import default_names
from tutor.present.scene import Marks, scene_of
from tutor.screens.play.options import Options
from tutor.screens.play.paston_table import PastonTable
from tutor.screens.play.sharing import dealer_of
from tutor.screens.screen import Act, Outdated, Page, Visit

ROLES = tuple(PAR)
_TABLE_ACTS = ("tick", "card", "claim", "undo", "rewind", "step", "skip", "pause", "resume", "coach-")


class PracticeTable(PastonTable):
    """Hints come only when asked for: finding the cards is the exercise."""

    switches = tuple(name for name in PastonTable.switches if name != "coach")


class PracticeScreen:
    def __init__(self, visit: Visit) -> None:
        self._t, self._role = visit.t, visit.params["practice"]
        self._pending: dict[str, str | None] = {}
        self._options = Options(visit.stored, self._pending)
        self._refusal: Refused | None = None
        self._unspoken = False
        self._deal(dealer_of(visit.params.get("seed", "")).seed or 0, visit.params.get("played", ""))

    def handle(self, act: Act) -> None:
        table = self._table
        if act.name != "tick":
            self._refusal = None
        try:
            if act.name in ("practice-again", "practice-next"):
                if act.move != str(table.match.revision):
                    raise Outdated
                step = act.name == "practice-next"
                self._deal((self._seed + step) % MAX_SEED, revision=table.match.revision + 1)
            elif not self._options.handle(act, table) and act.name.startswith(_TABLE_ACTS):
                table.handle(act)
        except Refused as refusal:
            self._refusal, self._unspoken = refusal, True

    def render(self) -> Page:
        t, table = self._t, self._table
        match, history = table.match, table.match.history
        table.waiting = False
        table.interlude = self._result() if table.state.deal.scores else Markup()
        body = render(
            "play/practice.html",
            t,
            table=table,
            role=self._role,
            stage=table.stage(self._refusal),
            calls=[line._replace(remark=None) for line in table.lines(history.moves(1, match.floor))],
            paces=PACES,
        )
        played = ".".join(action.split()[-1] for action in history.actions[match.floor : history.position])
        address = {"game": "paston", "practice": self._role, "seed": str(self._seed), "played": played}
        spoken = [explain(t, self._refusal)] if self._refusal and self._unspoken else []
        store, self._unspoken = self._pending | table.take_mistakes(), False
        self._pending.clear()
        return Page(
            t("sandbox.practice"),
            body,
            assets=("table", "play", "sounds", *table.assets),
            address={name: value for name, value in address.items() if value},
            store=store,
            tick_ms=table.tick_ms(),
            announce=" ".join(spoken + table.announcements()),
        )

    def _deal(self, seed: int, played: str = "", revision: int = 0) -> None:
        self._seed = seed
        match = practice_match(self._role, seed, default_names(self._t, 3))
        # A damaged address keeps the cards before the first that makes no sense.
        with suppress(Refused):
            for card in filter(None, played.split(".")):
                play_next(match, f"play {card}")
        match.revision += revision
        bots = Bots(match)
        self._table = PracticeTable(self._t, bots, SharedDevice(match), {})
        self._options.apply_to(self._table)
        self._table.handle(Act("tick"))

    def _result(self) -> Markup:
        # Imported late: the hand should open without the solver.
        from tutor.analysis.paston import coach, worker
        from tutor.analysis.paston.practice.key_card import key_card

        match, deal = self._table.match, self._table.state.deal
        assert deal.declarer is not None
        tricks = deal.taken[deal.declarer]
        reached = reached_goal(self._role, tricks)
        record, side = match.history.record(), deal.whisters if deal.declarer else (0,)
        made = {one.kept: one for seat in side for one in coach.decisions(record, seat)}
        choices = tuple(made[kept] for kept in sorted(made) if kept >= match.floor)
        done = worker.poll(key_card, self._role, choices, reached, samples=1, wait=worker.BRIEF_WAIT)
        self._table.waiting |= done is None
        key, scene = done and done.value, None
        if key:
            played = () if key.kind == "found" else key.decision.action.cards
            marks = Marks(highlight=key.right, wrong=played)
            scene = scene_of(self._t, key.decision.state, seat=0, open_cards=True, marks=marks)
        return render(
            "play/practice-result.html",
            self._t,
            role=self._role,
            reached=reached,
            tricks=tricks,
            par=PAR[self._role],
            pending=done is None,
            solved=done and done.samples,
            key=key,
            scene=scene,
        )
