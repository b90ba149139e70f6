"""The files with which a browser runs the screens. assets/js/browser/worker.js reads them."""

import hashlib
import json
from pathlib import Path

from tutor.entries import to_json
from tutor.hosts.browser.archive import COURSE_FOLDER, course_files, library_files, package_files
from tutor.present.export.zipping import zipped
from tutor.present.pages import PAGES
from tutor.present.site import Site

PYODIDE = Path(__file__).parent / "vendor"
# Zipped, since many hosts do not compress WebAssembly, or send it under the wrong type.
PROGRAM = "pyodide.zip"
STANDARD_LIBRARY = "python_stdlib.zip"
LOCK_FILE = "pyodide-lock.json"
RUNTIME = "runtime/"
_ASSETS = "tutor/present/"


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def runtime_files(site: Site, course: Path | None) -> dict[str, bytes]:
    """By their paths in the site, with the assets. The libraries are apart, so that an update spares them."""
    at_once, later = package_files()
    needed = {name: (PYODIDE / name).read_bytes() for name in (PROGRAM, STANDARD_LIBRARY)}
    needed |= {"libraries.zip": zipped(library_files()), "tutor.zip": zipped(at_once | course_files(course))}
    plan = {
        "files": {name: (fingerprint(content), len(content)) for name, content in needed.items()},
        "later": {
            name: (_address(name), fingerprint(content), len(content)) for name, content in later.items()
        },
        "lock": json.loads((PYODIDE / LOCK_FILE).read_bytes()),
        "pages": [name for name, about in PAGES.items() if about.browser],
        "settings": {"static": site.static, "live": site.live, "course": course and COURSE_FOLDER},
    }
    needed["runtime.json"] = to_json(plan).encode()
    needed |= {path.name: path.read_bytes() for path in PYODIDE.glob("*LICENSE*")}
    return {RUNTIME + name: content for name, content in needed.items()} | {
        _address(name): content for name, content in later.items()
    }


def _address(name: str) -> str:
    return name.removeprefix(_ASSETS) if name.startswith(f"{_ASSETS}assets/") else RUNTIME + name
