import html
import json
import re

import plotly.graph_objects as go


def figures_in(markup):
    """Every figure on a page, once Plotly's own validation has accepted it."""
    figures = [json.loads(html.unescape(found)) for found in re.findall(r'data-figure="([^"]*)"', markup)]
    for figure in figures:
        go.Figure(figure)
    return figures


def values_in(markup):
    """The values beside the bars, in order."""
    return re.findall(r'class="chart-value"[^>]*>\s*<b>(.*?)</b>', markup)
