"""The site's pages. The menu, routes, links, stored keys and static file names all follow from this list."""

from typing import NamedTuple

from tutor.engine import GAMES

# Wherever the site offers both games, Paston comes first.
LISTED_GAMES = tuple(sorted(GAMES, key=lambda game: game != "paston"))


class PageInfo(NamedTuple):
    # What opens it, as `module:name` inside tutor.screens; imported on first use.
    screen: str
    # The keys of the browser's storage that it opens with. One that ends in `*` is a prefix.
    keys: tuple[str, ...] = ()
    # False if the page makes no sense until the browser has said what it has stored.
    whole: bool = True
    # The parameters that choose its file in the static site; None if it has no written pages.
    static: tuple[str, ...] | None = None
    # It runs in the browser host too. With no `static`, the static site has it as `<name>.html`.
    browser: bool = False

    @property
    def only_running(self) -> bool:
        """Without a server, it is nothing until Python runs in the browser."""
        return self.browser and self.static is None


HOME = "home"
PAGES = {
    HOME: PageInfo("home:HomeScreen", static=(), browser=True),
    "learn": PageInfo(
        "learn:LearnScreen", static=("lesson", "puzzle", "drill", "seed", "game"), browser=True
    ),
    "examples": PageInfo("learn:ExamplesScreen", static=("example", "game"), browser=True),
    "play": PageInfo("play.screen:open_screen", keys=("play.*",), whole=False, browser=True),
    "table": PageInfo("tables.hub:HubScreen", keys=("tables.seat",)),
    "train": PageInfo("train.screen:TrainScreen", keys=("train.*",), whole=False, browser=True),
    "odds": PageInfo("odds:OddsScreen", static=("game", "topic"), browser=True),
    "rules": PageInfo("rules:open_screen", static=("rule", "game", "sheet", "view", "ask"), browser=True),
    "score": PageInfo("score.screen:ScoreScreen", keys=("card-tutor.score*",), whole=False, browser=True),
    "classroom": PageInfo("classroom:ClassroomScreen", keys=("classroom.teacher",), static=("plan", "view")),
    "homework": PageInfo(
        "homework.setting:HomeworkScreen",
        keys=("homework.set.*", "homework.site", "studio.*"),
        whole=False,
        browser=True,
    ),
    "marks": PageInfo(
        "homework.marks:MarksScreen",
        keys=("homework.set.*", "homework.class.*", "classroom.teacher"),
        whole=False,
        browser=True,
    ),
    "assignment": PageInfo("assignment:AssignmentScreen", static=(), browser=True),
    "assignment-own": PageInfo("assignment:AssignmentScreen", whole=False, browser=True),
    "studio": PageInfo("studio.screen:StudioScreen", keys=("studio.*", "play.*"), whole=False, browser=True),
    "backup": PageInfo(
        "backup.screen:BackupScreen",
        keys=(
            "progress.*",
            "play.*",
            "card-tutor.score*",
            "classroom.*",
            "tables.*",
            "homework.*",
            "train.*",
            "studio.*",
        ),
        whole=False,
        browser=True,
    ),
}

# Where a newcomer starts each game, in the home page's order.
FIRST_LESSONS = {"paston": "paston-quick-start", "lansquenet": "lansquenet-first-coup"}

# The pages that the menu offers, in groups. A group goes by its own name and opens on its first page.
MENU = {
    "learn": ("learn", "examples", "train"),
    "play": ("play", "table", "score"),
    "look-up": ("rules", "odds"),
    "teach": ("classroom", "studio", "homework", "marks"),
}
