"""An address that is handed to others: who can open it, and whether it fits a message or a QR code."""

import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

from markupsafe import Markup

# Telegram, Eitaa and Bale cut a message at about 4,096 characters.
LONGEST_IN_MESSAGE = 4000
# A denser code cannot be scanned from a projector, or by an old phone.
_LONGEST_IN_QR = 1200


def reach_of(link: str) -> str:
    """Who can open it: this `computer`, its `network`, or the `world`."""
    host = urlsplit(link).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "computer" if host.rpartition(".")[2] == "localhost" else "world"
    return "computer" if address.is_loopback else "network" if address.is_private else "world"


@lru_cache(maxsize=32)
def qr_code(address: str) -> Markup:
    # Imported late, so that a page starts without it in a browser.
    import segno

    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None, lineclass=None))


def qr_code_if_scannable(link: str) -> Markup | None:
    return qr_code(link) if len(link.encode()) <= _LONGEST_IN_QR else None
