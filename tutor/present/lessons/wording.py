"""A lesson's texts and answers in a language, with the engine's facts filled in."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from tutor.course.model import Lesson, Text
from tutor.course.problems import fault
from tutor.engine import Refused
from tutor.engine.text import excerpt
from tutor.present.language import Translator, Words, languages, translator

Fact = Callable[[str], object]

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}:]+)(?::([^{}]*))?\}|[{}]")
# Anything else would reach Python's `format`, where a width can fill the memory.
_FORMATS = re.compile(r"\+?(\.\d[%f]|%)?|name|name-or|sign|or|and|[^|*]*\|[^|*]*")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


def source(t: Translator, text: Text) -> tuple[Translator, str]:
    """A text's unfilled words, and their language: the reader's, unless it was only written in another."""
    written = dict(text.written)
    if not written:
        return t, next((t.message(key) for key in text.keys if t.has(key)), "")
    if t.lang in written:
        return t, written[t.lang]
    lang, words = ("", written[""]) if "" in written else text.written[0]
    if lang in languages():
        return translator(lang), words
    direction = _direction(words) or t.dir
    return next((one for one in (t, *map(translator, languages())) if one.dir == direction), t), words


def _direction(words: str) -> str | None:
    # By majority: a Persian sentence may well start with a seat's Latin letter.
    kinds = [unicodedata.bidirectional(letter) for letter in _BRACES.sub("", words)]
    right, left = kinds.count("AL") + kinds.count("R"), kinds.count("L")
    return "rtl" if right > left else "ltr" if left > 1 else None


def _prepared(t: Translator, words: str, fact: Fact) -> tuple[str, dict[str, Any], list[Refused]]:
    """The words with plain placeholders for the translator, their values, and those that have none."""
    values: dict[str, Any] = {}
    faults = []

    def numbered(braces: re.Match[str]) -> str:
        name, spec = f"fact{len(values)}", braces[2] or ""
        try:
            values[name] = _value(t, fact, braces[1], spec) if braces[1] else Words(braces[0][0])
        except Refused as refusal:
            faults.append(refusal)
            values[name] = braces[0]
        return f"{{{name}}}"

    return _BRACES.sub(numbered, words), values, faults


def _value(t: Translator, fact: Fact, name: str, spec: str) -> Words:
    value = fact(name)
    try:
        if _FORMATS.fullmatch(spec):
            return t.value(value, spec)
    except (TypeError, ValueError, OverflowError):
        pass
    raise fault("bad-format", text=excerpt(f"{name}:{spec}"))


def placeholder_faults(t: Translator, text: Text, fact: Fact) -> list[Refused]:
    return _prepared(*source(t, text), fact)[2]


def plain(t: Translator, text: Text, fact: Fact) -> Words:
    speaker, words = source(t, text)
    words, values, _ = _prepared(speaker, words, fact)
    return speaker.fill(words, **values)


def inline(t: Translator, text: Text, fact: Fact) -> Markup:
    speaker, words = source(t, text)
    return _element("span", t, speaker, words, fact) if words else Markup()


def paragraphs(t: Translator, text: Text, fact: Fact) -> Markup:
    speaker, words = source(t, text)
    parts = _PARAGRAPH_BREAK.split(words) if words else []
    return Markup().join(_element("p", t, speaker, part, fact) for part in parts)


def _element(tag: str, t: Translator, speaker: Translator, words: str, fact: Fact) -> Markup:
    words, values, _ = _prepared(speaker, words, fact)
    foreign = Markup() if speaker is t else Markup(' lang="{}" dir="{}"').format(speaker.lang, speaker.dir)
    return Markup("<{0}{1}>{2}</{0}>").format(tag, foreign, speaker.fill_html(words, **values))


def heading_fact(number: int) -> Fact:
    """A title or a summary belongs to no position, and knows only its file's number."""

    def fact(name: str) -> int:
        if name != "number":
            raise fault("no-facts-in-title", text=excerpt(name))
        return number

    return fact


def title_of(t: Translator, lesson: Lesson) -> Words:
    return plain(t, lesson.title, heading_fact(lesson.number))


def summary_of(t: Translator, lesson: Lesson) -> Words:
    return plain(t, lesson.summary, heading_fact(lesson.number))
