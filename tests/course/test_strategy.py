"""The strategy course: its figures are the script's, and its right answers are the best moves."""

import json
import re
from itertools import combinations, pairwise

import pytest

from benchmarks import measure_strategy
from tutor.analysis.estimates import mean, proportion
from tutor.analysis.paston.sampling.evaluation import evaluate
from tutor.analysis.paston.solver import best_cards
from tutor.course.counts import declaring_count, whisting_count
from tutor.course.figures import MEASURED, figures
from tutor.course.library import library
from tutor.course.runner import run_lesson
from tutor.engine import paston, play
from tutor.engine.cards import Suit, parse_cards
from tutor.present.catalogues import read_catalogue
from tutor.present.html import live_url
from tutor.present.language import translator
from tutor.present.lessons.lists import learn_page

DATA = json.loads(MEASURED.read_text(encoding="utf-8"))
LESSONS = [lesson for lesson in library().lessons("lesson") if lesson.head.section == "strategy"]
FRAMES = {f"{lesson.id}/{frame.id}": frame for lesson in LESSONS for frame in run_lesson(lesson).frames}
# These are judged by the chance of winning the game, which the evaluation only approximates.
SAFE, LAST_STAND = "paston-playing-to-the-score/safe", "paston-playing-to-the-score/last-stand"
MOVES = [name for name, frame in FRAMES.items() if frame.task and frame.task.kind == "move"]


def moves(frame, verdict):
    return [choice.label for choice in frame.task.choices if choice.verdict == verdict]


def evaluated(frame):
    view = paston.view_of(frame.state, frame.state.to_act)
    return evaluate(view, seed=7, samples=192, include=[*moves(frame, "right"), *moves(frame, "wrong")])


@pytest.mark.parametrize("name", [name for name in MOVES if name not in (SAFE, LAST_STAND)])
def test_each_right_move_beats_each_wrong_one_beyond_sampling_error(name):
    frame = FRAMES[name]
    if frame.seat is None:
        best = best_cards(frame.state)
        assert all((choice.cards[0] in best) == (choice.verdict == "right") for choice in frame.task.choices)
        return
    evaluation = evaluated(frame)
    for right in map(evaluation.of, moves(frame, "right")):
        for wrong in map(evaluation.of, moves(frame, "wrong")):
            gain = mean([ours - theirs for ours, theirs in zip(right.worths, wrong.worths, strict=True)])
            assert gain.low > 0, (right.action, wrong.action, gain)


def test_at_the_finish_only_the_right_contract_is_certain_and_it_is_enough():
    frame = FRAMES[SAFE]
    evaluation, (right,) = evaluated(frame), moves(frame, "right")
    assert evaluation.of(right).made == 1
    assert all(evaluation.of(wrong).made < 0.9 for wrong in moves(frame, "wrong"))
    assert frame.fact("total_A") + frame.fact("made_paston") >= frame.fact("target")


def test_the_last_stand_has_a_chance_and_a_pass_has_none():
    frame = FRAMES[LAST_STAND]
    assert play(frame.state, "A pass")[0].winner == 1
    assert evaluated(frame).of(*moves(frame, "right")).made < 1


def test_the_script_still_gives_the_stored_figures():
    """If the bots have changed, run `run.py bench measure_strategy --write` and reread the lessons."""
    assert (DATA["seed"], DATA["deals"]) == (measure_strategy.SEED, measure_strategy.DEALS)
    assert DATA["sample"] == measure_strategy.sample_checksum()


@pytest.mark.parametrize(
    "rising",
    [
        "bid_2 bid_3 bid_4 bid_5 bid_6",
        "made_4 made_5 made_6 made_7",
        "pair_0 pair_2 pair_3",
        "lone_2 lone_3 lone_4",
        "discard_long discard_short",
        "king_bare king_guarded",
        "second_suit longest_suit",
        *(f"{rule}_costs {rule}_other_costs" for rule in ("draw", "master", "cheap", "guard")),
    ],
)
def test_the_figures_bear_out_each_rule_of_thumb(rising):
    for less, more in pairwise(proportion(*DATA["shares"][name]) for name in rising.split()):
        assert less.high < more.low


def test_every_lesson_quotes_a_measured_figure():
    words = read_catalogue("en", "strategy")
    assert len(LESSONS) >= 6
    for lesson in LESSONS:
        assert any("{measured_" in text for key, text in words.items() if lesson.id in key)


def test_the_counts():
    hand = parse_cards("AS KS 7S KC AD 8D KH 9H 8H 7H")
    assert declaring_count(hand, Suit.HEARTS) == 6
    assert whisting_count(hand, Suit.HEARTS) == 5
    assert whisting_count(hand, Suit.CLUBS) == 2


def test_it_is_listed_apart_from_the_rules():
    t = translator("en")
    before, section = learn_page(t, live_url(t), library(), "paston").body.split('id="strategy"')
    listed = re.findall('data-lesson="([^"]+)"', section.split("</section>")[0])
    assert listed == [lesson.id for lesson in LESSONS]
    assert not any(f'"{name}"' in before for name in listed)


def test_the_counted_figures_agree_with_listing_every_pair():
    def share(pairs, holds):
        return pytest.approx(sum(map(holds, pairs)) / len(pairs))

    def aces(cards):
        return sum(card.rank == 14 for card in cards)

    counted = {name.removeprefix("counted_"): value for name, value in figures().items()}
    pairs = list(combinations(paston.PACK, 2))
    assert counted["pairs"] == len(pairs)
    assert counted["ace_or_heart"] == share(
        paston.PACK, lambda card: aces([card]) or card.suit is Suit.HEARTS
    )
    assert counted["two_aces"] == share(pairs, lambda pair: aces(pair) == 2)
    assert counted["two_aces_given_one"] == share(list(filter(aces, pairs)), lambda pair: aces(pair) == 2)
    assert counted["two_hearts"] == share(pairs, lambda pair: {card.suit for card in pair} == {Suit.HEARTS})
    hand = [card for card in paston.PACK if not aces([card])][:10]
    prikups = [pair for pair in pairs if not set(pair) & set(hand)]
    assert counted["prikups"] == len(prikups)
    assert counted["prikup_helps_4"] == share(prikups, lambda pair: aces(pair) > 0)
    assert counted["card_in_prikup"] == share(prikups, lambda pair: parse_cards("AS")[0] in pair)
