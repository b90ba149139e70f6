"""The names that players have until somebody chooses others, and the faces of bots."""

from functools import cache
from typing import Any

from markupsafe import Markup

from tutor.gameplay.match import Match
from tutor.gameplay.seats import PERSON
from tutor.present.html import render
from tutor.present.language import Translator, languages, translator

NAME_COUNT = 12


def default_names(t: Translator, count: int) -> list[str]:
    """Up to `NAME_COUNT`, in the reader's language. The first is the learner's."""
    return [str(t(f"players.name.{place}")) for place in range(count)]


def faces_at(match: Match[Any]) -> dict[int, Markup]:
    """By seat, for the bots alone. A default name has the same face in every language."""
    names = match.state.players
    return {seat: face(_places().get(names[seat])) for seat, who in enumerate(match.seats) if who != PERSON}


@cache
def face(place: int | None) -> Markup:
    """The face that goes with a default name, or with None a robot's."""
    return Markup(" ".join(render("play/face.svg", translator("en"), place=place).split()))


@cache
def _places() -> dict[str, int]:
    return {
        name: place
        for lang in languages()
        for place, name in enumerate(default_names(translator(lang), NAME_COUNT))
    }
