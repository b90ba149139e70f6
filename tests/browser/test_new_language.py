"""A language is a folder of catalogues. One with no Latin letters shows up any text that is not in them."""

import re
import shutil
import string

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from benchmarks.server import Server
from tests.browser.driving import settled
from tutor.present.catalogues import domains, locales_folder, read_catalogue

PSEUDO = "el"
GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϚΧΥΖ")
PLACES = (
    "/",
    "/learn?game=paston",
    "/learn?lesson=paston-auction&step=3",
    "/learn?drill=legal-cards",
    "/examples?example=lansquenet-a-to-f&step=9",
    "/play?game=lansquenet",
    "/play?game=paston",
    "/odds",
    "/rules?game=paston",
    "/rules?q=%E2%99%A0",
    "/rules?ask=score",
    "/score",
    "/classroom",
    "/teach",
    "/join",
)
SPOKEN = """() => {
  const labels = (element) => ['aria-label', 'title', 'placeholder'].map((n) => element.getAttribute(n));
  const hidden = [...document.querySelectorAll('#main *')].flatMap(labels);
  return [document.title, document.body.innerText, ...hidden].join(' ');
}"""


def disguised(message):
    def part(piece):
        if "|" in piece and piece.startswith("{"):
            name, _, words = piece.partition(":")
            return f"{name}:{words.translate(GREEK)}"
        return piece if piece.startswith("{") else piece.translate(GREEK)

    return "".join(map(part, re.split(r"(\{[^{}]*\})", message)))


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    locales = shutil.copytree(locales_folder(), tmp_path_factory.mktemp("language") / "locales")
    (locales / PSEUDO / "LC_MESSAGES").mkdir(parents=True)
    for domain in domains():
        catalogue = Catalog()
        for key, message in read_catalogue("en", domain).items():
            catalogue.add(key, disguised(message))
        with (locales / PSEUDO / "LC_MESSAGES" / f"{domain}.po").open("wb") as file:
            write_po(file, catalogue, omit_header=True)
    with Server(env={"CARD_TUTOR_LOCALES": str(locales)}) as running:
        yield running


def test_a_new_language_needs_no_code_and_no_text_escapes_it(visit, server):
    page = visit("/", PSEUDO, server=server)
    escaped = {}
    for place in PLACES:
        page.goto(f"{server.url}{place}{'&' if '?' in place else '?'}lang={PSEUDO}")
        settled(page)
        assert page.get_attribute("html", "lang") == PSEUDO
        text = page.evaluate(SPOKEN)
        assert re.search("[α-ω]{3}", text)
        # A language is offered under its own name.
        if words := set(re.findall("[A-Za-z]{3,}", text)) - {"English"}:
            escaped[place] = words
    assert not escaped
