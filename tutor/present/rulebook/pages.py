"""The rulebook's pages, for the live site and the static one."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from tutor.course.library import library
from tutor.course.names import renamed
from tutor.engine import GAMES, RULES, start
from tutor.engine.cards import Card, Suit
from tutor.engine.links import pack_record
from tutor.engine.paston import PACK, Contract
from tutor.engine.rules import Status
from tutor.present.glossary import TERMS, explain_terms
from tutor.present.html import Content, Url, render
from tutor.present.language import Translator
from tutor.present.lessons.pages import address_of
from tutor.present.lessons.staging import with_names
from tutor.present.lessons.wording import title_of
from tutor.present.pages import LISTED_GAMES
from tutor.present.rulebook import entries, referee
from tutor.present.rulebook.examples import Example, example_of
from tutor.present.rulebook.tables import GRIDS
from tutor.present.scene import Marks, Row, Scene, cards_scene, scene_of

VIEWS = ("glossary", "sources")
# The parameters of every page that needs no server; `url("rules", **parameters)` is its address.
ADDRESSES: tuple[dict[str, str], ...] = (
    {},
    *({"game": game} for game in GAMES),
    *({"sheet": game} for game in GAMES),
    *({"view": view} for view in VIEWS),
    *({"rule": rule} for rule in RULES),
)
_ASSETS = ("rulebook", "glossary")


def static_page(t: Translator, url: Url, **address: str) -> Content:
    """The page at one of ADDRESSES. Its front page searches in the browser."""
    if "rule" in address:
        return _rule_page(t, url, address["rule"])
    if "game" in address:
        title = t("rulebook.game", game=t(f"site.game.{address['game']}"))
        summary = t(f"rules.{address['game']}.overview.ruling")
        return Content(title, summary, _render("game", t, url, title=title, **address), _ASSETS)
    if "sheet" in address:
        title = t("rulebook.sheet.title", game=t(f"site.game.{address['sheet']}"))
        body = _render("sheet", t, url, title=title, game=address["sheet"])
        return Content(title, t("rulebook.sheet.lead"), body, _ASSETS)
    if view := address.get("view"):
        body = _render(view, t, url, terms=TERMS, statuses=tuple(Status))
        return Content(t(f"rulebook.{view}.title"), t(f"rulebook.{view}.lead"), body, _ASSETS)
    body = _render("front", t, url, in_browser=True, query="", found=(), lost="")
    return Content(t("site.nav.rules"), t("rulebook.lead"), body, (*_ASSETS, "search"))


def search_page(t: Translator, url: Url, query: str, found: Sequence[str], lost: str = "") -> Content:
    """The live front page, with a query's results if there is one. `lost` is an address that led nowhere."""
    body = _render("front", t, url, in_browser=False, query=query, found=found, lost=lost)
    return Content(t("site.nav.rules"), t("rulebook.lead"), body, (*_ASSETS, "table"))


def referee_page(
    t: Translator,
    url: Url,
    question: str,
    fields: referee.Fields,
    verdict: referee.Verdict,
    carried: referee.Fields,
    warning: str,
) -> Content:
    body = _render(
        "referee",
        t,
        url,
        question=question,
        fields=fields,
        verdict=verdict,
        carried=carried,
        warning=warning,
        referee=referee,
        suits=tuple(Suit),
        contracts=tuple(Contract),
        pack=sorted(PACK, key=lambda card: (card.suit, -card.rank)),
    )
    return Content(t(f"referee.{question}.title"), t("referee.lead"), body, (*_ASSETS, "table"))


def _rule_page(t: Translator, url: Url, rule: str) -> Content:
    order = [other.id for other in RULES.values() if other.game == RULES[rule].game]
    before, after = [None, *order][order.index(rule)], [*order, None][order.index(rule) + 1]
    body = _render("rule", t, url, rule=rule, before=before, after=after)
    title = t("rulebook.rule-of", title=t(f"rules.{rule}.title"), game=t(f"site.game.{RULES[rule].game}"))
    return Content(title, t(f"rules.{rule}.ruling"), body, (*_ASSETS, "table"))


def _render(name: str, t: Translator, url: Url, **context: Any) -> Markup:
    def lesson_link(rule: str) -> tuple[str | None, str] | None:
        if (lesson := library().teaching(rule)) is None:
            return None
        return address_of(url, lesson), title_of(t, lesson)

    def sandbox_link(example: Example) -> str | None:
        players = tuple(map(t.player, example.state.players))
        return url("play", record=pack_record(renamed(example.record, players)))

    return render(
        f"rulebook/{name}.html",
        t,
        url=url,
        RULES=RULES,
        GAMES=LISTED_GAMES,
        GRIDS=GRIDS,
        entries=entries,
        example_of=example_of,
        example_scene=_example_scene,
        explain_terms=explain_terms,
        usual_rules=lambda game: start(game, "ABC").rules._asdict(),
        lesson_link=lesson_link,
        sandbox_link=sandbox_link,
        **context,
    )


def _example_scene(t: Translator, example: Example) -> Scene:
    if example.row:
        return cards_scene(t, [Row(example.row, captions=_suit_names(t, example.row))])
    marks = Marks(highlight=example.highlight, wrong=example.wrong)
    # During play one hand says it all: that of the player whose card is refused, else the first seat's.
    seat = example.state.to_act if example.wrong else 0
    state = with_names(t, example.state)
    return scene_of(t, state, seat=seat, open_cards=state.phase != "play", marks=marks)


def _suit_names(t: Translator, cards: Sequence[Card]) -> list[str]:
    """A row of one card from each suit is there to show what Paston calls them."""
    named = {contract.trump: t.value(contract) for contract in reversed(Contract)}
    return [named[card.suit] for card in cards] if len({card.suit for card in cards}) == len(Suit) else []
