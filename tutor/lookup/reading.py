"""Reading a query as concepts. `assets/js/search/reading.js` does the same, step for step."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from tutor.lookup.spelling import Romanisation, slips
from tutor.lookup.vocabulary import POINTS, Sense, Vocabulary


class Limits(NamedTuple):
    """The numbers that reading and ranking go by; the browser gets them with the index."""

    letters: int = 300
    words: int = 40
    word_length: int = 24
    phrase_words: int = 5
    # The shortest word in which one slip is forgiven, in which it is trusted, and in which two are forgiven.
    one_slip: int = 4
    trusted_slip: int = 6
    two_slips: int = 7
    unknown_points: int = -3
    least_points: int = 2
    results: int = 5
    # In hundredths of a log-odds: how far behind the best a rule is still listed, and a sure score.
    spread: int = 550
    sure_score: int = 600


LIMITS = Limits()
_NUMBER = Sense(("number",), 0)


class Reading(NamedTuple):
    """`evidence` speaks for the query being about the games, and `doubt` (negative) against."""

    concepts: tuple[str, ...]
    evidence: int
    doubt: int


def read(vocabulary: Vocabulary, query: str) -> Reading:
    words = [word[: LIMITS.word_length] for word in vocabulary.split(query[: LIMITS.letters])[: LIMITS.words]]
    found = _senses(vocabulary, words)
    for romanisation in vocabulary.romanisations:
        if _unknown(found):
            other = _senses(vocabulary, [_respelt(vocabulary, romanisation, word) for word in words])
            found = other if _unknown(other) < _unknown(found) else found

    senses: list[Sense] = []
    doubt = 0
    for item in found:
        meant = [item] if isinstance(item, Sense) else _guess(vocabulary, item)
        senses += meant
        doubt += sum(min(sense.points, 0) for sense in meant) if meant else LIMITS.unknown_points
    meaningful = [sense for sense in senses if sense.concepts]
    concepts = list(meaningful[0].concepts) if meaningful else []
    for before, after in pairwise(meaningful):
        concepts += after.concepts
        pairs = (f"{first} {second}" for first in before.concepts for second in after.concepts)
        concepts += [vocabulary.compounds[pair] for pair in pairs if pair in vocabulary.compounds]
    evidence = sum({sense.concepts: sense.points for sense in meaningful}.values())
    return Reading(tuple(dict.fromkeys(concepts)), evidence, doubt)


def _unknown(found: Sequence[Sense | str]) -> int:
    return sum(isinstance(item, str) for item in found)


def _senses(vocabulary: Vocabulary, words: Sequence[str]) -> list[Sense | str]:
    """The sense of each longest phrase in turn; a word that has none stays as it is."""
    found: list[Sense | str] = []
    place = 0
    while place < len(words):
        for size in range(min(LIMITS.phrase_words, len(words) - place), 0, -1):
            phrase = words[place : place + size]
            joins_numbers = size > 1 and "".join(phrase).isdigit()
            if sense := None if joins_numbers else vocabulary.sense_of("".join(phrase)):
                break
        found.append(sense or (_NUMBER if words[place].isdigit() else words[place]))
        place += size
    return found


def _respelt(vocabulary: Vocabulary, romanisation: Romanisation, word: str) -> str:
    """A word in Latin letters as its language writes it; a listed word beats one that needs affixes."""
    spellings = list(romanisation.spellings(word))
    if word in romanisation.words:
        return spellings[0]
    listed = (form for form in spellings if form in vocabulary.words or form in vocabulary.phrase_parts)
    return next(listed, None) or next(filter(vocabulary.sense_of, spellings), word)


def _guess(vocabulary: Vocabulary, word: str) -> list[Sense]:
    """What an unknown word was meant to be: mistyped, cut short, or two words run together."""
    if len(word) < LIMITS.one_slip:
        return []
    if meant := _most_telling(_near(vocabulary, word)) or _most_telling(_far(vocabulary, word)):
        # Many short words are one slip from each other, so such a guess is little evidence.
        return [meant if len(word) >= LIMITS.trusted_slip else Sense(meant.concepts, meant.points // 4)]
    for cut in range(len(word) - 2, 1, -1):
        head, tail = vocabulary.words.get(word[:cut]), vocabulary.sense_of(word[cut:])
        if head and tail and len(word) >= LIMITS.trusted_slip and min(head.points, tail.points) >= 0:
            return [head, tail]
    return []


def _most_telling(senses: Iterator[Sense]) -> Sense | None:
    return max((sense for sense in senses if sense.points >= 0), key=lambda sense: sense.points, default=None)


def _near(vocabulary: Vocabulary, word: str) -> Iterator[Sense]:
    alphabet = next((letters for letters in vocabulary.alphabets if word[0] in letters), "")
    find = vocabulary.sense_of if len(word) > LIMITS.one_slip else vocabulary.words.get
    return filter(None, map(find, slips(word, alphabet)))


def _far(vocabulary: Vocabulary, word: str) -> Iterator[Sense]:
    for known, sense in vocabulary.words.items():
        if sense.points >= POINTS["topical"] and known[0] == word[0]:
            two_slips = len(word) >= LIMITS.two_slips and OSA.distance(word, known, score_cutoff=2) <= 2
            if two_slips or known.startswith(word):
                yield sense
