import html
import json
import re
from datetime import date
from random import Random

import pytest

from tutor.analysis.paston import thumb
from tutor.analysis.paston.odds.bot_deals import play_deal
from tutor.engine.paston import HouseRules, legal_actions, view_of
from tutor.present.catalogues import MAIN_LANGUAGES
from tutor.present.dates import day_name
from tutor.present.language import translator
from tutor.present.site import Site, using
from tutor.screens.backup.screen import BackupScreen
from tutor.screens.screen import Act, Outdated, Visit
from tutor.screens.train.opening import open_exercise
from tutor.screens.train.screen import TrainScreen
from tutor.training import library
from tutor.training.daily import deal_of
from tutor.training.mistakes import mistake_entry
from tutor.training.notation import PLAYERS, after, before_deal, read_cards, read_setup, write_moves
from tutor.training.record import TrainingRecord, day_of
from tutor.training.tasks import KINDS

DAY, NOON = 86_400, 1_798_200_000
t = translator("en")


class Phone:
    def __init__(self, stored=None, **params):
        self.stored, self.now = dict(stored or {}), NOON
        self.open(**params)

    def open(self, lang="en", **params):
        visit = Visit(translator(lang), params, stored=dict(self.stored), folder="http://tutor.test/")
        self.screen = TrainScreen(visit, lambda: self.now)
        return self.show()

    def reload(self, lang="en"):
        return self.open(lang, **{name: str(value) for name, value in self.page.address.items() if value})

    def show(self):
        self.page = self.screen.render()
        self.stored = {key: text for key, text in (self.stored | self.page.store).items() if text is not None}
        return self

    def do(self, name, value=""):
        self.screen.handle(Act(name, value, move=self.attribute("data-move")))
        return self.show()

    def attribute(self, name):
        return html.unescape(re.search(f'{name}="([^"]*)"', self.page.body)[1])

    @property
    def scenes(self):
        return json.loads(self.attribute("data-scenes"))

    @property
    def text(self):
        return self.page.body.striptags()

    @property
    def results(self):
        return [attempt.result for attempt in TrainingRecord.read(self.stored).attempts]

    def solve(self):
        task = library.task(self.page.address["task"])
        for step in (
            [turn.right[0][0] for turn in task.turns] if task.id[0] == "p" else [task.answers[0].moves]
        ):
            self.do("step", step)
        return self


def first(kind, wanted=lambda task: True):
    return next(filter(wanted, (library.task(entry.id) for entry in library.entries(kind))))


LONG = first("puzzle", lambda puzzle: len(puzzle.turns) == 3)


def test_a_solved_puzzle_raises_the_rating_once_and_survives_a_change_of_language():
    phone = Phone(task=LONG.id).do("cards", str(read_cards(LONG.turns[0].right[0])[0]))
    phone.reload("fa").reload()
    assert "Keep going" in phone.text and not phone.results
    for turn in LONG.turns[1:]:
        phone.do("step", turn.right[0][0])
    assert "Solved!" in phone.reload().text and phone.results == ["solved"]
    assert json.loads(phone.stored["train.summary"])["rating"] > 1000
    friend = Phone(**{name: value for name, value in phone.page.address.items() if value})
    assert "Solved!" not in friend.text
    assert phone.do("next").page.address["task"] != LONG.id


def test_a_wrong_card_is_refuted_on_the_table_and_a_second_try_does_not_count():
    line = LONG.turns[0].wrong[0]
    phone = Phone(task=LONG.id).do("step", line[0])
    assert len(phone.scenes) == len(line) and "however you go on" in phone.page.announce
    assert len(phone.do("look", re.search(r'id="trick-(\d+)', phone.page.body)[1]).scenes) == 1
    phone.do("step", "_").solve()
    assert phone.results == ["failed"] and "Solved!" not in phone.text
    assert "No mistakes are due" in phone.open(mode="review").text
    phone.now += DAY
    assert phone.open(mode="review").page.address["task"] == LONG.id
    assert "comes back in 3 days" in phone.solve().text
    assert "No mistakes are due" in phone.do("next").text


@pytest.mark.parametrize("kind", KINDS.values())
def test_a_shown_answer_is_not_solved(kind):
    phone = Phone(topic=kind).do("step", "~")
    assert phone.results == ["shown"] and "does not count as solved" in phone.text
    assert json.loads(phone.stored["train.summary"])["rating"] < 1000


def test_an_illegal_card_is_explained_and_costs_nothing():
    puzzle = first("puzzle", lambda puzzle: read_setup(puzzle.setup, before_deal()).deal.trick)
    phone = Phone(task=puzzle.id)
    phone.do("cards", json.loads(phone.attribute("data-marks"))["dim"][0])
    assert 'id="refusal"' in phone.page.body and not phone.results


def test_a_tap_for_an_earlier_position_is_refused():
    phone = Phone().solve()
    act = Act("next", move=phone.attribute("data-move"))
    phone.screen.handle(act)
    with pytest.raises(Outdated):
        phone.screen.handle(act)


@pytest.mark.parametrize("lang", MAIN_LANGUAGES)
@pytest.mark.parametrize("kind", KINDS.values())
def test_tasks_are_explained_in_both_languages(kind, lang):
    for entry in library.entries(kind)[:: 25 if kind == "puzzle" else 8]:
        exercise = open_exercise(translator(lang), entry.id)
        exercise.take("~")
        exercise.run = exercise.run[-1:]
        assert re.search(r'class="train-reasons">\s*<li>', exercise.stage())
        assert kind != "puzzle" or {idea.theme for idea in exercise.ideas()} == set(entry.themes)


