"""The home page, which holds no state."""

from tutor.present.home import HOME_ASSETS, home_body, home_description
from tutor.present.html import live_url
from tutor.screens.screen import Act, Page, Visit


class HomeScreen:
    def __init__(self, visit: Visit) -> None:
        self._t = visit.t

    def handle(self, act: Act) -> None:
        """The page has links only."""

    def render(self) -> Page:
        t = self._t
        return Page("", home_body(t, live_url(t)), HOME_ASSETS, description=home_description(t))
