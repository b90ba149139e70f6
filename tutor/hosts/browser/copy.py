"""What makes a set of files installable, and lets a browser keep one whole edition of it."""

from collections.abc import Collection, Mapping

from tutor.entries import to_json
from tutor.hosts.browser.runtime import RUNTIME, fingerprint
from tutor.present.html import ASSETS
from tutor.present.language import Translator

LISTING = "offline.json"
_FORMAT = 1
_ICON_SIZES = (192, 512)
_WORKER_SCRIPTS = ("js/offline/files.js", "js/offline/editions.js", "js/offline/service.js")


def app_manifest(t: Translator, start: str, scope: str) -> bytes:
    icons = [
        {"src": f"../assets/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    names = {"name": t("site.name"), "description": t("site.tagline"), "lang": t.lang, "dir": t.dir}
    looks = {"display": "standalone", "theme_color": "#123f31", "background_color": "#f7f2e7", "icons": icons}
    return to_json(names | looks | {"start_url": start, "scope": scope}).encode()


def service_worker(folder: str) -> bytes:
    """It lies at the top of a site, since it serves only what is below it. `folder` holds the copy."""
    scripts = [(ASSETS / path).read_text(encoding="utf-8") for path in _WORKER_SCRIPTS]
    return "\n".join([f"const FOLDER = {to_json(folder)};", *scripts]).encode()


def with_listing(
    files: Mapping[str, bytes], running: Collection[str], servers_own: Collection[str] = ()
) -> dict[str, bytes]:
    """Adds the list that the service worker saves by. `running` are the pages that may hold a game, and
    `servers_own` those that only say that they need the server.

    Some hosts add scripts to every page, so a page carries its fingerprint instead of having to match it.
    """
    prints = {name: fingerprint(files[name]) for name in sorted(files)}
    marked = {
        name: _marked(files[name], mark) if name.endswith(".html") else files[name]
        for name, mark in prints.items()
    }
    listing = {
        "format": _FORMAT,
        "edition": fingerprint(to_json(prints).encode()),
        "files": {name: (mark, len(marked[name])) for name, mark in prints.items()},
        "runtime": RUNTIME,
        "running": sorted(running),
        "serversOwn": sorted(servers_own),
    }
    return marked | {LISTING: to_json(listing).encode()}


def _marked(page: bytes, mark: str) -> bytes:
    return page.replace(b"</head>", f'<meta name="fingerprint" content="{mark}">\n</head>'.encode(), 1)
