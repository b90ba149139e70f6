"""The odds pages: one question to a page, the same on the live and the static site."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from tutor.engine import Refused
from tutor.engine.cards import Suit
from tutor.engine.paston import PACK
from tutor.present.html import Url, render
from tutor.present.language import Translator, twin_of
from tutor.present.odds import lansquenet_topics, paston_topics
from tutor.present.odds.analyst import Analyst
from tutor.present.odds.live import PANEL_ASSETS
from tutor.present.odds.sections import Section
from tutor.present.odds.settings import CHOICES, Settings

TOPICS = {"lansquenet": tuple(lansquenet_topics.TOPICS), "paston": tuple(paston_topics.TOPICS)}

_SAMPLES = 160
_SUIT_ROWS = [[card for card in reversed(PACK) if card.suit is suit] for suit in Suit]


class OddsPage(NamedTuple):
    """While it is `pending`, render it again in a moment. `summary` is the answer in plain text."""

    title: str
    description: str
    body: Markup
    assets: tuple[str, ...]
    pending: bool = False
    summary: str = ""


def static_page(t: Translator, url: Url, game: str, topic: str) -> OddsPage:
    """A page with the usual settings and no controls. It waits for its samples, and is always the same."""
    return _page(t, url, game, topic, Settings(), Analyst(_SAMPLES, patient=True), live=False)


def live_page(
    t: Translator,
    url: Url,
    game: str,
    topic: str,
    settings: Settings,
    *,
    refusals: Mapping[str, Refused],
    lost: bool = False,
) -> OddsPage:
    """`refusals` are the settings that could not be read, and `lost` says that the address named no page."""
    context = {"refusals": refusals, "lost": lost, "carried": settings.address()}
    return _page(t, url, game, topic, settings, Analyst(_SAMPLES), live=True, **context)


def _page(
    t: Translator, url: Url, game: str, topic: str, settings: Settings, analyst: Analyst, **context: object
) -> OddsPage:
    def section_in(words: Translator) -> Section:
        if game == "paston":
            return paston_topics.TOPICS[topic](words, settings, analyst)
        return lansquenet_topics.TOPICS[topic](words, settings)

    section = section_in(t)
    # Presenting mode can show the words in a second language beside the first.
    other = twin_of(t)
    body = render(
        "odds/page.html",
        t,
        url=url,
        game=game,
        topic=topic,
        topics=TOPICS,
        section=section,
        other=other,
        twin=section_in(other),
        settings=settings,
        choices=CHOICES,
        suit_rows=_SUIT_ROWS,
        status=analyst.status(t),
        pending=analyst.pending,
        **{"refusals": {}, "lost": False, "carried": {}} | context,
    )
    assets = (*PANEL_ASSETS, "presenting", *(("table",) if section.scene else ()))
    description = t("odds.description", game=t(f"site.game.{game}"))
    return OddsPage(
        t(f"odds.{topic}.question"), description, body, assets, analyst.pending, section.answer.striptags()
    )
