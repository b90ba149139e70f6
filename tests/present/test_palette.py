"""Any ink may land on any ground, also in a state that no browser test happens to reach."""

import re
from itertools import product

import pytest

from tutor.present.html import ASSETS

INKS = ("ink", "muted", "accent", "good", "bad", "red-suit")
GROUNDS = ("paper", "surface", "surface-2", "gold-tint", "gold-wash", "good-tint", "bad-tint")
WCAG_AA = 4.5


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour)]
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", [0, 1], ids=["light", "dark"])
def test_every_ink_can_be_read_on_every_ground(scheme):
    blocks = re.findall(r":root \{(.*?)\}", (ASSETS / "css/base.css").read_text(encoding="utf-8"), re.DOTALL)
    colours = dict(re.findall(r"--([\w-]+): #(\w{6});", blocks[scheme]))
    pairs = product(INKS, GROUNDS)
    assert [(ink, ground) for ink, ground in pairs if contrast(colours[ink], colours[ground]) < WCAG_AA] == []
