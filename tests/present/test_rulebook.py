import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from tutor.analysis.lansquenet.exact import full_shoe_odds
from tutor.course.library import library
from tutor.engine import GAMES, HOUSE_RULES, RULES, final_state
from tutor.engine.links import unpack_record
from tutor.engine.rules import Status
from tutor.present.html import live_url
from tutor.present.language import translator
from tutor.present.rulebook import entries
from tutor.present.rulebook.examples import example_of
from tutor.present.rulebook.pages import ADDRESSES, static_page
from tutor.present.rulebook.tables import GRIDS

both_languages = pytest.mark.parametrize("t", [translator("en"), translator("fa")], ids=["en", "fa"])


def links_in(body):
    addresses = (urlsplit(unescape(href)) for href in re.findall(r'href="(\./[^"]*)"', body))
    return [(address.path[2:], dict(parse_qsl(address.query))) for address in addresses]


@both_languages
def test_every_entry_is_complete(t):
    for rule in RULES.values():
        body = static_page(t, live_url(t), rule=rule.id).body
        parts = ["ruling", "detail", *rule.clauses, *["printed"] * (rule.status is Status.CORRECTED)]
        for part in parts:
            assert t.html(f"rules.{rule.id}.{part}").striptags() in body.striptags()
        for status in filter(None, (rule.status, *rule.clauses)):
            assert f"status-{status}" in body
        assert "<ct-table" in body
        links = dict(links_in(body))
        shown = example_of(rule.id).state
        named = shown._replace(players=tuple(map(t.player, shown.players)))
        assert final_state(unpack_record(links["play"]["record"])) == named
        assert library().get(links.get("learn", {}).get("lesson") or links["examples"]["example"])
        assert entries.related(rule.id)


@both_languages
def test_every_link_within_the_rulebook_leads_to_a_page(t):
    for address in ADDRESSES:
        for page, query in links_in(static_page(t, live_url(t), **address).body):
            assert query.pop("lang") == t.lang
            assert page != "rules" or query in ADDRESSES or "q" in query or query["ask"] in entries.QUESTIONS


def test_a_site_with_no_server_has_no_dead_links():
    t = translator("en")

    def url(page, **query):
        return None if page == "play" or "ask" in query else live_url(t)(page, **query)

    for address in ADDRESSES:
        body = static_page(t, url, **address).body
        assert '="None"' not in body
        assert "data-do" not in body


def test_an_example_is_refused_exactly_when_its_text_tries_something():
    for rule in RULES:
        assert (example_of(rule).refusal is not None) == translator("en").has(f"rules.{rule}.tries")


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("lansquenet.tie", "tie"),
        ("lansquenet.full-bank-bet", "bets-returned"),
        ("lansquenet.sale-limit", "sales-used-up"),
        ("lansquenet.empty-shoe", "shoe-rebuilt"),
        ("paston.redeal", "redeal-low-spades"),
        ("paston.all-pass", "forced-by-jack"),
        ("paston.whist", "lone-whister"),
        ("paston.minus-121", "total-reset"),
        ("paston.game-end", "game-won"),
    ],
)
def test_the_example_shows_its_rule_at_work(rule, code):
    assert (rule, code) in {(event.rule, event.code) for events in example_of(rule).story for event in events}


@both_languages
def test_figures_in_the_text_are_the_engines(t):
    odds = full_shoe_odds()
    for share in (odds.banker_wins, odds.edge):
        assert t.value(share, ".1%") in t("rules.lansquenet.odds.ruling")
    assert example_of("lansquenet.example-a-f").state.net == (350, 0, -50, 50, -400, 50)


def test_the_whisters_table():
    both, alone = GRIDS["paston.defender-scoring"](translator("en")).rows
    assert both[1:7] == ["−10", "−9", "0", "+10", "+20", "+30"]
    assert alone[1:7] == ["−10", "−9", "−8", "−7", "0", "+10"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reads_from_top_to_bottom_with_its_house_rules(game):
    t = translator("en")
    body = static_page(t, live_url(t), game=game).body
    assert re.findall(rf'id="({game}\.[^"]+)"', body) == [rule for rule in RULES if RULES[rule].game == game]
    for name in HOUSE_RULES[game]:
        assert t(f"house.{name}") in body
