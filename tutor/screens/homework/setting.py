"""/homework: choose lessons, drills and puzzles, and get one link."""

import time
from contextlib import suppress
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from tutor.classroom.homework import assignment as limits
from tutor.classroom.homework.assignment import Part, new_assignment, pack_assignment, part_for, short_link
from tutor.classroom.homework.puzzle_sets import LEVELS, draw_set, is_puzzle_set
from tutor.classroom.homework.saved import Homework, stored_homework, write_homework
from tutor.classroom.marks.wording import part_title
from tutor.classroom.shelves import shelves
from tutor.course.drafts import stored_drafts
from tutor.course.library import library
from tutor.course.links import for_sharing
from tutor.course.model import Lesson
from tutor.course.reading import read_lesson
from tutor.engine.text import clean_name
from tutor.online.invitation import LONGEST_IN_MESSAGE, qr_code_if_scannable, reach_of
from tutor.present.html import render
from tutor.present.lessons.checking import Unplayable, playable_lesson
from tutor.screens.homework import links
from tutor.screens.screen import Act, Download, Page, Visit

_ROOM_FOR_ADDRESS = 100
_PICK = "pick."


class Item(NamedTuple):
    """`source` is that of a lesson from the studio."""

    title: str
    lesson: Lesson
    source: str = ""


