"""The search index as a script, for pages that have no server to ask."""

from tutor.engine import RULES
from tutor.entries import to_json
from tutor.lookup.query import BY_ITSELF, LIMITS, TWO_OF
from tutor.lookup.search import index
from tutor.lookup.vocabulary import FORMAT, NEGATION, POINTS, Sense

# Where `<ct-search>` looks for it, among the assets.
INDEX_ASSET = "js/search/index.js"


def index_script() -> str:
    vocabulary, weights = index()
    senses: dict[Sense, int] = {}

    def numbered(words: dict[str, Sense]) -> list[tuple[str, int]]:
        # A list, because the order breaks ties and a JavaScript object would put numbers first.
        return [(word, senses.setdefault(sense, len(senses))) for word, sense in words.items()]

    data = {
        "format": FORMAT,
        "limits": LIMITS._asdict(),
        "points": POINTS,
        "byItself": BY_ITSELF,
        "twoOf": TWO_OF,
        "negation": NEGATION,
        "rules": list(RULES),
        "letters": vocabulary.letters,
        "words": numbered(vocabulary.words),
        "families": [
            (numbered(family.stems), list(family.prefixes.items()), sorted(family.endings))
            for family in vocabulary.families
        ],
        "senses": list(senses),
        "phraseParts": sorted(vocabulary.phrase_parts),
        "foreignPhrases": sorted(vocabulary.foreign_phrases),
        "compounds": vocabulary.compounds,
        "alphabets": vocabulary.alphabets,
        "romanisations": [romanisation._asdict() for romanisation in vocabulary.romanisations],
        "keyboards": vocabulary.keyboards,
        "weights": {name: [n for pair in row.items() for n in pair] for name, row in weights.items()},
    }
    return f"(CardTutor.lookup ??= {{}}).index = {to_json(data)};\n"
