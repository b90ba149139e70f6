"""Messages in a language, with their facts localised and kept from reordering the text around them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, Literal

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from markupsafe import Markup, escape

from tutor.course.names import LocalName
from tutor.engine.cards import RANK_NAMES, Card, Suit
from tutor.engine.paston import Contract
from tutor.engine.text import DIRECTION_MARKS
from tutor.present.catalogues import FALLBACK_LANGUAGE, MAIN_LANGUAGES, find_message, languages, own_message
from tutor.present.numbers import Numerals
from tutor.present.plurals import plural_form, with_english_plurals

__all__ = ["Translator", "Words", "choose_language", "languages", "translator", "twin_of"]

_LEFT_TO_RIGHT, _OWN_DIRECTION, _END_ISOLATE = "\u2066", "\u2068", "\u2069"
_NOT_EMOJI = "\ufe0e"
PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)(?::([^{}]*))?\}")
_TYPED_CARD = re.compile(r"((?<![A-Za-z\d])(?:[AKQJ]|\d\d?))?([♠♣♦♥])[\ufe0e\ufe0f]?")
_SHOWN_CARD = re.compile(rf"(?:(?<![A-Za-z\d])(?:[AKQJ]|\d\d?))?([♠♣♦♥]){_NOT_EMOJI}")
_TYPED_FIGURE = re.compile(r"(?<![\w\u2066٫])(?:[−+]\d+(?:[٫٬/]\d+)*٪?|\d+(?:٫\d+)?٪)")
_SUIT_CLASSES = {"♠": "suit-black", "♣": "suit-black ink-C", "♦": "suit-red ink-D", "♥": "suit-red"}
# The format of each item, and CLDR's name for what joins them.
_LIST_FORMATS: dict[str, tuple[str, Literal["standard", "or"]]] = {
    "and": ("", "standard"),
    "or": ("", "or"),
    "name-or": ("name", "or"),
}
_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
# A name may not close its own isolate, nor send commands to a terminal.
_UNSAFE_IN_NAME = dict.fromkeys(map(ord, DIRECTION_MARKS)) | dict.fromkeys(
    [*range(32), *range(127, 160)], " "
)


class Words(str):
    """Text that is already in the reader's language; as a fact it is left as it is."""


# Two equal facts of one of these types read the same. Equal tuples may not: a suit equals a number.
_PLAIN_FACTS = frozenset({bool, int, str, Words, LocalName, Card, Suit, Contract})


