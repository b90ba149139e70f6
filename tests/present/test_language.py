from fractions import Fraction

import pytest

from tutor.engine.cards import parse_card, parse_cards
from tutor.present.language import choose_language, translator
from tutor.present.spreadsheet import to_csv

EN, FA = translator("en"), translator("fa")


@pytest.mark.parametrize(
    ("value", "spec", "english", "persian"),
    [
        (1234, "", "1,234", "۱٬۲۳۴"),
        (-10, "", "−10", "\u2066−۱۰\u2069"),
        (0, "+", "0", "۰"),
        (10**30, "", f"{10**30:,}", "۱" + "٬۰۰۰" * 10),
        (Fraction(9, 17), "", "9/17", "\u2066۹/۱۷\u2069"),
        (Fraction(9, 17), ".1%", "52.9%", "\u2066۵۲٫۹٪\u2069"),
        (100.0, "", "100", "۱۰۰"),
        (-0.001, ".1f", "0.0", "۰٫۰"),
        (parse_card("10H"), "", "10♥\ufe0e", "\u2066۱۰♥\ufe0e\u2069"),
        (parse_card("QS"), "name", "queen of spades", "بی‌بی پیک"),
        ("علی\u202e", "", "\u2068علی\u2069", "\u2068علی\u2069"),
    ],
)
def test_facts_are_localised_and_isolated(value, spec, english, persian):
    assert (EN.value(value, spec), FA.value(value, spec)) == (english, persian)


def test_a_name_stays_text():
    assert EN.fill_html("**{name}** <i>", name="<b>**{x}**") == "<strong>&lt;b&gt;**{x}**</strong> &lt;i&gt;"


def test_plurals():
    assert [EN.fill("{n} {n:trick|tricks}", n=n) for n in (0, 1)] == ["0 tricks", "1 trick"]


def test_the_first_known_wish_decides_the_language():
    assert choose_language([None, "de", "fa-IR;q=0.8", "en"]) == "fa"
    assert choose_language(["../x"]) == "en"


def test_a_spreadsheet_runs_no_name():
    assert to_csv([["=1+1", " @x", -10, "a,b"]]) == "\ufeff'=1+1,' @x,-10,\"a,b\"\r\n"


def test_a_named_card_cannot_be_read_as_a_count():
    cards = parse_cards("9H AS 10C")
    assert translator("fa").value(cards, "name") == "نُه‌لوی دل، آس پیک و ده‌لوی گشنیز"
    assert translator("fa").value(cards[:2], "name-or") == "نُه‌لوی دل یا آس پیک"
    assert translator("en").value(cards[:2], "name-or") == "nine of hearts or ace of spades"
