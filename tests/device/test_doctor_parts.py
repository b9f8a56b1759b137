"""The doctor's test card and its trial of the controls, on simulated boards that have faults."""

import re
import sys
from types import SimpleNamespace

import pytest

from device.simulated_owner import Owner
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.resources import BOARDS, ONBOARD
from wordchip_tools.simulator.handheld import SCREEN_BOARDS

T_DISPLAY = "ttgo-t-display"


def corrections_in(report):
    tables = re.findall(r"\[(\w+)\]((?:\n +\w+ = .*)+)", report)
    return {table: dict(re.findall(r"(\w+) = (.*)", lines)) for table, lines in tables}


def corrected(name, corrections, tmp_path):
    """The board's file, as its owner would edit it."""
    parts = re.split(r"^(?=\[)", (BOARDS / f"{name}.toml").read_text("utf-8"), flags=re.MULTILINE)
    for at, part in enumerate(parts):
        for key, value in corrections.get(part[1:].partition("]")[0], {}).items():
            parts[at] = re.sub(f"(?m)^{key} = .*", "", parts[at]) + f"\n{key} = {value}\n"
    (tmp_path / "mine.toml").write_text("".join(parts), "utf-8")
    return load_board(str(tmp_path / "mine.toml")).hardware


@pytest.mark.parametrize("name", SCREEN_BOARDS)
def test_a_sound_board_needs_nothing(monkeypatch, name):
    hardware = load_board(name).hardware
    report = Owner(monkeypatch, hardware).examine()
    assert report.endswith("No fault was found."), report
    assert "could not be read" not in report
    controls = {"buttons": 2, "encoder": 2, "keyboard": 1, "touch": 2, "buzzer": 1}
    assert report.count(" work") == sum(controls.get(table, 0) for table in hardware)


@pytest.mark.parametrize(
    ("name", "truth", "keys"),
    [
        (T_DISPLAY, {"panel": {"invert": False, "bgr": True}}, "bgr invert"),
        (T_DISPLAY, {"panel": {"rotation": 2, "column_offset": 53}}, "column_offset rotation"),
        (T_DISPLAY, {"panel": {"column_offset": 53}}, "column_offset"),
        (T_DISPLAY, {"panel": {"controller": "ili9341"}}, "controller invert"),
        (T_DISPLAY, {"buttons": {"left": 35, "right": 0}}, "left right"),
        ("t-display-s3", {"panel": {"bgr": True}}, "bgr"),
        (
            "cyd",
            {"touch": {"calibration": [1, 400, 3700, 3800, 250]}},
            "bottom left right swap_axes top",
        ),
        ("oled-knob", {"encoder": {"edges": 2}}, "edges"),
        ("oled-knob", {"encoder": {"a": 26, "b": 25, "counter": False}}, "a b"),
    ],
)
def test_the_corrections_leave_no_fault(monkeypatch, tmp_path, name, truth, keys):
    hardware = load_board(name).hardware
    report = Owner(monkeypatch, hardware, truth).examine()
    ((table, corrections),) = corrections_in(report).items()
    assert " ".join(corrections) == keys, report
    truth = {table: hardware[table] | truth[table]}
    mended = corrected(name, corrections_in(report), tmp_path)
    assert Owner(monkeypatch, mended, truth).examine().endswith("No fault was found.")


@pytest.mark.parametrize(
    ("name", "truth", "broken", "advice"),
    [
        (T_DISPLAY, {"panel": {"backlight": 21}}, "", "its backlight (backlight on GPIO 4)"),
        (T_DISPLAY, {}, "Press the left button", "the left button joins GPIO 0 to GND"),
        ("oled", {"panel": {"sda": 22, "scl": 21}}, "", "SDA is on GPIO 21 and SCL on GPIO 22"),
        ("oled-knob", {}, "Turn the knob 4 clicks clockwise", "CLK is on GPIO 25"),
        ("cyd", {}, "Tap the cross at the top left", "interrupt on GPIO 36"),
        ("cyd", {"buzzer": {"pin": 27}}, "", "a speaker must be on GPIO 26"),
        ("cardputer", {}, "q", "NOT SEEN: q\n"),
    ],
)
def test_a_wiring_fault_is_traced_to_its_pins(monkeypatch, name, truth, broken, advice):
    owner = Owner(monkeypatch, load_board(name).hardware, truth)
    owner.broken.add(broken)
    report = owner.examine()
    assert advice in report
    assert corrections_in(report) == {}


def test_a_third_button_is_tried_and_one_that_is_stuck_hides_no_other(monkeypatch, tmp_path):
    owner = Owner(monkeypatch, corrected(T_DISPLAY, {"buttons": {"back": 27}}, tmp_path))
    owner.chip.levels[0] = 0
    report = owner.examine()
    assert re.search(
        r"left button +READS AS PRESSED.*\n.*right button +works\n.*third button +works", report
    )


def test_the_id_of_an_st7789_is_read_on_its_own_line(monkeypatch):
    owner = Owner(monkeypatch, load_board("cyd").hardware, {"panel": {"controller": "st7789"}})
    assert "85 85 52: an ST7789" in owner.examine()


@pytest.mark.parametrize("name", [T_DISPLAY, "t-display-s3"])
def test_the_id_of_an_st7789_is_read_on_the_lines_that_it_listens_on(monkeypatch, name):
    """By the datasheet: it takes bits as the clock rises, and after a dummy gives its own."""
    wiring = load_board(name).hardware["panel"]
    lines = wiring.get("data") or [wiring["mosi"]]
    bits = [int(bit) for bit in f"{0x858552:024b}"]
    answers = [[byte >> bit & 1 for bit in range(8)] for byte in b"\0\x85\x85\x52"]
    answers = iter(answers if "data" in wiring else [[bit] for bit in [0, *bits]])
    levels, outputs, heard = {}, set(), []

    class Pin:
        IN, OUT, PULL_UP = range(3)

        def __init__(self, number, mode, value):
            self.number, levels[number] = number, value
            outputs.add(number)

        def init(self, mode, pull):
            outputs.remove(self.number)

        def value(self, level=None):
            if level is None:
                return levels[self.number]
            change, levels[self.number] = (self.number, level - levels[self.number]), level
            if levels[wiring["cs"]]:
                return None
            if len(heard) < 8 and change == (wiring.get("write") or wiring["sck"], 1):
                assert not levels[wiring["dc"]]
                heard.extend(levels[line] for line in reversed(lines))
            elif len(heard) == 8 and change == (wiring.get("read") or wiring["sck"], -1):
                assert heard == [0, 0, 0, 0, 0, 1, 0, 0]
                assert outputs.isdisjoint(lines)
                levels.update(zip(lines, next(answers), strict=True))
            return None

    names = {}
    monkeypatch.setitem(sys.modules, "machine", SimpleNamespace(Pin=Pin))
    exec((ONBOARD / "doctor_agent.py").read_text("utf-8"), names)
    names["time"] = SimpleNamespace(sleep_ms=int)
    assert names["panel_id"](wiring, None) == [0x85, 0x85, 0x52]
