"""Players' names, and finding one at the start of an action."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from tutor.engine.outcomes import Refused
from tutor.engine.text import clean_name, excerpt, fold, name_key, nearest

MAX_PLAYERS = 100
MAX_NAME = 200
_MOST_WORDS_IN_NAME = 8
DEALING_VERBS = ("turn", "deal", "pack")


def check_names(names: Sequence[str]) -> tuple[str, ...]:
    """Looser than a form, so that stored records keep opening: a name that draws nothing shows as "?"."""
    if len(names) > MAX_PLAYERS:
        raise Refused(None, "too-many-players", limit=MAX_PLAYERS)
    seen = set()
    for number, name in enumerate(names, 1):
        folded = fold(name)
        if not folded:
            raise Refused(None, "empty-name", number=number)
        if folded in DEALING_VERBS:
            raise Refused(None, "reserved-name", name=excerpt(name))
        if folded in seen:
            raise Refused(None, "repeated-name", name=excerpt(name))
        seen.add(folded)
    return tuple(names)


def check_lengths(names: Sequence[str], longest: int = MAX_NAME) -> None:
    """Apart from `check_names`, so that a game that a browser already keeps opens whatever its names."""
    for name in names:
        if len(name) > longest:
            raise Refused(None, "name-too-long", name=excerpt(name), limit=longest)


def read_typed_names(typed: Sequence[str], longest: int = MAX_NAME) -> tuple[str, ...]:
    """Names from a form, cleaned. No two may read the same."""
    names = [clean_name(name) for name in typed]
    check_lengths(names, longest)
    checked = check_names(names)
    keys = [name_key(name) for name in names]
    for place, name in enumerate(names):
        if keys[place] in keys[:place]:
            raise Refused(None, "repeated-name", name=excerpt(name))
    return checked


@lru_cache(maxsize=32)
def _seats_by_key(players: tuple[str, ...]) -> dict[str, int]:
    keys = [name_key(name) for name in players]
    return {key: seat for seat, key in enumerate(keys) if keys.count(key) == 1}


@lru_cache(maxsize=32)
def _seats_by_words(players: tuple[str, ...]) -> tuple[dict[tuple[str, ...], int], list[int]]:
    seats = {tuple(fold(name).split()): seat for seat, name in enumerate(players)}
    return seats, sorted({len(words) for words in seats}, reverse=True)


def split_action(
    text: str, players: tuple[str, ...], verbs: Collection[str], dealing_verbs: Collection[str]
) -> tuple[int | None, str, str]:
    """The seat (None for dealing), the verb and the folded rest of an action."""
    words = fold(text).split()
    if not words:
        raise Refused(None, "empty-action")
    seats, lengths = _seats_by_words(players)
    named = [length for length in lengths if tuple(words[:length]) in seats]
    for length in named:
        if length < len(words) and words[length] in verbs:
            return seats[tuple(words[:length])], words[length], " ".join(words[length + 1 :])
    if words[0] in dealing_verbs:
        return None, words[0], " ".join(words[1:])
    for length, word in enumerate(words[1 : _MOST_WORDS_IN_NAME + 1], 1):
        if (
            word in verbs
            and (seat := _seats_by_key(players).get(name_key(" ".join(words[:length])))) is not None
        ):
            return seat, word, " ".join(words[length + 1 :])
    if named and named[0] < len(words):
        word = words[named[0]]
        raise Refused(None, "unknown-verb", text=excerpt(word), nearest=nearest(word, verbs))
    if named or words[0] in verbs:
        raise Refused(None, "incomplete-action", text=excerpt(text))
    raise Refused(None, "unknown-player", text=excerpt(text), players=tuple(map(excerpt, players[:12])))


def expect_nothing_after(verb: str, rest: str) -> None:
    if rest:
        raise Refused(None, "extra-words", verb=verb, text=excerpt(rest))
