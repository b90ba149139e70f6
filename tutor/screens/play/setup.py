"""The form that starts a new game."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tutor.engine import HOUSE_RULES, Refused, State, rules_from_form, start
from tutor.engine.players import read_typed_names
from tutor.engine.text import name_key
from tutor.gameplay.dealer import Dealer, read_seed
from tutor.gameplay.games import GAMEPLAY
from tutor.gameplay.match import Match
from tutor.gameplay.seats import PERSON, USUAL_BOT
from tutor.present.language import Translator
from tutor.present.players import default_names
from tutor.screens.length import with_length
from tutor.screens.play.seeds import new_seed

LONGEST_NAME = 20
# What is kept of anything typed, however much was pasted.
_LONGEST_FIELD = 100

Form = dict[str, str]

# The answers to "how hard" and "how long" that the start page offers, and those of a learner's first game.
USUAL_ANSWERS = {"level": USUAL_BOT, "deals": "6"}
FIRST_ANSWERS = {"level": "easy", "deals": "3"}


def first_game(
    t: Translator, game: str, answers: Mapping[str, str], shuffle: str, seed: str = ""
) -> Match[State]:
    """The visitor and whoever is named, with bots in the other seats. Raises `Refused`."""
    form = _at_level(_blank(t, game), answers.get("level", USUAL_BOT))
    typed = [answers.get(f"name-{seat}", "").strip() for seat in range(_count(game, form))]
    taken = {name_key(name) for name in typed if name}
    spare = (name for name in default_names(t, len(typed)) if name_key(name) not in taken)
    for seat, name in enumerate(typed):
        form |= {f"name-{seat}": name or next(spare)} | ({f"seat-{seat}": PERSON} if name else {})
    # A seed must give everyone the same cards.
    form |= {"deals": answers.get("deals", "0"), "seed": seed, "shuffle": "plain" if seed else shuffle}
    return new_game(game, form)


def another_game(match: Match[Any]) -> Match[State]:
    """The same table and house rules, with fresh cards."""
    state = match.state
    dealer = Dealer(new_seed(), match.dealer.lively_for)
    return Match(start(state.game, state.players, state.rules.changes()), dealer, match.seats)


def form_for(t: Translator, match: Match[Any], typed: Mapping[str, str]) -> Form:
    """The form's fields: as typed, or else as at the present table."""
    state = match.state
    form, seating = _blank(t, state.game), match.gameplay.SEATING
    seats = list(zip(state.players, match.seats, strict=True))[: seating.counts[-1]]
    # The lot may have turned the table; the form lists it from the first person again.
    first = next((seat for seat in match.people if seat < len(seats) and seating.by_lot), 0)
    seats = seats[first:] + seats[:first]
    for seat, (name, occupant) in enumerate(seats):
        form |= {f"name-{seat}": name[:LONGEST_NAME], f"seat-{seat}": occupant}
    form |= {name: str(value).lower() for name, value in state.rules._asdict().items()}
    form["count"] = str(len(seats))
    if len(match.people) == 1 and match.dealer.lively_for is None:
        form["shuffle"] = "plain"
    form |= {name: text[:_LONGEST_FIELD] for name, text in typed.items() if name in form}
    count = _count(state.game, form)
    levels = {form[f"seat-{seat}"] for seat in range(count)} - {PERSON}
    return form | {"count": str(count), "level": levels.pop() if len(levels) == 1 else ""}


def edited(t: Translator, match: Match[Any], before: Mapping[str, str], fields: Mapping[str, str]) -> Form:
    """The form after an edit. A house rule left at its usual setting follows those that it depends on."""
    old = form_for(t, match, before)
    typed = old | with_length(fields)
    form = form_for(t, match, typed if typed["level"] == old["level"] else _at_level(typed, typed["level"]))
    for name in HOUSE_RULES[match.state.game]:
        with suppress(Refused):
            if form[name] == old[name] == _usual(match.state, name, old):
                form[name] = _usual(match.state, name, form)
    return form


def new_game(game: str, form: Mapping[str, str]) -> Match[State]:
    """Raises `Refused`."""
    seating, seats = GAMEPLAY[game].SEATING, range(_count(game, form))
    names = read_typed_names([form[f"name-{seat}"] for seat in seats], LONGEST_NAME)
    chosen = [form[f"seat-{seat}"] for seat in seats]
    occupants = [occupant if occupant in seating.occupants else USUAL_BOT for occupant in chosen]
    rules = rules_from_form(game, form)
    dealer = Dealer(read_seed(form["seed"]) if form["seed"].strip() else new_seed())
    # A record's first player goes first, so the lot turns the table.
    first = dealer.draw_lot(len(names)) if seating.by_lot and form["first"] == "lot" else 0
    opening = start(game, names[first:] + names[:first], rules)
    occupants = occupants[first:] + occupants[:first]
    if seating.lively and form["shuffle"] == "lively" and PERSON in occupants:
        dealer.lively_for = occupants.index(PERSON)
    return Match(opening, dealer, occupants)


def _at_level(form: Form, level: str) -> Form:
    """With every bot at this level."""
    bots = (name for name, who in form.items() if name.startswith("seat-") and who != PERSON)
    return form | dict.fromkeys(bots, level) if level else form


def _usual(state: State, name: str, form: Form) -> str:
    """What a house rule is when the form's others are given and it is not."""
    others = {other: form[other] for other in HOUSE_RULES[state.game] if other != name}
    return str(getattr(state.rules.read(others), name)).lower()


def _blank(t: Translator, game: str) -> Form:
    seating = GAMEPLAY[game].SEATING
    form = {"count": str(seating.usual_count), "seed": "", "first": "lot", "shuffle": "lively"}
    for seat, name in enumerate(default_names(t, seating.counts[-1])):
        form |= {f"name-{seat}": name, f"seat-{seat}": USUAL_BOT if seat else PERSON}
    return form


def _count(game: str, form: Mapping[str, str]) -> int:
    seating = GAMEPLAY[game].SEATING
    return next((count for count in seating.counts if str(count) == form["count"]), seating.usual_count)
