import re
from collections import Counter
from pathlib import Path

import pytest

from tutor.engine import RULES
from tutor.present.catalogues import MAIN_LANGUAGES, domains, locales_folder, read_catalogue
from tutor.present.language import PLACEHOLDER, languages, translator

SOURCE = Path(__file__).parents[2] / "tutor"
OTHERS = [lang for lang in languages() if lang != "en"]


def found_in_source(pattern):
    files = [path for suffix in ("py", "html") for path in SOURCE.rglob(f"*.{suffix}")]
    return {found for path in files for found in re.findall(pattern, path.read_text(encoding="utf-8"))}


def placeholders(text):
    return {name for name, spec in PLACEHOLDER.findall(text) if "|" not in spec}


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize("domain", sorted(domains()))
def test_no_message_is_missing_or_mismatched(domain, lang):
    english, other = read_catalogue("en", domain), read_catalogue(lang, domain)
    assert english.keys() == other.keys() or lang not in MAIN_LANGUAGES
    assert not [
        key for key in english.keys() & other.keys() if placeholders(english[key]) != placeholders(other[key])
    ]
    assert all(key.startswith(f"{domain}.") for key in english)


def test_no_key_is_given_twice():
    for path in locales_folder().glob("*/LC_MESSAGES/*.po"):
        keys = Counter(re.findall(r'^msgid "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE))
        assert not [key for key, count in keys.items() if count > 1]


def test_persian_uses_its_own_letters():
    messages = {key: text for domain in domains() for key, text in read_catalogue("fa", domain).items()}
    assert not [
        key for key, text in messages.items() if re.search("[يك٠-٩]|(?<![\\w\u200c])ن?می [آ-ی]", text)
    ]


def test_every_key_in_the_source_exists():
    keys = found_in_source(r"""\bt(?:\.html|\.message)?\(\s*["']([a-z]+\.[\w.-]+)["']\s*[,)]""")
    assert len(keys) > 100
    assert not [key for key in keys if not translator("en").has(key)]


def test_every_refusal_has_words():
    codes = found_in_source(r"""Refused\(\s*(?:None|rule|"[\w.-]+"),\s*"([\w-]+)["]""")
    assert len(codes) > 50
    assert not [code for code in codes if not translator("en").has(f"refusals.{code}")]


def test_no_unknown_rule_is_cited():
    assert (
        found_in_source(r"""(?:Refused\(|Event\(|rule=|rule_link\()\s*["']((?:paston|lansquenet)\.[\w-]+)""")
        <= RULES.keys()
    )


def test_persian_sentences_say_cards_in_words():
    """A sign's Latin letter breaks the line's direction. Labels, which are no sentences, may keep signs."""
    as_sign = re.compile(r"\{(card|\w+_card|legal_cards)(:or|:and)?\}|[AKQJ\d][♠♣♦♥]")
    sentences = {
        key: text
        for domain in domains() - {"released"}
        for key, text in read_catalogue("fa", domain).items()
        if text.rstrip("*").endswith((".", "؟", "!"))
    }
    assert len(sentences) > 1000
    assert not [key for key, text in sentences.items() if as_sign.search(text)]
