import html
import re
from random import Random

import pytest

from tests.present.odds.figures import figures_in, values_in
from tutor.analysis.paston import worker
from tutor.analysis.paston.odds.bot_deals import play_deal
from tutor.engine import final_state, paston, play, start
from tutor.engine.links import unpack_record
from tutor.present.html import live_url
from tutor.present.language import translator
from tutor.present.odds import pages, sacrifice_topic
from tutor.present.odds.live import lansquenet_panel, paston_panel
from tutor.screens.odds import OddsScreen
from tutor.screens.screen import Act, Visit

EN, FA = translator("en"), translator("fa")
EVERY_TOPIC = [(game, topic) for game, topics in pages.TOPICS.items() for topic in topics]


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(pages, "_SAMPLES", 8)
    monkeypatch.setattr(sacrifice_topic, "_BATCHES_IN_A_BUILD", 1)
    monkeypatch.setattr(
        worker, "poll", lambda work, *args, **_: worker.Done(work(*args, samples=8), 8, False)
    )


def screen(t=EN, **params):
    return OddsScreen(Visit(t, params))


@pytest.mark.parametrize(("game", "topic"), EVERY_TOPIC)
def test_a_static_page_has_charts_and_reasons_and_is_always_the_same(game, topic):
    def url(page, **params):
        assert page != "odds" or set(params) <= {"game", "topic"}
        return None if page == "play" else f"{page}.html"

    page = pages.static_page(FA, url, game, topic)
    assert len(figures_in(page.body)) == page.body.count("chart-sentence") > 0
    assert "odds-why" in page.body and "odds-waiting" not in page.body
    assert "None" not in page.body
    assert page == pages.static_page(FA, url, game, topic)


@pytest.mark.parametrize("topic", pages.TOPICS["lansquenet"])
@pytest.mark.parametrize("decks", ["1", "8"])
def test_the_shortest_experiment_still_draws(topic, decks):
    assert figures_in(screen(topic=topic, decks=decks, coups="100", goal="50", tie="half").render().body)


def test_settings_change_the_answer_and_survive_in_the_address():
    opened = screen(topic="fair")
    opened.handle(Act("set", fields={"decks": "۱", "coups": "1,000"}))
    opened.handle(Act("again"))
    page = opened.render()
    assert "9/17" in page.body and "52.9%" in page.announce
    assert page.address == {"game": "lansquenet", "topic": "fair", "decks": "1", "coups": "1000", "seed": "2"}
    assert screen(**page.address).render().body == page.body


@pytest.mark.parametrize("name", ["decks", "coups", "seed", "price", "tie", "hand", "topic", "game"])
@pytest.mark.parametrize("text", ["-7", "<i>x</i>", "9" * 5000, "AS 2S"])
@pytest.mark.parametrize("topic", ["bank", "splits"])
def test_a_bad_address_is_explained_and_changes_nothing(topic, name, text):
    page = screen(FA, **{"topic": topic, "coups": "100", name: text}).render()
    assert 'role="alert"' in page.body and "<i>" not in page.body
    assert text not in page.address.values()


def test_a_hand_is_chosen_card_by_card_and_holds_only_ten():
    opened = screen(topic="hand")
    opened.handle(Act("clear"))
    assert "Choose 10 more" in screen(**opened.render().address).render().body
    for card in ["AH", "KH", "QH", "JH", "10H", "9H", "7S", "8S", "7C", "7D", "AS"]:
        opened.handle(Act("toggle", card))
    page = opened.render()
    assert "A hand has ten cards" in page.body and "AS" not in page.address["hand"]
    assert values_in(page.body)[3] == "100%"


@pytest.mark.parametrize(("topic", "phase"), [("surrender", "discard"), ("whist", "whist"), ("play", "play")])
def test_the_position_can_be_played_on_under_the_same_house_rules(topic, phase):
    body = html.unescape(screen(topic=topic, whist_reward="tricks").render().body)
    state = final_state(unpack_record(re.search(r"record=([^&]+)", body)[1]))
    assert (state.phase, state.deal.tricks, state.rules.whist_reward) == (phase, (), "tricks")
    assert state.players == ("Sara", "Kian", "Leila")


def test_a_page_never_waits_and_says_when_it_took_fewer_samples(monkeypatch):
    monkeypatch.setattr(worker, "poll", lambda *_, **__: None)
    opened = screen(topic="whist")
    assert opened.render().tick_ms and "odds-waiting" in opened.render().body
    monkeypatch.setattr(worker, "poll", lambda work, *args, **_: worker.Done(work(*args, samples=4), 4, True))
    page = opened.render()
    assert page.tick_ms is None and EN("odds.reduced") in page.body


def test_the_lansquenet_panel_follows_the_cards_really_left():
    state = start("lansquenet", ["A", "B"], {"decks": 1, "reshuffle": "when-empty"})
    for action in ("A bank 10", "B bet 10", "turn 7H 8H 7S", "A keep", "B bet 20", "turn 7C 9C"):
        state, _ = play(state, action)
    panel = lansquenet_panel(EN, live_url(EN), state, [state.last_coup])
    # One seven and three nines are among the 47 cards left.
    assert values_in(panel) == ["25.0%", "75.0%", "2.1%", "6.4%", "91.5%"]
    assert [line["y"] for line in figures_in(panel)[-1]["data"]] == [[0, 10], [0, -10]]


@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_the_paston_panel_has_something_to_say_all_through_a_deal(seat):
    for seed in (1, 3):
        states = [state for state, _ in play_deal(("A", "B", "C"), paston.HouseRules(), Random(seed))]
        for state in [paston.start(("A", "B", "C")), *states[:12], *states[-2:]]:
            view = paston.view_of(state, seat)
            panel = paston_panel(FA, live_url(FA), view)
            assert not panel.pending
            assert "<ct-chart" in panel.html or FA("odds.live.after-contract") in panel.html
            assert ("chart-choices" in panel.html) == (bool(view.legal) and state.phase != "play")
            assert "chart-splits" not in panel.html or seat == view.declarer
