"""The odds beside a game of Lansquenet, from the cards really left."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from markupsafe import Markup

from tutor.analysis.lansquenet.exact import coup_odds, full_shoe_odds, ranks_left
from tutor.engine.lansquenet import Coup, State
from tutor.present.charts import convergence_chart, totals_chart
from tutor.present.html import Url, render
from tutor.present.language import Translator
from tutor.present.odds.sections import chances_chart


def lansquenet_panel(t: Translator, url: Url, state: State, coups: Sequence[Coup]) -> Markup:
    """`coups` are all the finished ones, in order."""
    cards_only = State((), state.rules, state.shoe, net=(), bets=(), cards=state.cards)
    charts = list(_shoe_charts(t, cards_only._replace(phase="turn") if state.phase == "turn" else cards_only))
    if coups:
        charts.append(_share_chart(t, state.rules.decks, tuple(coup.outcome != "players" for coup in coups)))
        charts.append(_chips_chart(t, state.players, tuple(coup.gains for coup in coups)))
    note = "" if coups else t("odds.live.after-first-coup")
    return render("odds/panel.html", t, url=url, game="lansquenet", charts=charts, status="", note=note)


# No bet or sale changes these, so they are made again only when a card is turned.
@lru_cache(maxsize=128)
def _shoe_charts(t: Translator, state: State) -> tuple[Markup, Markup]:
    return _winner_chart(t, state), _next_card_chart(t, state)


def _winner_chart(t: Translator, state: State) -> Markup:
    odds, left = coup_odds(state), ranks_left(state)
    matches = [left[card.rank] for card in state.cards[:2]]
    if len(matches) < 2:
        sentence = t("odds.live.before-race", left=left.total(), tie=odds.tie)
    elif any(matches):
        sentence = t("odds.live.race", bankers=matches[0], players=matches[1])
    else:
        sentence = t("odds.live.no-deciding-card")
    title = t("odds.live.this-coup" if state.phase == "turn" else "odds.live.next-coup")
    chances = {t("odds.live.banker"): odds.banker_wins, t("odds.live.players"): odds.players_win}
    return chances_chart(t, "winner", title, sentence, list(chances), list(chances.values()))


def _next_card_chart(t: Translator, state: State) -> Markup:
    left = ranks_left(state)
    matches = [*(left[card.rank] for card in state.cards[:2]), 0, 0]
    ends = Fraction(sum(matches), left.total())
    chances = {
        t("odds.live.ends-for-banker"): Fraction(matches[0], left.total()),
        t("odds.live.ends-for-players"): Fraction(matches[1], left.total()),
        t("odds.live.goes-on"): 1 - ends,
    }
    key = "odds.live.next-card-ends" if state.cards else "odds.live.first-card"
    sentence = t(key, deciding=sum(matches), left=left.total(), ends=ends)
    return chances_chart(
        t, "next-card", t("odds.live.next-card"), sentence, list(chances), list(chances.values())
    )


# These two change only when a coup ends, so most moves find them ready.
@lru_cache(maxsize=64)
def _share_chart(t: Translator, decks: int, banker_won: tuple[bool, ...]) -> Markup:
    tallies = [(wins, played) for played, wins in enumerate(accumulate(map(int, banker_won)), 1)]
    exact = full_shoe_odds(decks).banker_wins
    sentence = t("odds.live.share-sentence", wins=tallies[-1][0], coups=len(tallies), exact=exact)
    return convergence_chart(t, "share", t("odds.live.share"), sentence, tallies, exact)


@lru_cache(maxsize=64)
def _chips_chart(t: Translator, players: tuple[str, ...], gains: tuple[tuple[int, ...], ...]) -> Markup:
    totals = list(zip(*(accumulate(column, initial=0) for column in zip(*gains, strict=True)), strict=True))
    title, sentence = t("odds.live.chips"), t("odds.live.chips-sentence")
    return totals_chart(t, "chips", title, sentence, players, totals, t("chart.coups"), t("odds.live.net"))
