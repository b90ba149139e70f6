import csv
import io
import json
import re

import pytest
from openpyxl import load_workbook

from tutor.present.language import translator
from tutor.screens.score import screen as score
from tutor.screens.score.saving import STORAGE_KEY, read_notebook
from tutor.screens.screen import Act, Outdated, Visit

GUPA = {"declarer": 0, "contract": "gupa"}
HOUR = 3600


class Phone:
    """Taps as a browser would send them, and reloads after each, so that all must have been stored."""

    def __init__(self, stored=None, lang="en"):
        self.stored, self.t = dict(stored or {}), translator(lang)
        self.page = self.screen().render()

    def screen(self):
        return score.ScoreScreen(Visit(self.t, stored=self.stored))

    @property
    def form(self):
        deal = re.search(r'<form class="panel stack score-deal".*?</form>', self.page.body, re.DOTALL)
        return dict(re.findall(r'name="(\w+)" value="(\w+)" checked', deal[0] if deal else ""))

    @property
    def notebook(self):
        return read_notebook(self.stored[STORAGE_KEY])

    def tap(self, name, value="", **fields):
        screen, move = self.screen(), re.search(r'data-move="(\d+)"', self.page.body)[1]
        screen.handle(Act(name, str(value), {key: str(text) for key, text in fields.items()}, move))
        self.page = screen.render()
        self.stored |= self.page.store
        return self

    def start(self, names=("Ani", "Bob", "Cy"), **rules):
        return self.tap("agree", **{f"name{seat}": name for seat, name in enumerate(names)}, **rules)

    def fill(self, **answers):
        for name, answer in answers.items():
            self.tap("fill", **self.form | {name: answer})
        return self

    def write(self, **answers):
        return self.fill(opener=0, **answers).tap("save", **self.form)

    def tricks(self):
        return [self.form.get(f"tricks{seat}") for seat in range(3)]

    def win(self, seat):
        return self.start(target=20).write(declarer=seat, contract="gupa", whisters="none")


def test_storage_tells_the_home_page_whether_the_game_is_over():
    phones = (Phone().start(), Phone().win(0), Phone().win(0).tap("undo"))
    assert [json.loads(phone.stored[STORAGE_KEY])["over"] for phone in phones] == [False, True, False]


def test_the_filled_count_follows_the_others_and_the_whisters():
    phone = Phone().start().fill(**GUPA, whisters="both", tricks0=5, tricks1=2)
    assert phone.tricks() == ["5", "2", "3"]
    assert phone.fill(tricks0=6).tricks() == ["6", "2", "2"]
    assert phone.fill(tricks1=5).tricks() == ["6", "5", None]
    assert phone.fill(tricks1=1).tricks() == ["6", "1", "3"]
    assert phone.fill(whisters=1).tricks() == ["6", "4", None]
    assert phone.fill(tricks0=7).tricks() == ["7", "3", None]
    assert phone.fill(whisters="both").tricks() == ["7", None, None]


def test_a_count_that_was_tapped_is_never_changed_by_another():
    phone = Phone().start().fill(**GUPA, whisters=1, tricks0=7, tricks1=4)
    assert phone.tricks() == ["7", "4", None]
    assert phone.fill(tricks0=5).tricks() == ["5", "4", None]


@pytest.mark.parametrize(
    "detour",
    [
        lambda phone: phone.tap("edit", 0).tap("cancel"),
        lambda phone: phone.tap("edit", 0).write(contract="paston"),
        lambda phone: phone.tap("edit", 0).tap("remove"),
        lambda phone: phone.start(("Anna", "Bob", "Cy"), whist_reward="tricks"),
        lambda phone: phone.start(("Anna", "Bob", "Cy")).tap("undo"),
        lambda phone: phone.tap("new").tap("undo"),
        lambda phone: phone.tap("new").start().tap("reopen", phone.notebook.past[0].id),
    ],
)
def test_a_half_entered_deal_outlives_any_detour(detour):
    phone = Phone().start().write(**GUPA, whisters="none").fill(declarer=1, contract="dineri", whisters=2)
    assert detour(phone).form == {"declarer": "1", "contract": "dineri", "whisters": "2"}


