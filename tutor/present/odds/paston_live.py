"""The odds beside a game of Paston, from one seat's own view."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from tutor.analysis.paston.odds import sampled
from tutor.analysis.paston.odds.exact import splits_seen_by
from tutor.analysis.paston.sampling.evaluation import SAMPLES
from tutor.analysis.paston.tracking import known_voids
from tutor.engine.paston import View
from tutor.engine.paston.seating import opponents_of
from tutor.present.coach import thumb_choice
from tutor.present.html import Url, render
from tutor.present.language import Translator
from tutor.present.odds import paston_charts as charts
from tutor.present.odds.analyst import Analyst


class OddsPanel(NamedTuple):
    """While it is `pending`, render it again in a moment."""

    html: Markup
    pending: bool


def paston_panel(t: Translator, url: Url, view: View) -> OddsPanel:
    analyst = Analyst(SAMPLES)
    drawn = list(_charts(t, view, analyst))
    if _has_a_call(view):
        note: str = t("odds.live.reconstruction")
    else:
        note = "" if drawn or analyst.pending else t("odds.live.after-contract")
    html = render(
        "odds/panel.html", t, url=url, game="paston", charts=drawn, status=analyst.status(t), note=note
    )
    return OddsPanel(html, analyst.pending)


def _paragraph(words: str) -> Markup:
    return Markup("<p>{}</p>").format(words)


def _has_a_call(view: View) -> bool:
    return bool(view.legal) and view.phase != "play"


def _charts(t: Translator, view: View, analyst: Analyst) -> Iterator[Markup]:
    is_declarer = view.seat is not None and view.seat == view.declarer
    is_bidder = view.phase == "bid" and view.seat is not None
    if is_bidder and (chances := analyst.ask(sampled.contract_chances, sampled.before_bidding(view))):
        yield charts.contracts_chart(t, chances)
    if _has_a_call(view) and (choices := analyst.ask(sampled.choices, view)) is not None:
        yield charts.choices_chart(t, view.phase, choices) if choices else _paragraph(thumb_choice(t, view))
    if view.phase == "bid":
        if is_bidder:
            yield charts.prikup_chart(t, view.hand)
    elif view.phase in ("discard", "declare"):
        if is_declarer and (chances := analyst.ask(sampled.contract_chances, view)):
            yield charts.contracts_chart(t, chances, has_prikup=True)
    elif view.phase in ("whist", "play") or view.tricks:
        yield from _making_chart(t, view, analyst)
        if is_declarer and view.to_act is not None:
            yield from _splits_chart(t, view)
    else:
        yield charts.redeals_chart(t)


def _making_chart(t: Translator, view: View, analyst: Analyst) -> Iterator[Markup]:
    assert view.declarer is not None
    played = len(view.tricks)
    history = analyst.ask(sampled.making_history, sampled.after_tricks(view, played))
    if history is None and played:
        # The chart of a trick ago holds the place until the new point is ready.
        history = analyst.ask(sampled.making_history, sampled.after_tricks(view, played - 1))
    if history == []:
        yield _paragraph(t("solver.no-time"))
    elif history:
        now = history[-1]
        key = "odds.live.making" if now.samples else "odds.live.made" if now.value else "odds.live.failed"
        sentence = t(key, player=view.players[view.declarer], **now._asdict())
        yield charts.making_chart(t, {t("odds.live.as-seen"): history}, sentence)


def _splits_chart(t: Translator, view: View) -> Iterator[Markup]:
    assert view.declarer is not None
    splits = splits_seen_by(view, known_voids(view))
    if out := sum(next(iter(splits))):
        names = [view.players[seat] for seat in opponents_of(view.declarer)]
        yield charts.splits_chart(t, splits, t("odds.live.splits", out=out), names)
