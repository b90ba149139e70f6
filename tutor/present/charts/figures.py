"""The house style as Plotly settings. Colours are CSS variables, which `<ct-chart>` looks up."""

import html
import json
from collections.abc import Sequence
from typing import Any

from tutor.present.charts.series import Number
from tutor.present.language import Translator

Trace = dict[str, Any]

_CLEAR = "rgba(0,0,0,0)"
_LAYOUT = {
    # An empty template keeps Plotly from copying its own, which costs more than the rest of a figure.
    "template": {},
    "showlegend": False,
    "dragmode": False,
    "hovermode": "closest",
    "paper_bgcolor": _CLEAR,
    "plot_bgcolor": _CLEAR,
    "font": {"color": "var(--ink)"},
    "hoverlabel": {
        "bgcolor": "var(--surface)",
        "bordercolor": "var(--muted)",
        "font": {"color": "var(--ink)"},
    },
}


def figure_json(traces: list[Trace], **layout: object) -> str:
    """A `go.Figure` in the house style, as `<ct-chart data-figure>` takes it."""
    # Imported here so that a page without a chart never loads Plotly.
    import plotly.graph_objects as go

    # Validation would be most of a chart's cost, so the tests do it instead.
    figure = go.Figure(data=traces, layout=_LAYOUT | layout, _validate=False)
    return json.dumps(figure.to_dict(), ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def plain(t: Translator, text: str) -> str:
    """Text for a tooltip. Plotly reads tags in its labels, and lays them out left to right."""
    isolate = "\u2067" if t.dir == "rtl" else "\u2066"
    return f"{isolate}{html.escape(text, quote=False)}\u2069"


def coordinates(values: Sequence[Number]) -> list[float]:
    """Nine digits place a point on any screen, and keep the page short."""
    return [float(f"{float(value):.9g}") for value in values]


def whiskers(values: Sequence[Number], low: Sequence[float], high: Sequence[float], colour: str) -> Trace:
    return {
        "type": "data",
        "array": coordinates([end - value for value, end in zip(values, high, strict=True)]),
        "arrayminus": coordinates([value - end for value, end in zip(values, low, strict=True)]),
        "color": colour,
        "thickness": 1.5,
        "width": 3,
    }
