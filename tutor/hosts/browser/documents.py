"""The documents of pages that run in the browser. assets/js/browser/page.js reads their `plan`."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from tutor.engine import GAMES
from tutor.present.export.documents import page_files
from tutor.present.html import Content, asset_files, live_url, render
from tutor.present.language import Translator
from tutor.present.pages import PAGES
from tutor.present.site import site
from tutor.screens.screen import Page, Visit, open_screen

_ASSETS = ("offline", "client", "browser/line", "browser/previews", "browser/page", "install")


def running_page(
    t: Translator,
    page: str,
    name: str,
    params: Mapping[str, str],
    written: Content | None = None,
    **plan: Any,
) -> dict[str, str]:
    """`written` is the page as it opens with `params`. Without it, the screen is asked for previews."""
    is_written = written is not None
    previews = {} if is_written else _previews(t, page)
    if written is None:
        usual = previews.get("") or Page("", render("loading.html", t))
        written = Content(usual.title, usual.description, usual.body, usual.assets)
    plan |= {
        "page": page,
        "params": params,
        "static": site().static,
        "whole": PAGES[page].whole and is_written,
        "pages": {other: about.keys for other, about in PAGES.items() if about.browser},
        "running": [other for other, about in PAGES.items() if about.only_running],
        "previews": {
            game: {"html": shown.body if game else None, "assets": [*chain(*asset_files(shown.assets))]}
            for game, shown in previews.items()
        },
    }
    content = written._replace(assets=(*written.assets, *_ASSETS))
    # The live site answers a page's own address with it, which is outside the folder of the copy.
    places = {} if site().static else {"root": "./offline/", "alternates": {}}
    return page_files(t, live_url(t), page, name, content, "offline/running.html", plan=plan, **places)


def _previews(t: Translator, page: str) -> dict[str, Page]:
    """What a newcomer sees first: with no parameters, and with each game that makes a difference."""
    if not PAGES[page].only_running:
        return {}
    usual = open_screen(page, Visit(t)).render()
    by_game = {game: open_screen(page, Visit(t, {"game": game})).render() for game in GAMES}
    return {"": usual} | {game: shown for game, shown in by_game.items() if shown.body != usual.body}
