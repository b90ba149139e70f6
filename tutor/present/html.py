"""Rendering the templates that the live and the static site share."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast
from urllib.parse import urlencode

from jinja2 import BytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.environment import TemplateModule
from markupsafe import Markup

from tutor.engine import HOUSE_RULES
from tutor.engine.text import clean_name
from tutor.entries import to_json
from tutor.present.export.addresses import live_address, static_url
from tutor.present.language import Translator, languages, translator, twin_of
from tutor.present.narration import explain_html, narrate_html
from tutor.present.pages import FIRST_LESSONS, HOME, MENU, PAGES
from tutor.present.scores import formula
from tutor.present.site import site
from tutor.present.templating import Environment

ASSETS = Path(__file__).parent / "assets"
_TEMPLATES = Path(__file__).parent / "templates"

# `url(page, **params)`: an address, or None where this site has no such page.
Url = Callable[..., str | None]


class Content(NamedTuple):
    """A page without its frame. `assets` name its style sheets and scripts."""

    title: str
    description: str
    body: Markup
    assets: tuple[str, ...]


def page_title(t: Translator, title: str) -> str:
    return t("site.title", page=title) if title else t("site.name")


def live_url(t: Translator) -> Callable[..., str]:
    """The addresses of the site that a screen is running in. A static one may lack a server's pages."""
    if site().static:
        return cast(Callable[..., str], static_url(t.lang, site().live))

    def url(page: str, **params: object) -> str:
        given = {name: value for name, value in params.items() if value is not None}
        # Relative, so that the site works under any path of a reverse proxy.
        return f"./{'' if page == HOME else page}?{urlencode(given | {'lang': given.get('lang', t.lang)})}"

    return url


@cache
def icon(name: str) -> Markup:
    drawing = (_TEMPLATES / "icons" / f"{name}.svg").read_text(encoding="utf-8").strip()
    return Markup(drawing.replace("<svg", f'<svg class="icon icon-{name}" aria-hidden="true"', 1))


def preview_picture(lang: str) -> str:
    """The picture beside a shared link, inside ASSETS. A language without one has that of all languages."""
    own = f"preview-{lang}.jpg"
    return own if _is_asset(own) else "preview.jpg"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(json=to_json, clean_name=clean_name)
    environment.globals.update(
        icon=icon,
        macros=macros,
        explain_html=explain_html,
        narrate_html=narrate_html,
        score_formula=formula,
        languages=languages,
        translator=translator,
        twin_of=twin_of,
        HOUSE_RULES=HOUSE_RULES,
        MENU=MENU,
        FIRST_LESSONS=FIRST_LESSONS,
        PAGES=PAGES,
        preview_picture=preview_picture,
        site=site,
        live_address=live_address,
    )
    return environment


def macros(template: str, t: Translator) -> TemplateModule:
    """For macros that need only `t` and `url`. An import with context is run again at every render."""
    return _macros(template, t, site())


@lru_cache(maxsize=64)
def _macros(template: str, t: Translator, _site: object) -> TemplateModule:
    return _environment().get_template(template).make_module({"t": t, "url": live_url(t)})


def keep_compiled_templates(store: BytecodeCache) -> None:
    _environment().bytecode_cache = store


def render(template: str, t: Translator, /, **context: Any) -> Markup:
    return Markup(_environment().get_template(template).render({"t": t, "url": live_url(t), **context}))


def asset_files(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The style sheets and the scripts that go by these names, as paths inside ASSETS."""
    return [*filter(_is_asset, (f"css/{n}.css" for n in names))], [
        *filter(_is_asset, (f"js/{n}.js" for n in names))
    ]


@lru_cache(maxsize=512)
def _is_asset(path: str) -> bool:
    return (ASSETS / path).is_file()
