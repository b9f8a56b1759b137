"""The real driver against the panel model, and the model against a driver that is wrong."""

import struct

import pytest

from wordchip.assembly import open_device
from wordchip.hardware import panel_waking as driver
from wordchip.hardware.device import BRIGHT
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.onboard.chip import BYTES, Chip, HardwareFault
from wordchip_tools.simulator.panel import Panel
from wordchip_tools.simulator.rig import ChipClock

BOARD = load_board("ttgo-t-display").hardware
RED, BLUE = b"\xf8\x00", b"\x00\x1f"


def show_red(glass=None, believed=None, sent=None):
    """Fills a panel that is wired as `glass`, through a driver that takes it for `believed`."""
    board = BOARD | {"panel": BOARD["panel"] | (glass or {})}
    panel = Panel(board["panel"])

    def wire(kind, number, data):
        if kind == BYTES and sent is not None:
            sent.append(bytes(data))
        panel(kind, number, data)

    chip = Chip(board, wire)
    device = open_device(
        board | {"panel": board["panel"] | (believed or {})}, ChipClock(chip), chip, chip
    )
    device.finish_start()
    device.panel.blit_buffer(RED * device.width * device.height, 0, 0, device.width, device.height)
    device.set_light(BRIGHT)
    return device, panel


def test_the_t_displays_bytes():
    sent = []
    _, panel = show_red(sent=sent)
    window = [b"\x2a", struct.pack(">HH", 52, 186), b"\x2b", struct.pack(">HH", 40, 279), b"\x2c"]
    assert sent[-6:-1] == window
    assert b"\x21" in sent
    assert panel.picture().getcolors() == [(135 * 240, (255, 0, 0))]


@pytest.mark.parametrize(
    ("rotation", "size", "offsets"),
    [
        (0, (135, 240), (52, 40)),
        (1, (240, 135), (40, 53)),
        (2, (135, 240), (53, 40)),
        (3, (240, 135), (40, 52)),
    ],
)
def test_each_rotation_reaches_the_same_glass_upright(rotation, size, offsets):
    keys = ("rotation", "width", "height", "column_offset", "row_offset")
    device, panel = show_red(dict(zip(keys, (rotation, *size, *offsets), strict=True)))
    device.panel.blit_buffer(BLUE, 3, 1, 1, 1)
    assert panel.picture().getpixel((3, 1)) == (0, 0, 255)
    assert (panel._memory[40:280, 52:187] >= 0).all()


@pytest.mark.parametrize(
    ("believed", "fault"),
    [
        ({"column_offset": 53}, "off the glass"),
        ({"height": 239}, "never drawn"),
        ({"rotation": 2}, "rotated"),
        ({"invert": False}, "inverted"),
        ({"bgr": True}, "red and blue"),
        ({"mosi": 21}, "not listening"),
        ({"reset": None}, "not listening"),
        ({"baudrate": 40_000_000}, "26.67"),
    ],
)
def test_wrong_wiring_is_caught(believed, fault):
    with pytest.raises(HardwareFault, match=fault):
        show_red(believed=believed)


@pytest.mark.parametrize(
    ("name", "value", "fault"),
    [
        ("_RGB565", b"\x66", "pixel format"),
        ("_SLEEP_OUT", b"\0", "asleep"),
        ("_DISPLAY_ON", b"\0", "off"),
    ],
)
def test_a_wrong_start_up_is_caught(monkeypatch, name, value, fault):
    monkeypatch.setattr(driver, name, value)
    with pytest.raises(HardwareFault, match=fault):
        show_red()


def test_a_driver_that_does_not_wait_is_caught(monkeypatch):
    monkeypatch.setattr(ChipClock, "pause", lambda clock, milliseconds: None)
    with pytest.raises(HardwareFault, match="within 5 ms"):
        show_red()


def test_too_many_or_too_few_pixels_are_caught():
    with pytest.raises(HardwareFault, match="more than"):
        show_red()[0].panel.blit_buffer(RED * 2, 0, 0, 1, 1)
    device, _ = show_red()
    device.panel.blit_buffer(RED, 0, 0, 2, 1)
    with pytest.raises(HardwareFault, match="short of data"):
        device.panel.blit_buffer(RED, 0, 0, 1, 1)
