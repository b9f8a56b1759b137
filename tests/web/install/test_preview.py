"""The live preview: the real firmware, worked by each board's own input."""

import pytest


@pytest.fixture
def page_folder():
    return "install/"


def touch(page):
    screen = page.locator("#screen")
    box = screen.bounding_box()
    screen.click(position={"x": 0.85 * box["width"], "y": 0.95 * box["height"]}, delay=100)


MOVES = {
    "ttgo-t-display": lambda page: page.get_by_role("button", name="Right").click(delay=100),
    "cyd": touch,
    "cardputer": lambda page: page.locator("#screen").press("Enter"),
    "oled-knob": lambda page: page.get_by_role("button", name="Press").click(delay=100),
    "t-display-s3": lambda page: page.locator("#screen").press("ArrowRight", delay=100),
}
PICTURE = "document.getElementById('screen').toDataURL()"
IS_DRAWN = f"{PICTURE}.length > 1000"


@pytest.mark.parametrize("board", MOVES)
def test_a_move_closes_how_to_play(installer, board):
    page = installer.page
    installer.choose("en", board=board)
    page.wait_for_function(IS_DRAWN)
    before = page.evaluate(PICTURE)
    MOVES[board](page)
    page.wait_for_function(f"(before) => {PICTURE} !== before", arg=before)
