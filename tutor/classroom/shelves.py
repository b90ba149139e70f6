"""All that a teacher can give a class, under headings."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.classroom.drills import lesson_or_round, round_id
from tutor.classroom.plan import ready_plans
from tutor.course import drills
from tutor.course.library import Library
from tutor.course.model import KINDS, Lesson
from tutor.engine import GAMES
from tutor.present.export.addresses import WRITTEN_ROUNDS
from tutor.present.language import Translator


class Shelf(NamedTuple):
    id: str
    heading: str
    lessons: list[Lesson]


def shelves(t: Translator, library: Library) -> list[Shelf]:
    """A course given with `--course` comes first, then the lessons that were made for a class."""
    own = Shelf("course", t("classroom.hub.own-course"), list(library.own.lessons) if library.own else [])
    return [one for one in (own, *_built_in(t, library)) if one.lessons]


def _built_in(t: Translator, library: Library) -> Iterator[Shelf]:
    ready = ready_plans()
    yield Shelf("ready", t("classroom.hub.ready"), [plan.lesson for plan in ready.values()])
    for game in GAMES:
        found = {
            kind: [one for one in library.lessons(kind, game) if one.built_in and one.id not in ready]
            for kind in KINDS
        }
        rounds = (round_id(drill, seed) for drill in drills.OF_GAME.get(game, ()) for seed in WRITTEN_ROUNDS)
        found["drill"] = list(filter(None, map(lesson_or_round, rounds)))
        for kind in ("lesson", "drill", "puzzle", "example"):
            yield Shelf(
                f"{game}-{kind}s", t(f"classroom.hub.{kind}s", game=t(f"site.game.{game}")), found[kind]
            )
