"""The address that students are given."""

from urllib.parse import urljoin, urlsplit

from tutor.classroom.homework.assignment import Assignment, pack_assignment, short_link
from tutor.entries import read_entry, write_entry
from tutor.present.language import languages
from tutor.screens.screen import Visit

SITE_KEY = "homework.site"
_LONGEST_SITE = 300


def student_link(visit: Visit, assignment: Assignment, site: str = "", *, whole: bool = False) -> str:
    """`site` is the address of any page of another copy of the site, for students who cannot reach ours."""
    page, lang = assignment.page, visit.t.lang
    if not site:
        address = visit.link(page)
    elif urlsplit(urljoin(site, ".")).path.rstrip("/").rpartition("/")[2] in languages():
        address = urljoin(site, f"../{lang}/{page}.html")
    elif urlsplit(site).path.endswith(".html"):
        address = urljoin(site, f"{lang}/{page}.html")
    else:
        address = urljoin(site, f"./{page}?lang={lang}")
    return f"{address}#hw={pack_assignment(assignment) if whole else short_link(assignment)}"


def clean_site(typed: str) -> str | None:
    """None unless it is a web address."""
    site = typed.strip().partition("#")[0]
    site = site if "://" in site else f"https://{site}"
    try:
        parts = urlsplit(site)
    except ValueError:
        return None
    usable = parts.scheme in ("http", "https") and parts.hostname and site.isprintable() and " " not in site
    return site if usable and len(site) <= _LONGEST_SITE else None


def write_site(site: str) -> str | None:
    return write_entry(1, {"address": site}) if site else None


def read_site(text: str) -> str:
    site = read_entry(1, text).get("address")
    return (isinstance(site, str) and clean_site(site)) or ""
