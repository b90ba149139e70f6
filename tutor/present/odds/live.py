"""The live odds panels that stand beside a game."""

from tutor.present.charts import CHART_ASSETS
from tutor.present.odds.lansquenet_live import lansquenet_panel
from tutor.present.odds.paston_live import OddsPanel, paston_panel

PANEL_ASSETS = (*CHART_ASSETS, "odds")

__all__ = ["PANEL_ASSETS", "OddsPanel", "lansquenet_panel", "paston_panel"]
