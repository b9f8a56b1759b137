"""The parts table, and the board files that it allows."""

import re

import pytest

from wordchip.parts import INPUT, PANEL, PARTS, parts_of
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.boards.tables import BoardFile
from wordchip_tools.device.code.files import plan_for
from wordchip_tools.device.code.program import Program
from wordchip_tools.device.code.syntax import walk
from wordchip_tools.errors import ToolError
from wordchip_tools.onboard.boards import find

TOUCH = '[touch]\nmodel = "xpt2046"\nsck = 14\nmosi = 13\nmiso = 12\ncs = 15\n'
BUTTONS = "[buttons]\nleft = 32\nright = 33"


def test_every_table_of_a_file_has_a_row_and_every_row_its_model():
    assert {part.table for part in PARTS} == set(BoardFile.__struct_fields__) - {"chip"}
    for part in PARTS:
        if part.role == PANEL:
            assert find(find(part.model).glass, "simulator")
        elif part.role == INPUT:
            assert find(find(part.model).hand, "simulator")
            assert find(find(part.model).window, "simulator")


def test_a_t_display_gets_no_trace_of_other_parts():
    hardware = load_board("ttgo-t-display").hardware
    program = Program(plan_for(hardware))
    others = r"mono\.|oled|knob|encoder|buzzer|sound|parallel|strobe|watching|no_input|touch"
    assert [
        name for name in [*program.modules.read, *program.native] if re.search(others, name)
    ] == []
    texts = [getattr(node, "value", None) for node in walk(*program.modules["wordchip.parts"].body)]
    assert not {"encoder", "buzzer", "ssd1306", "data"} & {t for t in texts if isinstance(t, str)}
    assert len({part.role for part in parts_of(hardware)}) == len(parts_of(hardware))


@pytest.mark.parametrize(
    ("board", "old", "new", "message"),
    [
        ("oled", "sda = 21", "", "'panel.sda' is missing"),
        ("oled", "sda = 21", "sda = 34", "'panel.sda' must be an output pin"),
        ("oled", "sda = 21", "sda = 21\nheight = 32", "'panel.height' must be 64 for an OLED"),
        ("oled", "sda = 21", "sda = 21\nrotation = 1", "'panel.rotation' must be 0 or 2"),
        ("oled", "sda = 21", "sda = 21\ndc = 4", "'panel.dc' is no key of an OLED on I2C"),
        ("oled", 'controller = "ssd1306"', "", 'For an OLED, set controller to "ssd1306"'),
        ("oled", BUTTONS, TOUCH, "'touch' needs a colour panel"),
        ("oled", "right = 33", "right = 33\nback = 22", "'buttons.back' uses pin 22"),
        ("oled-knob", "[encoder]", BUTTONS + "\n[encoder]", "'encoder' cannot stand beside"),
        ("oled-knob", "b = 26", "b = 25", "'encoder.b' uses pin 25, which is already encoder.a"),
        ("t-display-s3", "39, ", "", "'panel.data' must be 8 pins"),
        ("t-display-s3", "39, ", "1, ", "either all below 32 or all from 32 up"),
        ("t-display-s3", '"esp32s3"', '"esp32s2"', "'panel.data' needs an esp32s3"),
        ("t-display-s3", "write = 8", "sck = 8", "'panel.sck' is no key of a panel on an 8-bit"),
        ("cyd", "sck = 25", "sck = 14", "'touch.mosi' must be 13, since the touch panel shares"),
        ("cyd", "pin = 26", "pin = 35", "'buzzer.pin' must be an output pin"),
        ("esp32", '"esp32"', '"esp32"\n[buzzer]\npin = 4', "'panel' is missing"),
    ],
)
def test_a_wrong_file_is_refused_with_its_key(changed, board, old, new, message):
    with pytest.raises(ToolError, match=re.escape(message)):
        load_board(changed(board, old, new))