class Translator:
    def __init__(self, lang: str, wording: str = "") -> None:
        self.lang = lang
        # A catalogue whose `<wording>.<key>` stands in for `<key>`.
        self.wording = wording
        try:
            self._locale = Locale.parse(lang.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            self._locale = Locale(FALLBACK_LANGUAGE)
        self._pieces = lru_cache(maxsize=8192)(self._split)
        # A table names the same cards and says the same things at every move.
        self._common_text = lru_cache(maxsize=8192, typed=True)(self._text)
        self._common_html = lru_cache(maxsize=4096, typed=True)(self._html)
        self._common_value = lru_cache(maxsize=4096, typed=True)(self._value)

    # These two load Babel's data, which a language that only lends a word does without.
    @cached_property
    def dir(self) -> str:
        return self._locale.text_direction

    @cached_property
    def _numerals(self) -> Numerals:
        return Numerals(self._locale)

    def worded(self, wording: str) -> "Translator":
        """The same language in a lesson's `wording`, or in the usual one if that is empty."""
        return _worded(self.lang, wording) if wording else translator(self.lang)

    def has(self, key: str) -> bool:
        return find_message(self.lang, key) is not None

    def message(self, key: str) -> str:
        """A message as the catalogue has it, placeholders and all."""
        if self.wording and self.has(f"{self.wording}.{key}"):
            key = f"{self.wording}.{key}"
        if found := own_message(self.lang, key):
            return found
        if found := own_message(FALLBACK_LANGUAGE, key):
            return with_english_plurals(found)
        raise KeyError(key)

    def __call__(self, key: str, /, **facts: Any) -> Words:
        if not facts:
            return self._common_text(key)
        is_plain = _PLAIN_FACTS.issuperset(map(type, facts.values()))
        return self._common_text(key, **facts) if is_plain else self._text(key, **facts)

    def html(self, key: str, /, **facts: Any) -> Markup:
        is_plain = _PLAIN_FACTS.issuperset(map(type, facts.values()))
        return self._common_html(key, **facts) if is_plain else self._html(key, **facts)

    def _text(self, key: str, /, **facts: Any) -> Words:
        return self.fill(self.message(key), **facts)

    def _html(self, key: str, /, **facts: Any) -> Markup:
        return self.fill_html(self.message(key), **facts)

    def fill(self, text: str, /, **facts: Any) -> Words:
        return Words(self._join(self._pieces(text, False), facts, as_html=False))

    def fill_html(self, text: str, /, **facts: Any) -> Markup:
        filled = self._join(self._pieces(text, True), facts, as_html=True)
        return Markup(_SHOWN_CARD.sub(_card_span, filled))

    def digits(self, text: object) -> Words:
        return Words(self._numerals.digits(str(text)))

    def left_to_right(self, text: str) -> Words:
        """A formula, an arrow or a signed number, safe inside right-to-left text."""
        return Words(f"{_LEFT_TO_RIGHT}{text}{_END_ISOLATE}" if self.dir == "rtl" else text)

    def value(self, fact: Any, spec: str = "") -> Words:
        if type(fact) is Words and not spec:
            return fact
        return self._common_value(fact, spec) if isinstance(fact, (Card, int)) else self._value(fact, spec)

    def _value(self, fact: Any, spec: str) -> Words:
        if "|" in spec:
            return Words(
                plural_form(self._locale, len(fact) if isinstance(fact, tuple | list) else fact, spec)
            )
        match fact:
            case Words():
                return fact
            case Card() if spec in ("name", "trump"):
                return self._card_name(fact, self("cards.trumps") if spec == "trump" else fact.suit)
            case Card():
                return self.left_to_right(self.digits(RANK_NAMES[fact.rank]) + fact.suit.sign + _NOT_EMOJI)
            case Suit():
                return Words(fact.sign + _NOT_EMOJI) if spec == "sign" else self(f"cards.suit.{fact.letter}")
            case Contract():
                return self(f"cards.contract.{fact.word}")
            case int() | float() | Fraction():
                text = self._numerals.format(fact, spec)
                bare = text[0].isdecimal() and text[-1].isdecimal() and "/" not in text
                return Words(text) if bare else self.left_to_right(text)
            case tuple() | list():
                return self._listed(fact, spec)
        return self._name(self.player(fact) if isinstance(fact, str) else str(fact))

    def _card_name(self, card: Card, suit: Suit | Words) -> Words:
        rank = RANK_NAMES[card.rank]
        # In Persian a bare number before a suit counts cards: "seven hearts".
        key = "cards.number-card" if rank.isdecimal() else "cards.card"
        return self(key, rank=self(f"cards.rank.{rank}"), suit=suit)

    def player(self, name: str) -> str:
        """A player's name as this reader knows it, without the marks that keep it apart in a sentence."""
        return str(self(f"players.name.{name.place}")) if isinstance(name, LocalName) else name

    def _listed(self, facts: tuple[Any, ...] | list[Any], spec: str) -> Words:
        each, joint = _LIST_FORMATS.get(spec, (spec, "standard"))
        items = [self.value(fact, each) for fact in facts]
        if not spec and all(isinstance(fact, Card) for fact in facts):
            return Words(" ".join(items))
        if len(items) > 2 and self.dir == "rtl":
            # CLDR's Persian pattern puts a comma before the last "and", as nobody writes it.
            items = [self("site.comma").join(items[:-1]), items[-1]]  # type: ignore[list-item]
        return Words(format_list(items, joint, self._locale))

    def _name(self, text: str) -> Words:
        text = text.translate(_UNSAFE_IN_NAME)
        if self.dir == "ltr" and not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text):
            return Words(text)
        return Words(f"{_OWN_DIRECTION}{text}{_END_ISOLATE}")

    def _split(self, text: str, as_html: bool) -> tuple[Any, ...]:
        """Prose, a placeholder's name, its spec, prose, and so on."""
        text = _TYPED_CARD.sub(self._typed_card, text)
        text = _TYPED_FIGURE.sub(lambda number: self.left_to_right(number[0]), text)
        text = _BOLD.sub(r"<strong>\1</strong>", str(escape(text))) if as_html else _BOLD.sub(r"\1", text)
        return tuple(PLACEHOLDER.split(text))

    def _typed_card(self, match: re.Match[str]) -> str:
        sign = match[2] + _NOT_EMOJI
        return self.left_to_right(self.digits(match[1]) + sign) if match[1] else sign

    def _join(self, pieces: tuple[Any, ...], facts: Mapping[str, Any], *, as_html: bool) -> str:
        parts = [pieces[0]]
        for name, spec, prose in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            fact, spec = facts[name], spec or ""
            if as_html and isinstance(fact, Markup):
                parts += [fact, prose]
            else:
                shown = self.value(fact, spec)
                # The words of a plural were escaped with the rest of the message.
                parts += [escape(shown) if as_html and "|" not in spec else shown, prose]
        return "".join(parts)


def _card_span(match: re.Match[str]) -> str:
    return f'<span class="{_SUIT_CLASSES[match[1]]}">{match[0]}</span>'


@cache
def translator(lang: str) -> Translator:
    return Translator(lang)


@cache
def _worded(lang: str, wording: str) -> Translator:
    return Translator(lang, wording)


def twin_of(t: Translator) -> Translator:
    """The language that is shown beside this one on a projector. Adding a language does not change it."""
    return next((translator(lang).worded(t.wording) for lang in MAIN_LANGUAGES if lang != t.lang), t)


def choose_language(wishes: Iterable[str | None]) -> str:
    """The first of these tags (`fa`, `fa-IR`, `fa_IR.UTF-8`) that there is a catalogue for."""
    known = {lang.lower(): lang for lang in languages()}
    for wish in filter(None, wishes):
        tag = wish.strip().lower()
        if lang := known.get(tag) or known.get(re.split(r"[^a-z]", tag)[0]):
            return lang
    return FALLBACK_LANGUAGE
