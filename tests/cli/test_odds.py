import json
from pathlib import Path

import pytest

from tutor.cli import main

CASES = Path(__file__).parents[1] / "cases"


def objects(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("words", "expected"),
    [([], ["167/311", "23/311", "23/311", "382/47"]), (["--decks", "۱"], ["9/17", "1/17", "1/17", "62/7"])],
)
def test_a_full_shoe(capsys, words, expected):
    assert main(["odds", "--json", *words]) == 0
    (found,) = objects(capsys)
    assert [found[key] for key in ("banker_wins", "tie", "edge", "mean_cards")] == expected


def test_each_record_gets_a_line_even_after_a_refusal(capsys, tmp_path):
    record = tmp_path / "one card.toml"
    record.write_text(
        'format = 1\ngame = "lansquenet"\nplayers = ["A", "B"]\nactions = ["A bank 5", "B bet 5", "turn 7H"]'
    )
    files = [CASES / "paston-one-deal.toml", CASES / "lansquenet-bet-too-high.toml", record]
    assert main(["odds", "--json", *map(str, files)]) == 1
    paston, too_high, good = objects(capsys)
    assert (paston["ok"], paston["error"]["rule"], too_high["error"]["action"]) == (False, None, 3)
    assert (good["banker_wins"], good["next_card_ends"], good["mean_gain"]) == (
        "167/311",
        "23/311",
        "115/311",
    )


def test_persian_text(capsys):
    assert main(["odds", "--lang", "fa"]) == 0
    assert "۱۶۷/۳۱۱" in capsys.readouterr().out


@pytest.mark.parametrize("decks", ["0", "9", "six", "1.5"])
def test_impossible_decks_are_a_wrong_call(capsys, decks):
    with pytest.raises(SystemExit) as stopped:
        main(["odds", "--lang", "en", "--decks", decks])
    assert stopped.value.code == 2
    assert "1 to 8" in capsys.readouterr().err
