"""The home page of the live and the static site."""

from markupsafe import Markup

from tutor.engine.cards import RANK_NAMES, parse_cards
from tutor.present.html import Url, render
from tutor.present.language import Translator

HOME_ASSETS = ("home",)
_FIRST_LESSONS = {"lansquenet": "lansquenet-first-coup", "paston": "paston-quick-start"}
_EMBLEMS = {"lansquenet": parse_cards("7H QS 7C"), "paston": parse_cards("10C KD JS AH")}


def home_body(t: Translator, url: Url) -> Markup:
    return render("home.html", t, url=url, first_lessons=_FIRST_LESSONS, emblems=_EMBLEMS, ranks=RANK_NAMES)
