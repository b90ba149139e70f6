"""Draws the pictures beside shared links: one for each main language, and one for them all.

Run `python -m benchmarks.make_previews` when the home page's table or its words change. It needs Chromium.
"""

import tempfile
from pathlib import Path

from jinja2 import Template
from playwright.sync_api import sync_playwright

from benchmarks.browser import launch
from tutor.entries import to_json
from tutor.present import bundles
from tutor.present.catalogues import MAIN_LANGUAGES
from tutor.present.home import first_move
from tutor.present.html import ASSETS, icon
from tutor.present.language import translator

_PAGE = Path(__file__).with_name("preview.html")


def main() -> None:
    template = Template(_PAGE.read_text(encoding="utf-8"), autoescape=True)
    styles, script = bundles.files(("table",))[0], bundles.script(("table",))
    pictures = {f"preview-{lang}.jpg": (lang,) for lang in MAIN_LANGUAGES} | {"preview.jpg": MAIN_LANGUAGES}
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        # Half the size at twice the density gives 1200 by 630.
        page = browser.new_page(viewport={"width": 600, "height": 315}, device_scale_factor=2)
        for name, langs in pictures.items():
            voices, file = [translator(lang) for lang in langs], Path(scratch, f"{name}.html")
            scene = to_json(first_move(voices[0])["before"])
            parts = {"assets": ASSETS.as_uri(), "styles": styles, "script": script, "brand": icon("brand")}
            file.write_text(template.render(voices=voices, scene=scene, **parts), encoding="utf-8")
            page.goto(file.as_uri())
            page.wait_for_selector("[data-card]")
            page.evaluate("document.fonts.ready")
            page.screenshot(path=ASSETS / name, quality=72)


if __name__ == "__main__":
    main()
