"""Finding and reading the gettext catalogues. A key's first part names its catalogue."""

import os
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from tutor.bundled import bundled_folder

FALLBACK_LANGUAGE = "en"


def locales_folder() -> Path:
    return Path(os.environ.get("CARD_TUTOR_LOCALES") or bundled_folder("locales"))


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in locales_folder().glob("*/LC_MESSAGES")))


@cache
def domains() -> frozenset[str]:
    return frozenset(path.stem for path in (locales_folder() / FALLBACK_LANGUAGE).glob("LC_MESSAGES/*.po"))


@cache
def read_catalogue(lang: str, domain: str) -> dict[str, str]:
    path = locales_folder() / lang / "LC_MESSAGES" / f"{domain}.po"
    if not path.is_file():
        return {}
    with path.open("rb") as file:
        catalogue = read_po(file, charset="utf-8", abort_invalid=True)
    return {str(message.id): str(message.string) for message in catalogue if message.id and message.string}


def find_message(lang: str, key: str) -> str | None:
    domain = key.partition(".")[0]
    if domain not in domains():
        return None
    return read_catalogue(lang, domain).get(key) or read_catalogue(FALLBACK_LANGUAGE, domain).get(key)
