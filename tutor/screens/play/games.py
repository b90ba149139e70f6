"""Each game's table."""

from typing import Any

from tutor.screens.play.lansquenet_table import LansquenetTable
from tutor.screens.play.paston_table import PastonTable
from tutor.screens.play.table import TableScreen

TABLE_SCREENS: dict[str, type[TableScreen[Any]]] = {"lansquenet": LansquenetTable, "paston": PastonTable}
