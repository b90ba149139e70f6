"""Chat apps fetch a link's picture only from an absolute address."""

import asyncio
import re

import pytest
from starlette.requests import Request

from tutor.hosts.document import first_document
from tutor.hosts.http import documents
from tutor.hosts.http.classroom.documents import teach_page
from tutor.hosts.http.public_address import public_folder
from tutor.hosts.http.tables import routes as tables
from tutor.present.html import ASSETS, render
from tutor.present.language import translator
from tutor.present.site import Site, using


def request(path, **headers):
    sent = [(name.replace("_", "-").encode(), text.encode()) for name, text in headers.items()]
    return Request({"type": "http", "scheme": "http", "path": path, "query_string": b"", "headers": sent})


@pytest.mark.parametrize(
    ("path", "headers", "folder"),
    [
        ("/", {}, "http://inner:8501/"),
        ("/school/cards/learn", {}, "http://inner:8501/school/cards/"),
        ("/learn", {"proto": "https", "host": "example.org, inner"}, "https://example.org/"),
        ("/learn", {"prefix": "/~/+"}, "http://inner:8501/~/+/"),
        ("/cards/learn", {"prefix": "/cards/"}, "http://inner:8501/cards/"),
        ("/learn", {"host": "not a host"}, ""),
    ],
)
def test_the_visitors_address_is_read_from_the_request(path, headers, folder):
    forwarded = {f"x_forwarded_{name}": text for name, text in headers.items()}
    assert public_folder(request(path, host="inner:8501", **forwarded)) == folder


def test_pages_rooms_and_invitations_name_their_picture_in_full():
    asked = request("/", host="example.org")
    (home,) = (route for route in documents.routes() if route.path == "/")
    (seat,) = (route for route in tables.routes() if route.path == "/seat")
    invitation = asyncio.run(seat.endpoint(Request({**asked.scope, "query_string": b"table=abc"})))
    for response in (home.endpoint(asked), asyncio.run(teach_page(asked)), invitation):
        pictures = re.findall(r'"og:image" content="(.*?)"', response.body.decode())
        assert pictures == ["http://example.org/assets/preview-en.jpg"]


@pytest.mark.parametrize(
    "address", ["learn?lesson=paston-trumps", "examples?game=paston", "rules?ask=trick", "odds?game=paston"]
)
def test_a_page_has_a_description_of_its_own(address):
    page, name, value = re.split("[?=]", address)
    (description,) = re.findall(r'"og:description" content="(.+?)"', first_document(page, {name: value}))
    assert description != translator("en")("site.tagline")


@pytest.mark.parametrize(
    ("template", "lang", "picture"),
    [("document.html", "fa", "preview-fa.jpg"), ("export/entrance.html", "en", "preview.jpg")],
)
def test_a_static_site_that_knows_its_address_names_a_picture_in_the_pages_language(template, lang, picture):
    with using(Site(static=True, address="https://example.org/cards/")):
        page = render(template, translator(lang), title="", body="", root="../")
    assert re.findall(r'"og:image" content="(.*?)"', page) == [f"https://example.org/cards/assets/{picture}"]
    assert (ASSETS / picture).is_file()
