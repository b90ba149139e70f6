"""The small tables of figures in the rulebook, each worked out by the engine."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.analysis.lansquenet.banks import doubled_bank, streak_chance
from tutor.analysis.lansquenet.exact import full_shoe_odds
from tutor.engine.paston import Contract, HouseRules, score_deal, whist_quota
from tutor.engine.paston.scoring import whister_base
from tutor.present.language import Translator

_SHOWN_TRICKS = range(7)


class Grid(NamedTuple):
    """The first cell of each row is its heading."""

    caption: str
    head: list[str]
    rows: list[list[str]]


def _contracts(t: Translator) -> Grid:
    def points(contract: Contract, tricks: tuple[int, ...]) -> str:
        return t.value(score_deal(0, contract, (1, 2), tricks, HouseRules())[0].points, "+")

    rows = [
        [
            t.value(contract),
            t.value(contract.trump, "sign"),
            t.left_to_right(f"×{t.value(contract.multiplier)}"),
            points(contract, (6, 2, 2)),
            points(contract, (5, 3, 2)),
        ]
        for contract in Contract
    ]
    return _table(t, "contracts", ("contract", "trumps", "multiplier", "made", "failed"), rows)


def _whisters(t: Translator) -> Grid:
    rows: list[list[str]] = []
    for name, whisters in (("two-whisters", 2), ("lone-whister", 1)):
        scores = (whister_base(tricks, whist_quota(whisters), HouseRules()) for tricks in _SHOWN_TRICKS)
        rows.append(
            [t(f"rulebook.table.{name}"), *(t.value(score, "+" if score else "") for score in scores)]
        )
    return Grid(
        t("rulebook.table.whisters"), [t("rulebook.table.tricks"), *map(t.value, _SHOWN_TRICKS)], rows
    )


def _odds(t: Translator) -> Grid:
    by_decks = {decks: full_shoe_odds(decks) for decks in (1, 2, 6, 8)}
    rows: list[list[str]] = [
        [t.value(decks), t.value(odds.banker_wins, ".1%"), t.value(odds.edge, ".1%")]
        for decks, odds in by_decks.items()
    ]
    return _table(t, "odds", ("decks", "banker-wins", "edge"), rows)


def _streaks(t: Translator) -> Grid:
    rows: list[list[str]] = [
        [
            t.value(wins),
            t.value(streak_chance(full_shoe_odds(), wins), ".1%"),
            t.value(doubled_bank(10, wins)),
        ]
        for wins in (1, 2, 3, 5, 10)
    ]
    return _table(t, "streaks", ("wins", "chance", "bank"), rows)


def _table(t: Translator, name: str, head: tuple[str, ...], rows: list[list[str]]) -> Grid:
    return Grid(t(f"rulebook.table.{name}"), [t(f"rulebook.table.{word}") for word in head], rows)


GRIDS: dict[str, Callable[[Translator], Grid]] = {
    "paston.multipliers": _contracts,
    "paston.defender-scoring": _whisters,
    "lansquenet.odds": _odds,
    "lansquenet.streaks": _streaks,
}
