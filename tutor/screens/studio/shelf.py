"""The studio's first page: the teacher's drafts, the ways to start one, and the download of a course."""

from typing import NamedTuple

from tutor.classroom.plan import ready_plans
from tutor.course.drafts import KEY_PREFIX, Draft, stored_drafts
from tutor.course.library import library
from tutor.course.model import KINDS, Lesson
from tutor.course.problems import fault
from tutor.course.reading import read_lesson
from tutor.engine import GAMES, State
from tutor.entries import parse_json
from tutor.gameplay.match import Match
from tutor.present.html import render
from tutor.present.lessons.checking import Unplayable, playable_lesson
from tutor.present.lessons.wording import summary_of, title_of
from tutor.screens.play.storage import GameStore
from tutor.screens.play.stored_game import StoredGame
from tutor.screens.screen import Act, Download, Page, Visit
from tutor.screens.studio.outputs import file_stem


class Tile(NamedTuple):
    draft: Draft
    title: str
    # None if its text cannot be read.
    lesson: Lesson | None


def sandbox_games(visit: Visit) -> dict[str, StoredGame]:
    """By `game-place`; the place of the game in progress is 0."""
    stores = (GameStore(game, visit.stored, {}) for game in GAMES)
    return {
        f"{store.game}-{place}": stored
        for store in stores
        for place, stored in enumerate([_in_progress(visit, store), *store.shelf])
        if stored and stored.position
    }


def _in_progress(visit: Visit, store: GameStore) -> StoredGame | None:
    return StoredGame.read(parse_json(visit.stored.get(f"play.{store.game}")))


def sandbox_match(visit: Visit, name: str) -> Match[State]:
    """One of `sandbox_games`. Raises `Refused`."""
    game, _, place = name.partition("-")
    if stored := sandbox_games(visit).get(name):
        loaded = GameStore(game, visit.stored, {}).load() if place == "0" else stored.restore(game)
        if loaded.match:
            return loaded.match
    raise fault("stored-game-damaged")


class Shelf:
    def __init__(self, visit: Visit, notices: list[str] | None = None) -> None:
        self._visit, self._t, self.notices = visit, visit.t, notices or []
        self._tiles = [self._tile(draft) for draft in stored_drafts(visit.stored)]
        self._deleted: list[Tile] = []
        self._store: dict[str, str | None] = {}
        self._download: Download | None = None

    def _tile(self, draft: Draft) -> Tile:
        lesson = read_lesson(draft.source, "draft.toml")[0]
        titled = lesson and "title" in lesson.head.given
        return Tile(
            draft, title_of(self._t, lesson) if lesson and titled else self._t("studio.untitled"), lesson
        )

    def handle(self, act: Act) -> None:
        self.notices, self._download = [], None
        tile = next((one for one in self._tiles if one.draft.id == act.value), None)
        if act.name == "delete" and tile:
            self._deleted.append(tile)
            self._store[tile.draft.key] = None
        elif act.name == "restore" and tile:
            self._deleted = [one for one in self._deleted if one is not tile]
            self._store[tile.draft.key] = self._visit.stored[tile.draft.key]
        elif act.name == "file" and tile:
            self._download = Download(f"{file_stem(tile.title)}.toml", "application/toml", tile.draft.source)
        elif act.name == "site":
            self._download_site(act)

    def _download_site(self, act: Act) -> None:
        from tutor.screens.course_site import course_site_zip

        t, lessons = self._t, {}
        for tile in reversed(self._tiles):
            try:
                if tile.draft.key in act.fields:
                    lesson = playable_lesson(tile.draft.source)
                    lessons[lesson.id] = lesson
            except Unplayable:
                self.notices.append(t("studio.site.unplayable", title=tile.title))
        lessons |= {one.id: one for one in library().lessons() if f"lesson.{one.id}" in act.fields}
        if not lessons and not self.notices:
            self.notices.append(t("studio.site.none"))
        if self.notices:
            return
        title = act.fields.get("title", "").strip()[:200]
        try:
            content = course_site_zip(list(lessons.values()), title)
        except OSError:
            self.notices.append(t("studio.site.failed"))
        else:
            self._download = Download(f"{file_stem(title or 'course')}.zip", "application/zip", content)

    def render(self) -> Page:
        t, params = self._t, self._visit.params
        choosing = params.get("view") == "site"
        body = render(
            "studio/site.html" if choosing else "studio/shelf.html",
            t,
            notices=self.notices,
            tiles=self._tiles,
            deleted=self._deleted,
            chosen=KEY_PREFIX + params.get("draft", ""),
            games=GAMES,
            played=sandbox_games(self._visit),
            ready=[
                (plan.lesson, title_of(t, plan.lesson), summary_of(t, plan.lesson))
                for plan in ready_plans().values()
            ],
            groups=self._groups(with_ready=choosing),
        )
        return Page(
            t("studio.site.title" if choosing else "studio.title"),
            body,
            ("studio",),
            None if choosing else {},
            dict(self._store),
            announce=" ".join(self.notices),
            download=self._download,
            description=t("studio.lead"),
        )

    def _groups(self, *, with_ready: bool) -> list[tuple[str, list[tuple[str, str]]]]:
        t, shelf = self._t, library()
        groups = [
            (t("classroom.hub.own-course"), list(shelf.own.lessons) if shelf.own else []),
            (t("classroom.hub.ready"), [plan.lesson for plan in ready_plans().values() if with_ready]),
        ]
        for game in GAMES:
            for kind in KINDS:
                lessons = [one for one in shelf.lessons(kind, game) if one.built_in and one.head.listed]
                groups.append((t(f"classroom.hub.{kind}s", game=t(f"site.game.{game}")), lessons))
        return [
            (name, [(one.id, title_of(t, one)) for one in lessons]) for name, lessons in groups if lessons
        ]
