"""One contract for both games, over random play."""

from random import Random

import pytest

from tests.engine.playing import random_action, random_game
from tutor.engine import GAMES, RULES, Record, Refused, final_state, paston, play, read_record, write_record
from tutor.engine.cards import DECK
from tutor.engine.links import pack_record, unpack_record
from tutor.present.language import languages, translator
from tutor.present.narration import explain, narrate

pytestmark = pytest.mark.parametrize("seed", range(12))


@pytest.mark.parametrize("game", GAMES)
def test_records_and_links_round_trip(game, seed):
    opening, steps = random_game(game, seed)
    record = Record(game, opening.players, tuple(step[0] for step in steps), opening.rules.changes())
    assert read_record(write_record(record)) == unpack_record(pack_record(record)) == record
    assert final_state(record) == steps[-1][1]


@pytest.mark.parametrize("game", GAMES)
def test_every_event_and_refusal_cites_a_rule_and_has_words(game, seed):
    generator = Random(seed)
    steps = random_game(game, seed, 250)[1]
    for _, state, events in steps:
        stray = random_action(generator.choice(steps[:-1])[1], generator)
        for t in map(translator, languages()):
            assert all(e.rule in RULES and narrate(t, e) and narrate(t, e.seen_by(None)) for e in events)
            try:
                play(state, stray)
            except Refused as refusal:
                assert refusal.rule in RULES
                assert explain(t, refusal)


def test_lansquenet_conserves_chips_and_cards(seed):
    opening, steps = random_game("lansquenet", seed, 900)
    gone = []
    for action, state, events in steps:
        assert sum(state.net) == 0
        assert sum(state.bets) <= state.bank
        if action.startswith("turn"):
            table = state.cards or state.last_coup.cards
            gone = list(table) if events[0].code == "shoe-rebuilt" else [*gone, table[-1]]
            gone = [] if opening.rules.reshuffle == "every-coup" and not state.cards else gone
            assert state.shoe == tuple(opening.rules.decks - gone.count(card) for card in DECK)


def test_paston_conserves_cards_and_lists_exactly_the_legal_ones(seed):
    for _, state, _ in random_game("paston", seed)[1]:
        deal = state.deal
        played = [play.card for plays in (deal.trick, *(t.plays for t in deal.tricks)) for play in plays]
        aside = deal.prikup if deal.declarer is None else deal.discards
        assert sorted([*sum(deal.hands, ()), *played, *aside]) == list(paston.PACK)
        if state.phase == "play":
            for card in paston.PACK:
                action = paston.Action("play", state.to_act, (card,))
                try:
                    paston.apply(state, action)
                except Refused:
                    assert action not in paston.legal_actions(state)
                else:
                    assert action in paston.legal_actions(state)
