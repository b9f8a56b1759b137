"""The Chromium on PATH, driven by Playwright, for tests, figures and pictures."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from wordchip_tools.errors import ToolError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

# The first has no windows to build, and so starts a page much sooner.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


class NoBrowser(ToolError):
    """There is no Chromium, or no Playwright to drive it."""


@contextmanager
def chromium() -> Iterator["Browser"]:
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        raise NoBrowser(f"This needs a browser on PATH, under one of: {', '.join(_NAMES)}.")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError as error:
        raise NoBrowser("This needs Playwright. Run `pip install playwright`.") from error
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as it:
        yield it
