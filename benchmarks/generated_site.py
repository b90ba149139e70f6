"""A generated site to time, on loopback."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page

from benchmarks.static_host import static_host


@contextmanager
def generated_site(built: Path | None) -> Iterator[str]:
    """The address of that folder, or of a fresh build."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = built or Path(scratch, "site")
        if built is None:
            subprocess.run([sys.executable, "-m", "tutor", "build", folder], check=True, capture_output=True)
        with static_host(folder) as site:
            yield site


def wait_until_saved(page: Page) -> None:
    """The offline copy is fetched in the background, and would be timed too."""
    page.wait_for_function("window.CardTutor?.copy?.status?.state === 'saved'", polling=200)


def renderers_cpu() -> float:
    """The seconds that Chromium's tabs have used, with their workers."""
    seconds = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                seconds += sum(child.cpu_times()[:2])
    return seconds
