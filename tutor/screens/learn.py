"""/learn and /examples. The player keeps its own place and progress, so these screens hold no state."""

from datetime import date
from functools import lru_cache
from random import SystemRandom

from tutor.analysis.paston.daily import daily
from tutor.course.drills import DRILLS
from tutor.course.library import library
from tutor.course.model import KINDS, Lesson
from tutor.engine import GAMES, Refused
from tutor.engine.text import excerpt, fold, parse_whole_number
from tutor.present.html import Content, live_url
from tutor.present.language import Translator
from tutor.present.lessons.lists import examples_page, learn_page
from tutor.present.lessons.pages import Player, drill_page, lesson_page, lesson_player
from tutor.screens.screen import Act, Page, Visit

_SEEDS = 1_000_000


class LearnScreen:
    def __init__(self, visit: Visit) -> None:
        self._t, self._params = visit.t, visit.params
        self._address: dict[str, str] | None = None
        self._page = self._open()

    def handle(self, act: Act) -> None:
        """Everything happens in the browser."""

    def render(self) -> Page:
        return Page(
            self._page.title,
            self._page.body,
            self._page.assets,
            self._address,
            description=self._page.description,
        )

    def _open(self) -> Content:
        t, params = self._t, self._params
        if (drill := fold(params.get("drill", ""))) in DRILLS:
            seed = self._seed()
            self._address = params | {"seed": str(seed)}
            return drill_page(t, live_url(t), drill, seed, self._number("step"))
        wanted = next((params[kind] for kind in (*KINDS, "drill") if params.get(kind)), "")
        if params.get("puzzle") == "daily" and (today := _daily_puzzle()):
            wanted = today
            self._address = params | {"puzzle": today}
        if lesson := library().get(fold(wanted)):
            player = _player(t, lesson)
            return (
                player.page(self._number("step"))
                if player
                else lesson_page(t, live_url(t), library(), lesson)
            )
        return self._list(t("course.list.not-found", text=excerpt(wanted)) if wanted else "")

    def _list(self, notice: str) -> Content:
        return learn_page(self._t, live_url(self._t), library(), self._game() or GAMES[0], notice)

    def _game(self) -> str | None:
        game = fold(self._params.get("game", ""))
        return game if game in GAMES else None

    def _number(self, name: str) -> int | None:
        try:
            return parse_whole_number(self._params.get(name, ""))
        except Refused:
            return None

    def _seed(self) -> int:
        seed = self._number("seed")
        return SystemRandom().randrange(_SEEDS) if seed is None else seed % _SEEDS


class ExamplesScreen(LearnScreen):
    def _list(self, notice: str) -> Content:
        return examples_page(self._t, live_url(self._t), library(), self._game(), notice)


@lru_cache(maxsize=128)
def _player(t: Translator, lesson: Lesson) -> Player | None:
    return lesson_player(t, live_url(t), library(), lesson)


def _daily_puzzle() -> str | None:
    puzzles = [puzzle.id for puzzle in library().lessons("puzzle") if puzzle.built_in]
    return daily(puzzles, date.today()) if puzzles else None
