import json

import pytest

from tutor.cli import main


def test_json_has_a_line_for_each_query_in_the_chosen_language(capsys):
    assert main(["lookup", "--json", "--lang", "fa", "must I trump", "credit card", "", "a\nb\u2028c"]) == 0
    found, *others = map(json.loads, capsys.readouterr().out.splitlines())
    assert found["results"][0]["id"] == "paston.follow-or-trump"
    assert found["results"][0]["title"] == "خال زمینه، وگرنه حکم"
    assert "خال زمینه" in found["results"][0]["ruling"]
    assert [other["results"] for other in others[:2]] == [[], []]
    assert len(others) == 3


def test_text_gives_the_ruling_or_says_that_nothing_fits(capsys):
    assert main(["lookup", "--lang", "en", "hakem chand dast", "pasta\x1b[2J recipe"]) == 0
    printed = capsys.readouterr().out
    assert printed.splitlines()[1] == "The declarer needs six tricks [paston.declarer-target]"
    assert printed.endswith("No rule of Lansquenet or Paston fits that.\n")
    assert "\x1b" not in printed


def test_no_query_is_a_wrong_call():
    with pytest.raises(SystemExit) as stopped:
        main(["lookup"])
    assert stopped.value.code == 2
