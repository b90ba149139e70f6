"""A screen or a table in someone else's Streamlit page, where the site's routes and header are not."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.entries import to_json
from tutor.hosts.conversation import Reply, conversations
from tutor.hosts.streamlit.component import draw, frame_setup
from tutor.present.html import render
from tutor.present.language import Translator
from tutor.present.pages import PAGES
from tutor.present.scene import Scene
from tutor.screens.screen import Act, Page, Visit, open_screen


class _StoredApart:
    """A screen whose stored keys have a prefix, so that two on a page do not share a game."""

    def __init__(self, page: str, prefix: str, visit: Visit) -> None:
        stored = {key.removeprefix(prefix): text for key, text in visit.stored.items()}
        self._screen, self._prefix = open_screen(page, replace(visit, stored=stored)), prefix

    def handle(self, act: Act) -> None:
        self._screen.handle(act)

    def render(self) -> Page:
        page = self._screen.render()
        return replace(page, store={self._prefix + key: text for key, text in page.store.items()})


def embed_screen(t: Translator, page: str, params: Mapping[str, str], height: int, store: str = "") -> None:
    """`store` names its own part of the browser's storage; without it, that follows from its address."""
    address = {**params, "lang": t.lang}
    name = hashlib.sha256((store or to_json(address)).encode()).hexdigest()[:10]
    prefix = f"embed.{name}."

    def answer(message: dict[str, Any]) -> Reply:
        return conversations.answer(message, partial(_StoredApart, message.get("page", ""), prefix), False)

    pages = {other: [prefix + key for key in about.keys] for other, about in PAGES.items()}
    setup = {"kind": "embed", "page": page, "pages": pages, "params": address, "height": height}
    draw(name, setup | frame_setup(t, "client", "start"), answer)


def embed_table(t: Translator, scene: Scene) -> None:
    html = render("embedded-table.html", t, scene=scene)
    draw("table", {"kind": "table", "html": html, **frame_setup(t, "table")})
