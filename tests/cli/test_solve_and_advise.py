import json
from pathlib import Path

import pytest

from tests.analysis.paston.playing import CALLS, HEARTS, PLAYERS
from tutor.cli import main
from tutor.engine import Record, write_record

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def record(tmp_path):
    def write(*actions):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.toml"
        path.write_text(write_record(Record("paston", PLAYERS, actions)))
        return str(path)

    return write


def run(capsys, *words):
    status = main([*words, "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_solve_values_each_legal_card_in_mid_trick(capsys, record):
    status, (found,) = run(capsys, "solve", record(HEARTS, *CALLS, "A play JS", "B play 7S"))
    assert (status, found["tricks"], found["cards"]) == (0, 9, {"10S": 10, "QS": 9, "AS": 9})


def test_solve_refuses_every_other_phase_and_goes_on(capsys, record):
    early = [record(*(HEARTS, *CALLS)[:length]) for length in (0, 1, 4, 5, 6)]
    others = [str(CASES / name) for name in ("lansquenet-a-to-f.toml", "paston-must-trump.toml")]
    status, found = run(capsys, "solve", *early, *others, record(HEARTS, *CALLS))
    assert status == 1 and [answer["ok"] for answer in found] == [False] * 7 + [True]
    causes = [answer["error"]["message"] for answer in found[:6]]
    for cause, words in zip(
        causes, ("between deals", "auction", "discard", "trumps", "answered", "Lansquenet"), strict=True
    ):
        assert words in cause
    assert (found[0]["error"]["rule"], found[6]["error"]["rule"]) == (None, "paston.follow-or-trump")


def test_advice_is_the_same_whatever_the_hidden_cards(capsys, record):
    swapped = HEARTS.replace("KS", "?").replace("AS", "KS").replace("?", "AS")
    for length in (0, 3, 4, 7):
        files = [record(deal, *CALLS[:length]) for deal in (HEARTS, swapped)]
        status, (one, other) = run(capsys, "advise", *files, "--seed", "۷", "--samples", "12")
        assert status == 0 and one["action"].startswith("A ") and one["reason"]
        assert one | {"file": ""} == other | {"file": ""}


@pytest.mark.parametrize(("lang", "words"), [("en", "Advice for A: declare gupa"), ("fa", "اعلام گوپا")])
def test_advice_in_words(capsys, record, lang, words):
    assert main(["advise", record(HEARTS, *CALLS[:4]), "--lang", lang, "--samples", "12"]) == 0
    assert words in capsys.readouterr().out


def test_advise_refuses_when_nobody_is_to_move(capsys, record):
    status, found = run(capsys, "advise", record(), str(CASES / "lansquenet-a-to-f.toml"))
    assert status == 1
    assert "between deals" in found[0]["error"]["message"] and "Lansquenet" in found[1]["error"]["message"]


@pytest.mark.parametrize("option", [("--seed", "x"), ("--samples", "0"), ("--samples", "999999")])
def test_a_bad_option_is_a_wrong_call(record, option):
    with pytest.raises(SystemExit) as stopped:
        main(["advise", record(HEARTS), *option])
    assert stopped.value.code == 2
