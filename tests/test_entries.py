import pytest

from tutor.entries import read_entry, write_entry


def test_an_entry_comes_back_as_it_was_written():
    assert read_entry(2, write_entry(2, {"name": "نیما"})) == {"format": 2, "name": "نیما"}


@pytest.mark.parametrize(
    "text", [None, "", "{", "[1]", '{"format": 2}', "{}", pytest.param("[" * 100_000, id="deep")]
)
def test_anything_else_has_no_fields(text):
    assert read_entry(1, text) == {}


def test_half_a_character_costs_only_itself():
    assert read_entry(1, '{"format": 1, "names": "Ava\\ud83d"}')["names"] == "Ava?"
