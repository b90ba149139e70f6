"""What every game must do, in each layer: the engine, the game in progress, its presenter and its table."""

import json
import re

import pytest

from tutor.engine import ENGINES, GAMES, HOUSE_RULES, RULES, final_state, start
from tutor.engine.games import canonical
from tutor.gameplay.bots import PACES, Bots
from tutor.gameplay.dealer import Dealer
from tutor.gameplay.games import GAMEPLAY
from tutor.gameplay.match import Match
from tutor.gameplay.seats import PERSON, USUAL_BOT
from tutor.gameplay.viewers import OwnSeat
from tutor.present.language import translator
from tutor.present.narration import narrate
from tutor.present.scene import PRESENTERS, scene_of
from tutor.screens.play.games import TABLE_SCREENS
from tutor.screens.screen import Act

pytestmark = pytest.mark.parametrize("game", GAMES)
EN = translator("en")


def seated(game, seed, occupant=USUAL_BOT):
    count = GAMEPLAY[game].SEATING.usual_count
    return Match(start(game, "ABCDEF"[:count]), Dealer(seed), [occupant] * count)


def played(game, seed, rounds=2):
    match = seated(game, seed)
    Bots(match).play_rounds(rounds)
    return match


def test_every_layer_knows_the_game(game):
    assert list(ENGINES) == list(GAMEPLAY) == list(PRESENTERS) == list(TABLE_SCREENS)
    assert {PERSON, USUAL_BOT} <= set(GAMEPLAY[game].SEATING.occupants)


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_each_house_rule_allows_its_default_changes_real_rules_and_has_a_label(game, lang):
    usual = seated(game, 1).state.rules
    assert set(usual._fields) == set(HOUSE_RULES[game])
    for name, rule in HOUSE_RULES[game].items():
        assert getattr(usual, name) in rule.values and translator(lang).has(f"house.{name}")
        assert rule.changes and all(RULES[changed].game == game for changed in rule.changes)


@pytest.mark.parametrize("seed", [1, None])
def test_bots_play_it_with_either_dealer_and_its_record_and_stored_moves_replay(game, seed):
    match = played(game, seed)
    state, record = match.state, match.history.record()
    assert state.rounds_done == len(match.history.results) == 2 and len(state.totals) == len(state.players)
    assert final_state(record) == state and json.dumps(ENGINES[game].summary(state))
    assert all(canonical(state, action) == action for action in record.actions)
    again = seated(game, seed)
    again.restore(match.stored_moves)
    assert again.history.record() == record


def test_a_seed_repeats_a_game_and_the_systems_randomness_does_not(game):
    first, second, third, fourth = (played(game, seed, 5).history.actions for seed in (1, 1, None, None))
    assert first == second and third != fourth


def test_every_position_is_drawn_and_every_move_told_for_every_seat(game):
    match = played(game, 3, rounds=1)
    for move in match.history.moves(0, match.history.position):
        for seat in (None, *range(len(match.seats))):
            assert scene_of(EN, move.after, seat=seat)["kind"] == game
            line = PRESENTERS[game].tell(EN, move, seat=seat, open_cards=False, by_bot=True)
            assert line.events and all(narrate(EN, event) for event in line.events)


def test_bots_keep_their_pace_by_the_clock(game):
    now, match = [0.0], seated(game, 1)
    bots = Bots(match, "slow", clock=lambda: now[0])
    bots.run()
    bots.run()
    assert match.history.position == 1 and bots.wait() >= PACES["slow"]
    now[0] += bots.wait()
    bots.run()
    assert match.history.position == 2


def test_a_seat_with_its_own_device_moves_only_for_itself_and_cannot_run_the_table(game):
    match = seated(game, None, PERSON)
    bots = Bots(match, "instant")
    bots.run()
    position = match.history.position
    for seat in (None, *range(len(match.seats))):
        table = TABLE_SCREENS[game](EN, bots, OwnSeat(seat), {"cards": "open"})
        for name in ("undo", "pause", "open-cards", "take-device", "many-coups", "autoplay"):
            table.handle(Act(name, move=str(match.revision)))
        offered = set(re.findall(r'data-do="([\w-]+)"', table.stage(None))) - {"card"}
        assert bool(offered) == (seat == match.state.to_act)
        assert (table.seat, table.cards_open, match.history.position) == (seat, False, position)
