"""Plays the page as a person does, for tests, figures and pictures."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED
from wordchip_tools.site.build import site_files
from wordchip_tools.site.folder import write_site
from wordchip_tools.site.server import serving

if TYPE_CHECKING:
    from playwright.sync_api import Page

_MARKS = {"placed": PLACED, "elsewhere": ELSEWHERE, "absent": ABSENT}
_TILES = """() => [...document.querySelectorAll("#grid .row")].map((row) =>
    [...row.querySelectorAll("[data-letter]")].map(({ dataset }) => ({ ...dataset })))"""


@contextmanager
def served_site(packs: Sequence[Path]) -> Iterator[str]:
    """Yields its address."""
    with tempfile.TemporaryDirectory() as scratch:
        write_site(site_files(packs), Path(scratch))
        with serving(Path(scratch)) as address:
            yield address


class Visitor:
    def __init__(self, page: "Page", site: str) -> None:
        self.page = page
        self.site = site

    def open(self, query: str = "") -> "Visitor":
        self.page.goto(self.site + query)
        return self.wait()

    def wait(self) -> "Visitor":
        """Until the round is there."""
        self.page.wait_for_selector("[data-state]:not([data-state=loading])")
        return self

    def guess(self, *words: str) -> None:
        for word in words:
            self.page.keyboard.type(word + "\n")

    @property
    def state(self) -> str | None:
        return self.page.get_attribute("[data-state]", "data-state")

    @property
    def rows(self) -> list[str]:
        """Such as "ABOUT =----", and last what is typed, with no marks."""
        return [
            "".join(tile["letter"] for tile in row)
            + "".join([" " * ("mark" in row[0]), *(_MARKS.get(t.get("mark"), "") for t in row)])
            for row in self.page.evaluate(_TILES)
            if row
        ]
