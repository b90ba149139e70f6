"""Axes whose ticks we write ourselves, since Plotly knows only Latin digits."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from tutor.present.charts.series import Number
from tutor.present.language import Translator

_TICKS = 5
_MARGIN = 0.04


class Axis(NamedTuple):
    """`spec` formats a value, as in `t.value`. Without `span`, the axis fits the data."""

    title: str = ""
    spec: str = ""
    span: tuple[float, float] | None = None
    log: bool = False


def axis_layout(t: Translator, axis: Axis, values: Sequence[Number], room: float = 0) -> dict[str, Any]:
    """Plotly's settings for an axis that shows these values, with `room` to spare at each end."""
    low, high = axis.span or (float(min(values, default=0)), float(max(values, default=1)))
    if axis.log:
        ends = (math.log10(low), math.log10(high))
        powers = range(math.ceil(ends[0] - _MARGIN), math.floor(ends[1]) + 1)
        ticks: Sequence[float] = [10**power for power in powers]
        labels: list[str] = [t.value(tick) for tick in ticks]
    else:
        if low == high:
            low, high = (low, high + 1) if low == 0 else (low - 1, high + 1)
        ends = (low - room, high + room)
        step = _tick_step(high - low)
        if not axis.span and all(isinstance(value, int) for value in values):
            step = max(step, 1)
        steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
        ticks = [round(count * step, 12) for count in steps]
        labels = [_tick_label(t, tick, step, percent=axis.spec.endswith("%")) for tick in ticks]
    spare = _MARGIN * (ends[1] - ends[0])
    return {
        "type": "log" if axis.log else "linear",
        "range": [ends[0] - spare, ends[1] + spare],
        "tickvals": ticks,
        "ticktext": labels,
        "tickangle": 0,
        "ticklabelstandoff": 3,
        "fixedrange": True,
        "automargin": True,
        "gridcolor": "var(--line)",
        "zerolinecolor": "var(--muted)",
    }


def _tick_step(width: float) -> float:
    power = 10.0 ** math.floor(math.log10(width / _TICKS))
    return next(step for step in (power, 2 * power, 5 * power, 10 * power) if width / step <= _TICKS + 1)


def _tick_label(t: Translator, tick: float, step: float, *, percent: bool) -> str:
    decimals = max(0, -math.floor(math.log10(step * (100 if percent else 1)) + 1e-9))
    if percent:
        return t.value(tick, f".{decimals}%")
    return t.value(tick, f".{decimals}f") if decimals else t.value(round(tick))
