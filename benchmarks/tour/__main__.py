"""Walks every screen by keyboard, and leaves a picture of each state in each mode.

It fails on a serious axe finding, a script error, sideways scrolling, a sign on the wrong side of its number,
or a focus that is lost, unmarked or hidden. Beside each Persian state it prints the Latin words on the page.
"""

import argparse
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from benchmarks.browser import launch
from benchmarks.server import Server
from benchmarks.tour.routes import ROUTES
from benchmarks.tour.tourist import MODES, OutOfReach, Tour


def walk(tour: Tour, name: str) -> None:
    """A route that breaks off is one fault, and the others still run."""
    try:
        ROUTES[name](tour)
    except (Error, OutOfReach) as error:
        tour.fault(f"{name} broke off: {error}")
        for number, context in enumerate(tour.browser.contexts):
            context.pages[0].screenshot(path=tour.folder / f"{name}-broke-off-{number}.png")
    for context in tour.browser.contexts:
        context.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures go")
    parser.add_argument("--lang", nargs="+", default=["fa", "en"], choices=["fa", "en"])
    parser.add_argument("--route", nargs="+", default=list(ROUTES), choices=list(ROUTES))
    parser.add_argument("--mode", nargs="+", default=list(MODES), choices=list(MODES))
    args = parser.parse_args()
    faults = 0
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for lang in args.lang:
            tour = Tour(browser, server.url, lang, args.folder / lang, [MODES[name] for name in args.mode])
            for name in args.route:
                walk(tour, name)
            counts = f"{len(tour.states)} states in {len(tour.modes)} modes, {tour.keys} keys"
            print(f"{lang}: {counts}, {len(tour.faults)} faults")
            faults += len(tour.faults)
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
