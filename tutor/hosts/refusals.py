"""A screen shows a refusal until its next act. On a slow line that act may be on its way already."""

import re

from markupsafe import Markup

# A bad notice that is an alert, as `parts.refusal` draws one, and its link to the rule.
_REFUSAL = re.compile(r'<p\b[^>]* class="notice bad"[^>]* role="alert"[^>]*>(.*?)</p>', re.DOTALL)
_LINK = re.compile(r"<a\b.*?</a>", re.DOTALL)


def refusals_in(html: str) -> list[str]:
    return [Markup(_LINK.sub("", text)).striptags() for text in _REFUSAL.findall(html) if text]


def is_live(html: str, act: str) -> bool:
    """Whether fields send this act by themselves. What was wrong in them is mended by typing on."""
    name = re.escape(f'data-do="{act}"')
    return bool(re.search(rf"{name}[^>]*\sdata-on=|\sdata-on=[^>]*{name}", html))
