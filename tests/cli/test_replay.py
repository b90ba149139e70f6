import json
from pathlib import Path

import pytest

from tutor.cli import main

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def test_the_cases_are_reported_in_order_past_refusals(capsys):
    assert main(["replay", "--json", *(str(CASES / name) for name in EXPECTED)]) == 1
    reports = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for report, expected in zip(reports, EXPECTED.values(), strict=True):
        if not report["ok"]:
            assert report["error"].pop("message").startswith(report["file"])
        assert {key: report[key] for key in expected} == expected


@pytest.mark.parametrize(("lang", "ending"), [("en", "A +350"), ("fa", "+۳۵۰")])
def test_a_record_is_narrated(capsys, lang, ending):
    assert main(["replay", "--lang", lang, str(CASES / "lansquenet-a-to-f.toml")]) == 0
    assert ending in capsys.readouterr().out


def test_a_missing_file_and_a_folder_are_refused(capsys, tmp_path):
    assert main(["replay", "--lang", "en", str(tmp_path / "gone.toml"), str(tmp_path)]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert "gone.toml: There is no such file" in first
    assert "a folder" in second


@pytest.mark.parametrize(
    "call", [["replay"], ["dance"], ["replay", "x", "--lang", "xx"], ["--port", "70000"]]
)
def test_a_wrong_call_exits_with_2(call):
    with pytest.raises(SystemExit) as stopped:
        main(call)
    assert stopped.value.code == 2
