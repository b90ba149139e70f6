import json
from datetime import date, timedelta
from random import Random
from statistics import fmean

import pytest

from tutor.analysis.paston.odds.bot_deals import play_deal
from tutor.engine.cards import parse_cards
from tutor.engine.paston import HouseRules, legal_actions
from tutor.training import library
from tutor.training.daily import deal_of
from tutor.training.merging import merge_training
from tutor.training.mistakes import mistake_entry, read_mistake
from tutor.training.notation import PLAYERS
from tutor.training.picking import TOPICS, next_task
from tutor.training.progress import FIRST_RATING, Progress, streak
from tutor.training.record import Attempt, TrainingRecord, day_of

DAY, NOON = 86_400, 1_798_200_000
TODAY = day_of(NOON)
KEY = f"train.day.{TODAY}"


def attempt(task, result, day=0, second=0):
    return Attempt(NOON + day * DAY + second, task, result, 1000, ("cash",))


def stored(*attempts):
    record = TrainingRecord()
    for one in attempts:
        record.add(one)
    return record.changes


def test_only_a_first_try_is_rated_and_a_shown_answer_is_a_miss():
    assert Progress([attempt("p1", "solved")]).rating == (FIRST_RATING + 60, 1, 1)
    for result in ("failed", "shown"):
        progress = Progress([attempt("p1", result), attempt("p1", "solved", 1)])
        assert progress.rating == progress.strengths["cash"] == (FIRST_RATING - 60, 1, 0)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learnt():
    progress, day, gaps = Progress([attempt("p1", "failed")]), 0, []
    progress.add(attempt("p1", "solved", 0, 60))
    while "p1" in progress.queue:
        gaps.append((progress.queue["p1"].due - TODAY).days - day)
        day += gaps[-1]
        assert not progress.due(TODAY + timedelta(day - 1)) and progress.due(TODAY + timedelta(day)) == ["p1"]
        progress.add(attempt("p1", "solved", day))
    assert gaps == [1, 3, 7, 16, 35]
    relapse = Progress([attempt("p1", "failed"), attempt("p1", "solved", 1), attempt("p1", "shown", 4)])
    assert relapse.queue["p1"].due == TODAY + timedelta(5)


@pytest.mark.parametrize("skill", [750, 1600])
def test_the_rating_finds_a_learners_level_and_picks_tasks_near_it(skill):
    chance, progress, picked = Random(skill), Progress(), []
    for second in range(120):
        picked.append(library.entry(next_task(progress, "mixed")))
        solved = chance.random() < 1 / (1 + 10 ** ((picked[-1].difficulty - skill) / 400))
        progress.add(Attempt(NOON + second, picked[-1].id, "solved" if solved else "failed", *picked[-1][1:]))
    assert abs(progress.rating.value - skill) < 150
    assert len(set(picked)) == len(picked)
    assert abs(fmean(entry.difficulty for entry in picked[-20:]) - skill) < 220


def test_no_topic_runs_out():
    progress = Progress(
        attempt(entry.id, "solved") for kind in TOPICS[1:6] for entry in library.entries(kind)
    )
    assert all(library.entry(next_task(progress, topic)) for topic in TOPICS)


def test_a_streak_lasts_through_today():
    days = {TODAY - timedelta(back) for back in (1, 2, 4)}
    assert [streak(days, TODAY + timedelta(ahead)) for ahead in (-1, 0, 1)] == [2, 2, 0]


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "[" * 100_000, '{"format":2}']
    + [
        json.dumps({"format": 1, "attempts": [row], "deal": "", "points": None})
        for row in (
            [1],
            [10**30, "p1", "solved", 1, []],
            [1, "p1", "won", 1, []],
            [1, "p1", "solved", 1, [[]]],
        )
    ],
    ids=lambda text: text[:60],
)
def test_a_damaged_day_is_set_aside_and_the_others_open(text):
    record = TrainingRecord.read(stored(attempt("p1", "solved", -1)) | {KEY: text})
    assert record.found_damage and len(record.attempts) == 1
    (aside,) = record.changes.keys() - {KEY}
    assert record.changes == {aside: text, KEY: None}
    assert aside not in TrainingRecord.read({KEY: text + "x"}).changes


def test_two_browsers_merge_without_loss_and_only_once():
    shared = attempt("p1", "solved")
    ours = stored(shared, attempt("p2", "failed", 0, 9))
    theirs = stored(shared, attempt("p3", "solved", 0, 5), attempt("p4", "solved", 1))
    merged = ours | merge_training(ours, theirs)
    assert [one.task for one in TrainingRecord.read(merged).attempts] == ["p1", "p3", "p2", "p4"]
    assert merged | merge_training(merged, theirs) == merged
    assert json.loads(merged["train.summary"])["due"] == {str(TODAY + timedelta(1)): 1}
    assert "{" in merge_training({KEY: "{"}, theirs).values()
    with pytest.raises(ValueError):
        merge_training(ours, {KEY: "{"})


def test_any_decision_of_a_game_can_be_stored_as_a_mistake():
    chance, rules = Random(3), HouseRules(jump_bids=True, whist_reward="tricks")
    for state in (state for _ in range(8) for state, _ in play_deal(PLAYERS, rules, chance)):
        if legal := legal_actions(state):
            (text,) = mistake_entry(state, legal[-1], legal[:2]).values()
            assert read_mistake(text) == (state, legal[-1], legal[:2])
            for damaged in (
                text.replace('"setup":"', '"setup":"a'),
                text.replace('"played":"', '"played":"9'),
            ):
                with pytest.raises(ValueError):
                    read_mistake(damaged)


def test_each_date_has_a_deal_of_its_own_in_which_the_bot_plays_the_cards():
    deals = [deal_of(date(2027, 1, 1) + timedelta(days)) for days in range(30)]
    assert len({deal.state.deal.dealt for deal in deals}) == len(deals)
    assert all(deal.bots_end.deal.scores[deal.seat].quota for deal in deals)
    assert {deal.seat == deal.bots_end.deal.declarer for deal in deals} == {True, False}


def test_a_dates_deal_does_not_change():
    deal = deal_of(date(2026, 12, 25))
    assert deal.state.deal.dealt[deal.seat] == parse_cards("8S 9S QS JC KC AC 7H 10H JH AH")
