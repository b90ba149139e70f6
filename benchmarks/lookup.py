"""How often search finds the right rule, and how fast, beside a plain substring search.

The queries in benchmarks/queries/ are model-written and model-labelled. The same model wrote the search's
word lists and phrasings, so other people's queries may do worse.

- sealed: the figure to quote. Written from the rules alone, without sight of the search's data, and only its
  totals are looked at. Its writer went on to extend that data, so it is not wholly blind. Many of its
  off-topic queries share a word with the rules. It asks each rule's most obvious questions; terser and more
  oblique batches, when first tried, have scored about ten points lower.
- tuning: everything that has been tuned on, so its figures flatter; `--misses` lists what it gets wrong.

A query that search has learnt as a phrasing, word for word, is not unseen, and is left out. The substring
search lists the rules whose title, ruling or detail contains the folded query; the word search ranks them by
how many of the query's words they contain. Time is the mean and the 95th percentile of one query, in this
process, once the index is built.
"""

import argparse
import csv
import statistics
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.engine import RULES
from tutor.engine.text import fold
from tutor.lookup.search import index, phrasings, search
from tutor.present.language import languages, translator

QUERIES = Path(__file__).parent / "queries"
SETS = ("sealed", "tuning")
Search = Callable[[str], list[str]]


class Query(NamedTuple):
    """Any of `expected` is a right answer; none is expected of an off-topic query."""

    language: str
    text: str
    expected: tuple[str, ...]


class Accuracy(NamedTuple):
    first: float
    top_three: float
    rejected: float


def read_queries(path: Path) -> list[Query]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [
            Query(
                row["language"],
                row["query"],
                tuple(rule for rule in row["expected"].split() if rule != "none"),
            )
            for row in rows
        ]


def unseen(queries: Sequence[Query]) -> list[Query]:
    def spelling(text: str) -> str:
        return "".join(index().vocabulary.split(text))

    learnt = {spelling(text) for lang in languages() for _, text in phrasings(lang)}
    return [query for query in queries if spelling(query.text) not in learnt]


def accuracy(find: Search, queries: Sequence[Query]) -> Accuracy:
    answers = [(query.expected, find(query.text)) for query in queries]
    first, top_three = (
        statistics.mean(bool(set(found[:depth]) & set(expected)) for expected, found in answers if expected)
        for depth in (1, 3)
    )
    return Accuracy(
        first, top_three, statistics.mean(not found for expected, found in answers if not expected)
    )


@cache
def _rule_texts() -> dict[str, str]:
    parts = ("title", "ruling", "detail")
    return {
        rule: fold(
            " ".join(translator(lang)(f"rules.{rule}.{part}") for lang in languages() for part in parts)
        )
        for rule in RULES
    }


def substring_search(query: str) -> list[str]:
    wanted = fold(query)
    return [rule for rule, text in _rule_texts().items() if wanted in text]


def word_search(query: str) -> list[str]:
    words = fold(query).split()
    hits = {rule: sum(word in text for word in words) for rule, text in _rule_texts().items()}
    return sorted((rule for rule in hits if hits[rule]), key=lambda rule: -hits[rule])


def _milliseconds(find: Search, queries: Sequence[Query]) -> list[float]:
    times = []
    for query in queries:
        started = time.perf_counter()
        find(query.text)
        times.append(1000 * (time.perf_counter() - started))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--misses", action="store_true", help="list the tuning queries that go wrong")
    args = parser.parse_args()
    started = time.perf_counter()
    index()
    print(f"building the index, once a process: {time.perf_counter() - started:.2f} s")
    sets = {name: unseen(read_queries(QUERIES / f"{name}.tsv")) for name in SETS}

    print("first / top three / off-topic rejected; target 90% / 97% / 100%")
    for name, queries in sets.items():
        for lang in sorted({query.language for query in queries}):
            chosen = [query for query in queries if query.language == lang]
            on_topic = sum(bool(query.expected) for query in chosen)
            print(f"{name}, {lang}: {on_topic} queries and {len(chosen) - on_topic} off-topic")
            for label, find in (("search", search), ("substring", substring_search), ("words", word_search)):
                print(f"  {label:10}", " / ".join(f"{share:6.1%}" for share in accuracy(find, chosen)))

    every = [query for queries in sets.values() for query in queries]
    times, baseline = _milliseconds(search, every), _milliseconds(substring_search, every)
    mean, slow = statistics.mean(times), statistics.quantiles(times, n=20)[-1]
    ratio = mean / statistics.mean(baseline)
    print(f"a query: mean {mean:.2f} ms, p95 {slow:.2f} ms; target 20 ms; {ratio:.1f} x the substring search")

    for query in sets["tuning"] if args.misses else ():
        found = search(query.text)
        if (found[0] not in query.expected) if found else query.expected:
            print(f"{query.text}\twanted {query.expected}\tgot {found[:3]}")


if __name__ == "__main__":
    main()