def test_earlier_games_are_kept_and_the_evening_is_tallied(monkeypatch):
    phone = Phone()
    for hour, winner in ((100, 2), (120, 0), (124, 1), (128, 1)):
        monkeypatch.setattr(score.time, "time", lambda hour=hour: hour * HOUR)
        phone.win(winner).tap("new")
    phone.start().write(declarer=0, contract="surrender")
    notebook = phone.notebook
    assert [game.winner for game in notebook.past] == ["Bob", "Bob", "Ani", "Cy"]
    assert notebook.wins_this_evening(129 * HOUR) == [("Bob", 2), ("Ani", 1), ("Cy", 0)]
    assert notebook.wins_this_evening(140 * HOUR) == []

    phone.tap("reopen", notebook.past[3].id).tap("forget", notebook.past[0].id)
    assert phone.notebook.game.winner == "Cy"
    assert [game.winner for game in phone.notebook.past] == [None, "Bob", "Ani"]


def test_a_game_that_the_first_format_kept_only_for_undo_joins_the_earlier_ones():
    deal = {"declarer": 0, "contract": "gupa", "whisters": [], "tricks": [0, 0, 0]}
    sheet = {"players": ["A", "B", "C"], "rules": {}, "opener": 0, "deals": []}
    old = {"format": 1, "sheet": sheet, "before": sheet | {"deals": [deal]}, "form": {}, "editing": None}
    phone = Phone({STORAGE_KEY: json.dumps(old)}).write(declarer=1, contract="surrender")
    assert [game.standing.totals for game in phone.notebook.past] == [(40, 0, 0)]


def test_a_tap_meant_for_another_deal_is_refused():
    with pytest.raises(Outdated):
        Phone().start().screen().handle(Act("save", fields={"contract": "surrender"}, move="1"))


def test_a_short_match_ends_after_its_deals():
    phone = Phone().start(deals=2).write(declarer=0, contract="paston", whisters="none")
    assert phone.notebook.game.winner is None
    assert phone.write(declarer=1, contract="surrender").notebook.game.winner == "Ani"


def test_the_downloads_add_up_through_a_reset_and_leave_out_uncounted_deals():
    phone = Phone(lang="fa").start(target=1000)
    for contract, tricks in (("gupa", 0), ("gupa", 0), ("glitch", 0), ("paston", 3), ("glitch", 3)):
        phone.write(declarer=0, contract=contract, whisters=1, tricks1=tricks)
    phone.write(declarer=2, contract="surrender").start(target=130)
    rows = list(csv.reader(io.StringIO(phone.tap("csv").page.download.content)))[1:]
    assert [row[0] for row in rows] == ["1", "2", "3", "4", "5", "5"]
    assert [sum(int(row[7 + seat]) for row in rows) for seat in range(3)] == [130, 0, 0]
    assert rows[-1][-3:] == ["130", "0", "0"]

    sheet = load_workbook(io.BytesIO(phone.tap("xlsx").page.download.content)).active
    assert sheet.sheet_view.rightToLeft
    assert list(sheet.values)[-2][-3:] == (130, -121, 0)
    assert "تسلیم" not in phone.page.body.partition('class="score-sums"')[2].partition("</ul>")[0]


def test_merging_keeps_the_longer_sheet_and_both_of_two_that_differ():
    home = Phone().start().write(declarer=0, contract="surrender")
    away = Phone(home.stored).write(declarer=1, contract="surrender")
    assert home.notebook.merged(away.notebook).game == away.notebook.game
    assert away.notebook.merged(home.notebook) == away.notebook

    merged = home.write(declarer=2, contract="surrender").notebook.merged(away.notebook)
    assert [game.sheet for game in (merged.game, *merged.past)] == [
        p.notebook.game.sheet for p in (home, away)
    ]
    assert merged.merged(away.notebook) == merged


def test_only_a_word_too_long_for_its_column_is_set_smaller():
    body = Phone().start(("Mohammad Reza Hosseini", "Hovhannisyan", "Cy")).page.body
    assert "<dt><bdi>Mohammad Reza Hosseini</bdi>" in body
    assert '<dt><bdi style="font-size: max(0.62rem, 83%)">Hovhannisyan</bdi>' in body