class HomeworkScreen:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._t = visit, visit.t
        self._saved = stored_homework(visit.stored)
        self._shown = self._saved.get(visit.params.get("set", ""))
        self._site = links.read_site(visit.stored.get(links.SITE_KEY, ""))
        self._download: Download | None = None
        self._store: dict[str, str | None] = {}
        self._refusal = self._t("homework.unknown") if "set" in visit.params and not self._shown else ""
        self._shelves = [] if self._shown else self._offer()
        self._items = {name: item for _, _, items in self._shelves for name, item in items.items()}
        wanted = [visit.params.get("lesson", ""), f"draft-{visit.params.get('draft')}"]
        self._typed = {"title": "", "note": "", "site": self._site}
        if model := self._saved.get(visit.params.get("like", "")):
            wanted = [self._name_of(model.assignment, part) for part in model.assignment.parts]
            self._typed |= {"title": model.assignment.title, "note": model.assignment.note}
        # In the order in which they were ticked, which is the order for the student.
        self._chosen = [name for name in dict.fromkeys(wanted) if name in self._items]
        self._open = {shelf for shelf, _, items in self._shelves if set(items) & set(self._chosen)}

    def _name_of(self, assignment: limits.Assignment, part: Part) -> str:
        """What to tick for a part of an earlier homework. A draft may have been edited since."""
        if part.source and (lesson := assignment.lesson_of(part)):
            title = part_title(self._t, lesson)
            return next((name for name, one in self._items.items() if one.source and one.title == title), "")
        return "-".join(part.name.split("-")[:2]) if is_puzzle_set(part.name) else part.name

    def _offer(self) -> list[tuple[str, str, dict[str, Item]]]:
        t, drafts = self._t, {}
        for draft in stored_drafts(self._visit.stored):
            if lesson := read_lesson(draft.source, "lesson.toml")[0]:
                drafts[f"draft-{draft.id}"] = Item(part_title(t, lesson), lesson, draft.source)
        offer = [("drafts", str(t("homework.drafts")), drafts)] if drafts else []
        offer += [
            (name, heading, {one.id: Item(part_title(t, one), one) for one in lessons})
            for name, heading, lessons in shelves(t, library())
        ]
        # With no network, a browser may not have the trainer's files yet.
        with suppress(OSError):
            sets = {f"train-{level}": draw_set(level, Random()) for level in LEVELS}
            items = {name: Item(part_title(t, one), one) for name, one in sets.items()}
            offer.append(("trainer", t("homework.puzzles.shelf"), items))
        return offer

    def handle(self, act: Act) -> None:
        self._refusal, self._download = "", None
        self._typed |= {name: act.fields[name] for name in self._typed if name in act.fields}
        if act.name == "site":
            self._use_site(self._typed["site"])
        elif act.name == "file" and self._shown:
            assignment = self._shown.assignment
            link = links.student_link(self._visit, assignment, self._site, whole=True)
            page = render("homework/link-file.html", self._t, assignment=assignment, link=link)
            self._download = Download("homework.html", "text/html", str(page))
        elif act.name in ("choose", "create") and not self._shown:
            ticked = [name for name in self._items if act.fields.get(_PICK + name)]
            self._chosen = list(dict.fromkeys([name for name in self._chosen if name in ticked] + ticked))
            if act.name == "create":
                self._create()

    def _use_site(self, typed: str) -> None:
        site = links.clean_site(typed) if typed.strip() else ""
        if site is None:
            self._refusal = self._t("homework.site.bad")
        else:
            self._site, self._store[links.SITE_KEY] = site, links.write_site(site)

    def _create(self) -> None:
        t, items = self._t, [self._items[name] for name in self._chosen]
        parts = list(filter(None, map(_part, items)))
        if not items:
            self._refusal = t("homework.choose-something")
        elif broken := [item for item in items if not _part(item)]:
            self._refusal = t(
                f"homework.{'unplayable' if broken[0].source else 'not-fetched'}", title=broken[0].title
            )
        elif not limits.is_within_limits(parts):
            self._refusal = t("homework.too-much", parts=limits.MAX_PARTS, questions=limits.MAX_QUESTIONS)
        else:
            title = clean_name(self._typed["title"]) or clean_name(items[0].title)
            assignment = new_assignment(title, clean_name(self._typed["note"]), parts)
            if len(short_link(assignment)) + _ROOM_FOR_ADDRESS > LONGEST_IN_MESSAGE:
                shorter = (_part(item, t.lang) or part for item, part in zip(items, parts, strict=True))
                assignment = assignment._replace(parts=tuple(shorter))
            if len(pack_assignment(assignment)) > limits.MAX_LINK or not limits.is_within_budget(
                assignment.parts
            ):
                self._refusal = t("homework.too-long")
                return
            self._shown = Homework(assignment, int(time.time()))
            self._store[self._shown.key] = write_homework(self._shown)

    def render(self) -> Page:
        t, shown = self._t, self._shown
        return Page(
            t("homework.title"),
            self._sharing(shown) if shown else self._picker(),
            ("homework",),
            address={"set": shown.assignment.id} if shown else None,
            store=dict(self._store),
            announce=self._refusal,
            download=self._download,
            description=t("homework.lead"),
        )

    def _picker(self) -> Markup:
        chosen = {name: (self._items[name], _part(self._items[name])) for name in self._chosen}
        return render(
            "homework/picker.html",
            self._t,
            shelves=self._shelves,
            opened=self._open or {self._shelves[0][0]},
            chosen=chosen,
            questions=sum(part.questions for _, part in chosen.values() if part),
            typed=self._typed,
            limits=limits,
            refusal=self._refusal,
        )

    def _sharing(self, homework: Homework) -> Markup:
        t, assignment = self._t, homework.assignment
        link = links.student_link(self._visit, assignment, self._site)
        whole = links.student_link(self._visit, assignment, self._site, whole=True)
        lessons = ((part, assignment.lesson_of(part)) for part in assignment.parts)
        return render(
            "homework/sharing.html",
            t,
            assignment=assignment,
            parts=[(part, part_title(t, lesson) if lesson else part.name) for part, lesson in lessons],
            link=link,
            shortened=link != whole,
            too_long=len(link) > LONGEST_IN_MESSAGE,
            reach=reach_of(link),
            qr=qr_code_if_scannable(link),
            typed=self._typed,
            refusal=self._refusal,
        )


def _part(item: Item, lang: str | None = None) -> Part | None:
    """None for a draft that the engine cannot play yet, or puzzles that cannot be fetched."""
    try:
        if not item.source:
            return part_for(item.lesson)
        playable_lesson(item.source)
        source = for_sharing(item.source, lang, to_students=True)
        return part_for(playable_lesson(source), source)
    except (Unplayable, OSError):
        return None
