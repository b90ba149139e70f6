"""A page's first document, which is the page itself wherever that needs nothing from the browser."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tutor.hosts.conversation import fault_page, view_of
from tutor.present import bundles
from tutor.present.html import render
from tutor.present.language import choose_language, translator
from tutor.present.pages import HOME, PAGES
from tutor.screens import screen
from tutor.screens.screen import OpenScreen, Visit


def first_document(
    page: str | None,
    params: Mapping[str, str],
    languages: Iterable[str | None] = (),
    *,
    root: str = "./",
    folder: str = "",
    open_screen: OpenScreen | None = None,
    framed: bool = True,
    late_scripts: Sequence[str] = (),
) -> str:
    """With no `page`, the home page under a notice.

    `root` is the way to assets/, and `folder` its absolute form, for link previews.
    `late_scripts` are loaded once the page has all that it needs itself.
    """
    t = translator(choose_language([params.get("lang"), *languages]))
    name = page or HOME
    info = PAGES[name]
    # A page that waits for the browser's storage is drawn only to learn its title and its assets.
    given = dict(params) if info.whole else {key: params[key] for key in ("game",) if key in params}
    try:
        shown = (open_screen or partial(screen.open_screen, name))(Visit(t, given)).render()
    except Exception:
        shown = fault_page(t, name)
    if not info.whole:
        shown = replace(shown, body=render("loading.html", t), address=None, tick_ms=None)
    if page is None:
        shown = replace(shown, body=render("not-found.html", t) + shown.body)
    view = view_of(t, name, shown, framed)
    html = view.pop("html")
    # The home page has links only, so its table does not wait for the client.
    style, script = bundles.addresses((*shown.assets, *["client"] * (name != HOME), "start", "install"))
    start = {
        "page": name,
        "pages": {other: about.keys for other, about in PAGES.items()} if framed else {name: info.keys},
        "first": view if info.whole else None,
        "late": late_scripts,
        "client": bundles.addresses((bundles.WITHOUT_CORE, "client"))[1] if name == HOME else None,
    }
    return render(
        "shell.html",
        t,
        title=view["title"],
        description=shown.description or t("site.tagline"),
        root=root,
        folder=folder,
        style=style,
        script=script,
        start=start,
        body=html,
    )
