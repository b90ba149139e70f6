# mypy: ignore-errors
"""Empty panels, until the coach and the live odds are in."""

from types import SimpleNamespace

try:
    from tutor.present.odds.live import PANEL_ASSETS, lansquenet_panel, paston_panel
except ImportError:
    PANEL_ASSETS = ()

    def lansquenet_panel(*_):
        return ""

    def paston_panel(*_):
        return SimpleNamespace(html="", pending=False)


try:
    from tutor.ui.coach import Coach
except ImportError:

    def Coach(_):
        panel = SimpleNamespace(body="", highlight=(), waiting=False, announce="")
        return SimpleNamespace(handle=lambda _: False, panel=lambda *_: panel)
