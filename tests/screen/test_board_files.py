import json
from pathlib import Path

import pytest

from wordchip_tools.device.boards.board_file import load_board, shipped_boards

SQUARE = Path(__file__).with_name("square.toml")


def test_the_shipped_boards():
    boards = {name: load_board(name) for name in shipped_boards()}
    assert {board.chip for board in boards.values()} == {
        *("esp32", "esp32s2", "esp32s3", "esp32c3", "esp32c6")
    }
    assert [name for name, board in boards.items() if board.has_screen] == ["ttgo-t-display"]
    buttons = boards["ttgo-t-display"].hardware["buttons"]
    assert buttons == {"left": 0, "right": 35, "pull_up": [0], "can_wake": True}


def test_a_makers_file_needs_no_code(wordchip, tmp_path):
    wordchip("bundle", tmp_path, "--board", SQUARE)
    assert json.loads((tmp_path / "wordchip.json").read_text())["panel"]["sck"] == 12
    assert (tmp_path / "wordchip/screen/handheld.mpy").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"esp32s3"', '"esp8266"', "chip must be 'esp32' or"),
        ("sck = 12", "", "panel.sck is missing"),
        ("sck = 12", "sck = 27", "panel.sck must be an output pin of the esp32s3"),
        ("sck = 12", 'sck = "12"', "panel.sck must be"),
        ("sck = 12", "sck = true", "panel.sck must be"),
        ("left = 1", "left = 12", "buttons.left uses pin 12, which is already sck"),
        ("backlight", "backlite", "panel.backlite is not a known key"),
        ("width = 240", "width = 241", "panel.width must be a whole number, 128 to 240"),
        ("= 240", "= 200", "panel.height or width must be 240 or more"),
        ("spi_mode = 3", "row_offset = 81", "panel.row_offset must be a whole number, 0 to 80"),
        ("spi_mode = 3", "baudrate = 40000000", "panel.baudrate must be"),
        ("[buttons]\nleft = 1\nright = 2", "", "buttons is missing"),
        ("[buttons]", "[buttons", "not valid TOML"),
    ],
)
def test_a_wrong_file_is_refused_with_its_key(wordchip, tmp_path, old, new, message):
    board = tmp_path / "mine.toml"
    board.write_text(SQUARE.read_text().replace(old, new))
    assert message in wordchip("bundle", tmp_path / "out", "--board", board, succeeds=False)
    assert not (tmp_path / "out").exists()
