import json
import typing
from pathlib import Path

import pytest

from wordchip_tools.device.boards.board_file import load_board, shipped_boards
from wordchip_tools.device.boards.pins import CHIP_PINS
from wordchip_tools.device.boards.tables import BoardFile
from wordchip_tools.simulator.handheld import SCREEN_BOARDS

SQUARE = Path(__file__).with_name("square.toml")


def test_the_shipped_boards():
    boards = {name: load_board(name) for name in shipped_boards()}
    assert {board.chip for board in boards.values()} == {
        *("esp32", "esp32s2", "esp32s3", "esp32c3", "esp32c6")
    }
    assert {name for name, board in boards.items() if board.has_screen} == set(SCREEN_BOARDS)
    buttons = boards["ttgo-t-display"].hardware["buttons"]
    assert buttons == {"left": 0, "right": 35, "pull_up": [0], "can_wake": True}


def test_every_chip_that_a_file_may_name_has_its_pins():
    assert set(typing.get_args(BoardFile.__annotations__["chip"])) == CHIP_PINS.keys()


def test_a_makers_file_needs_no_code(wordchip, tmp_path):
    wordchip("bundle", tmp_path, "--board", SQUARE)
    assert json.loads((tmp_path / "wordchip.json").read_text())["panel"]["sck"] == 12
    assert (tmp_path / "wordchip/font.bin").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"esp32s3"', '"esp8266"', "'chip' must be \"esp32\" or"),
        ("sck = 12", "", "'panel.sck' is missing. It must be an output pin"),
        ("sck = 12", "sck = 27", "'panel.sck' must be an output pin of the esp32s3 (0, 1, 2,"),
        ("sck = 12", 'sck = "12"', "'panel.sck' must be an output pin's GPIO number, not \"12\""),
        ("sck = 12", "sck = true", "'panel.sck' must be"),
        ("reset = 8", "reset = 8.5", "'panel.reset' must be an output pin"),
        ("left = 1", "left = 12", "'buttons.left' uses pin 12, which is already panel.sck"),
        ("backlight", "backlite", "'panel.backlite' is not a known key. The keys are driver,"),
        ("width = 240", "width = 241", "'panel.width' must be a whole number, 128 to 240"),
        ("= 240", "= 200", "'panel.height' or 'panel.width' must be 240 or more"),
        ("spi_mode = 3", "row_offset = 81", "'panel.row_offset' must be a whole number, 0 to 80"),
        ("spi_mode = 3", "baudrate = 40000000", "'panel.baudrate' must be a whole number, 1000000"),
        ("spi_mode = 3", "spi = 0", "'panel.spi' must be 1 or 2 on the esp32s3, not 0"),
        ("right = 2", "right = 2\n[battery]\nadc = 40", "'battery.adc' must be an analog pin"),
        ("[buttons]", "[buttons", "not valid TOML"),
    ],
)
def test_a_wrong_file_is_refused_with_its_key(wordchip, tmp_path, old, new, message):
    board = tmp_path / "mine.toml"
    board.write_text(SQUARE.read_text().replace(old, new))
    assert message in wordchip("bundle", tmp_path / "out", "--board", board, succeeds=False)
    assert not (tmp_path / "out").exists()
