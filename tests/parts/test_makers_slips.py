"""Slips in the board file of an OLED and a knob."""

import pytest

from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import BOARDS


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("sda = 21", "sda = 21\naddress = 0x78", "Remove it: the game finds an OLED"),
        ("a = 25", "CLK = 25", "CLK is 'a'"),
        ("a = 25", "a = 12", "'encoder.a' cannot be pin 12"),
        ("scl = 22", "scl = 12", "'panel.scl' cannot be pin 12"),
    ],
)
def test_a_slip_is_refused_with_its_cure(tmp_path, right, wrong, message):
    mine = tmp_path / "mine.toml"
    mine.write_text((BOARDS / "oled-knob.toml").read_text().replace(right, wrong))
    with pytest.raises(ToolError, match=message):
        load_board(str(mine))
