"""The live site's offline copy: a document for each page, the assets and the runtime, under offline/."""

import gzip
import os
import re
import threading
from functools import cache
from pathlib import Path, PurePosixPath

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tutor.course.library import COURSE_VARIABLE
from tutor.hosts.browser.copy import app_manifest, service_worker, with_listing
from tutor.hosts.browser.documents import running_page
from tutor.hosts.browser.runtime import runtime_files
from tutor.hosts.http.files import media_type_of
from tutor.present.export.documents import page_files
from tutor.present.home import HOME_ASSETS, home_body, home_description
from tutor.present.html import ASSETS, Content, live_url, render
from tutor.present.language import Translator, languages, translator
from tutor.present.pages import HOME, PAGES
from tutor.present.site import Site, using

_FOLDER = "offline/"
# An online table is no page of the menu, but it is the link that friends keep.
_SEAT = "seat"
_FROM_OFFSET = re.compile(r"bytes=(\d{1,12})-")
_PACKED_ALREADY = (".zip", ".png", ".woff2")
_making = threading.Lock()


def routes() -> list[BaseRoute]:
    return [Route("/offline.js", _send_worker), Route(f"/{_FOLDER}{{path:path}}", _send_file)]


def _send_worker(request: Request) -> Response:
    return Response(service_worker(_FOLDER), 200, {"Cache-Control": "no-cache"}, "text/javascript")


def _send_file(request: Request) -> Response:
    path = request.path_params["path"]
    if (content := _content(path)) is None:
        return Response(status_code=404)
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    media_type = media_type_of(PurePosixPath(path))
    if resumed := _FROM_OFFSET.fullmatch(request.headers.get("range", "")):
        if (start := int(resumed[1])) >= len(content):
            return Response(status_code=416)
        headers["Content-Range"] = f"bytes {start}-{len(content) - 1}/{len(content)}"
        return Response(content[start:], 206, headers, media_type)
    if "gzip" in request.headers.get("accept-encoding", "") and not path.endswith(_PACKED_ALREADY):
        content, headers["Content-Encoding"] = _gzipped(content), "gzip"
    return Response(content, 200, headers, media_type)


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 5, mtime=0)


def _content(path: str) -> bytes | None:
    """Browsers ask for the manifest and its icons by themselves, and that must not set off the work."""
    if path in (small := _manifests_and_icons()):
        return small[path]
    with _making:
        return _copy().get(path)


@cache
def _manifests_and_icons() -> dict[str, bytes]:
    icons = {f"assets/{path.name}": path.read_bytes() for path in ASSETS.glob("icon*")}
    return icons | {
        f"{lang}/manifest.json": app_manifest(translator(lang), f"../../?lang={lang}", "../../")
        for lang in languages()
    }


def _home(t: Translator) -> Content:
    """It is written out, so that what there is to continue shows while Python starts."""
    return Content("", home_description(t), home_body(t, live_url(t)), HOME_ASSETS)


@cache
def _copy() -> dict[str, bytes]:
    from tutor.lookup.export import INDEX_ASSET, index_script

    site, course = Site(has_server=False, building=True), os.environ.get(COURSE_VARIABLE)
    texts, running, servers_own = {f"assets/{INDEX_ASSET}": index_script()}, [], []
    with using(site):
        for t in map(translator, languages()):
            for page in (*PAGES, _SEAT):
                name, about = f"{page}.html", PAGES.get(page)
                if about and about.browser:
                    running += [f"{t.lang}/{name}"] * about.only_running
                    texts |= running_page(t, page, name, {}, _home(t) if page == HOME else None)
                else:
                    servers_own.append(f"{t.lang}/{name}")
                    in_menu = page if about else "table"
                    body = render("offline/away.html", t, at_table=in_menu == "table")
                    away = Content(t("offline.no-server-title"), "", body, ())
                    url, root = live_url(t), f"./{_FOLDER}"
                    texts |= page_files(t, url, in_menu, name, away, root=root, alternates={})
    files = runtime_files(site, Path(course) if course else None) | _manifests_and_icons()
    return with_listing(files | {name: text.encode() for name, text in texts.items()}, running, servers_own)
