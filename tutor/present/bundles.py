"""A page's styles and scripts, joined into one file each: twenty requests cost more than their bytes."""

import hashlib
import re
from functools import lru_cache

from tutor.entries import to_json
from tutor.present.html import ASSETS, asset_files

# Every page has these.
CORE_SCRIPTS = ("js/site.js", "js/store.js", "js/taps.js")
# These scripts need all the others in their folder as soon as they run.
_WITH_PARTS = ("table", "lesson", "client", "assignment")
# Among the names of a page's second script, which need not repeat the core.
WITHOUT_CORE = "without-core"
_LIBRARIES = {"client": ("vendor/idiomorph.min.js",)}
# Comments that start their line, JSDoc's casts, and indentation: a quarter of what a page would fetch.
_FOR_READERS = re.compile(r"^ *(?://.*\n|/\*(?s:.*?)\*/\n?)|/\*\* @type .*?\*/ |^ +", re.MULTILINE)


def files(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The style sheets and the scripts, in order, as paths inside the assets folder."""
    core = () if WITHOUT_CORE in names else CORE_SCRIPTS
    scripts = [*core, *(path for name in names for path in _scripts(name))]
    return list(dict.fromkeys(asset_files(("base", *names))[0])), list(dict.fromkeys(scripts))


@lru_cache(maxsize=128)
def style(names: tuple[str, ...]) -> str:
    return "\n".join(map(_read, files(names)[0]))


@lru_cache(maxsize=128)
def script(names: tuple[str, ...]) -> str:
    styles, scripts = files(names)
    first, *rest = map(_read, scripts)
    return ";\n".join([first, f"CardTutor.bundled({to_json([*styles, *scripts])})", *rest])


@lru_cache(maxsize=128)
def addresses(names: tuple[str, ...]) -> tuple[str, str]:
    """Where the live site serves the style sheet and the script, inside its assets folder."""
    query = f"names={','.join(dict.fromkeys(names))}"
    return (
        f"css/joined.css?{query}&v={digest(style(names))}",
        f"js/joined.js?{query}&v={digest(script(names))}",
    )


@lru_cache(maxsize=128)
def bundle(names: tuple[str, ...]) -> dict[str, str]:
    """The style sheet and then the script, by their paths inside the static site's assets folder."""
    texts = {"css": style(names), "js": script(names)}
    return {f"{kind}/bundle-{digest(text)}.{kind}": text for kind, text in texts.items()}


def shortened(source: str) -> str:
    return _FOR_READERS.sub("", source)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _scripts(name: str) -> list[str]:
    parts = sorted((ASSETS / "js" / name).glob("*.js")) if name in _WITH_PARTS else []
    paths = [path.relative_to(ASSETS).as_posix() for path in parts]
    return [*_LIBRARIES.get(name, ()), *asset_files((name,))[1], *paths]


def _read(path: str) -> str:
    text = (ASSETS / path).read_text(encoding="utf-8")
    return text if path.startswith("vendor/") else shortened(text)