@pytest.mark.parametrize("kind", ["bid", "discard", "whist", "lead"])
def test_a_judgement_hides_the_other_hands_and_its_figures_until_it_is_answered(kind):
    task = first(kind)
    phone, state = Phone(task=task.id), read_setup(task.setup, before_deal())
    hidden = [card for seat in range(3) if seat != state.to_act for card in state.deal.hands[seat]]
    assert not any(f'"{card}"' in phone.attribute("data-scenes") for card in hidden)
    assert 'id="spread"' not in phone.page.body
    phone.do("step", task.answers[1].moves).do("step", task.answers[0].moves)
    assert 'id="spread"' in phone.page.body and "What decided it" in phone.text
    assert phone.results == ["failed"]


@pytest.mark.parametrize("phase", ["bid", "discard", "declare", "whist", "play"])
def test_a_mistake_from_a_game_is_due_at_once_and_is_not_rated(phase):
    chance = Random(2)
    states = (state for _ in range(9) for state, _ in play_deal(PLAYERS, HouseRules(), chance))
    state = next(state for state in states if state.phase == phase)
    good, *_, played = legal_actions(state)
    phone = Phone(mistake_entry(state, played, [good]), mode="review").do("step", write_moves([played]))
    assert "The coach prefers" in phone.text
    assert ('id="reason"' in phone.page.body) == (phase == "play")
    phone.now += DAY
    assert "Right this time" in phone.open(mode="review").do("step", write_moves([good])).text
    assert json.loads(phone.stored["train.summary"])["rating"] == 1000


def test_the_deal_of_the_day_is_kept_move_by_move_and_its_first_result_stands():
    phone, deal = Phone(mode="daily"), deal_of(day_of(NOON))
    state = deal.state
    while state.to_act is not None:
        move = write_moves([thumb.advise(view_of(state, state.to_act)).action])
        if state.to_act == deal.seat:
            assert "data-share" not in phone.page.body
            phone.do("step", move).reload()
        state = after(state, move)
    assert "You matched the bot" in phone.text
    line, link = phone.attribute("data-share").split("\n")
    assert line == "🟡 Card Tutor, the deal of 25 December: I matched the bot. Can you beat it?"
    assert link == "http://tutor.test/train?mode=daily&day=2026-12-25&lang=en"
    before = dict(phone.stored)
    phone.do("step", "~").do("step", "_").do("step", "-")
    assert phone.stored == before
    assert json.loads(before["train.summary"])["deal"] == "2026-12-25"


def test_the_bots_play_and_tomorrows_deal_cannot_be_seen_early():
    phone = Phone(mode="daily")
    scenes = phone.scenes
    assert phone.do("step", "~").scenes == scenes
    assert (
        phone.open(mode="daily", day="2026-12-26").scenes == scenes and "no deal for that date" in phone.text
    )
    assert phone.open(mode="daily", day="2026-12-24").scenes != scenes


def test_progress_charts_the_rating_and_names_the_weakest_theme():
    phone = Phone()
    for topic, result in [("bid", "solved"), ("whist", "shown")] * 3:
        phone.open(topic=topic).solve() if result == "solved" else phone.open(topic=topic).do("step", "~")
        phone.now += DAY
    assert 'id="chart-rating"' in phone.open(mode="progress").page.body
    assert "Work on your weakest: Whist or pass" in phone.text and "not measured on people" in phone.text


def test_damaged_data_is_set_aside_with_a_message_and_goes_into_the_backup():
    day = f"train.day.{day_of(NOON)}"
    phone = Phone({day: "{broken", "train.mistake.m1": "[]"}, mode="review")
    assert t("train.damaged") in phone.text
    phone.open().solve()
    assert {"{broken", "[]"} < set(phone.stored.values()) and phone.results == ["solved"]
    saving, restoring = BackupScreen(Visit(t, stored=phone.stored)), BackupScreen(Visit(t))
    saving.handle(Act("save"))
    restoring.handle(Act("restore", file=saving.render().download.content.encode()))
    assert restoring.render().store == phone.stored


@pytest.mark.parametrize("mode", ["tasks", "review", "daily", "progress", "<x>"])
def test_odd_addresses_and_acts_change_nothing(mode):
    for junk in ("", "p", "p0", "<b>", "۱", "²", "9.9.z", "AS KS", "a" * 5000):
        phone = Phone(mode=mode, task=junk, topic=junk, day=junk, steps=junk)
        phone.open(mode=mode, task=LONG.id, steps=junk)
        for name in ("step", "look", "topic", "next", "other"):
            phone.do(name, junk + "?")
        assert not phone.results and "<x>" not in phone.page.body


def test_tasks_that_cannot_be_fetched_are_explained(monkeypatch):
    def away(name):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(library, "task", away)
        phone = Phone()
    assert "not on this device" in phone.text
    assert phone.do("next").scenes


def test_the_built_page_is_the_same_on_any_day():
    with using(Site(has_server=False, building=True)):
        pages = {TrainScreen(Visit(t), lambda now=now: now).render().body for now in (NOON, NOON + DAY)}
    assert len(pages) == 1


@pytest.mark.parametrize(
    ("day", "name"),
    [
        ("2025-03-20", "۳۰ اسفند"),
        ("2026-03-21", "۱ فروردین"),
        ("2026-09-23", "۱ مهر"),
        ("2026-12-25", "۴ دی"),
    ],
)
def test_persian_dates_are_solar_hijri(day, name):
    assert day_name(translator("fa"), date.fromisoformat(day)) == name
