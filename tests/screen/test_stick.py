"""The StickC Plus2: the pin that holds its power, and its clock chip."""

import pytest

from wordchip.hardware.clock_chip import KeptClock
from wordchip.parts import models_of
from wordchip.rules.dates import day_number
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.onboard.chip import HardwareFault
from wordchip_tools.onboard.clock_model import ClockModel
from wordchip_tools.onboard.fitted_chip import PoweredOff
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld

STICK = "m5stickc-plus2"
WIRING = load_board(STICK).hardware
HOLD = 4
AT_POWER_ON = (2000, 1, 1, 5, 0, 0, 0, 0)


@pytest.fixture
def rig():
    with fresh_handheld(Request(answer="shark", settings={"intro": "off"}), STICK) as rig:
        yield rig


def idle(rig, seconds):
    for _ in range(seconds):
        rig.chip.advance(1000)
        rig.app.step(b"")


def test_idle_on_battery_it_switches_off(rig):
    idle(rig, 170)
    assert rig.chip.latched == {HOLD}  # so a restart does not cut the power
    with pytest.raises(PoweredOff):
        idle(rig, 20)


def test_sleep_in_the_menu_switches_it_off(rig):
    with pytest.raises(PoweredOff):
        rig.choose("Sleep")


def test_under_usb_power_it_stays_on_and_a_press_takes_hold_again(rig):
    rig.chip.battery_millivolts = None
    idle(rig, 200)
    assert rig.chip.levels[HOLD] == 0
    assert rig.panel.brightness
    rig.press("l")
    assert rig.chip.levels[HOLD] == 1


def test_reading_the_battery_presses_no_button(rig):
    """Each reading makes a false edge on pin 39, the right button's."""
    draw = rig.handheld.page.draw
    rig.handheld.page.draw = lambda frame: (rig.chip.advance(500), draw(frame))  # as on a chip
    for _ in range(25):
        rig.handheld.redraw()
        rig.app.step(b"")
    assert rig.handheld.play.entry.letters == b""


def test_the_model_wants_the_power_held_first():
    chip = chip_for(WIRING, models_of(WIRING), lambda *signal: None)
    chip.battery_millivolts = 3900
    with pytest.raises(HardwareFault, match="before the power is held"):
        chip.Pin(27, chip.Pin.OUT, value=0)


class RTC:
    def __init__(self, moment):
        self.moment = moment

    def datetime(self, moment=None):
        self.moment = moment or self.moment
        return self.moment


def switch_on(chip, moment=AT_POWER_ON):
    chip.RTC = lambda: RTC(moment)
    return KeptClock(chip, chip.board["clock"], None)


@pytest.fixture
def chip():
    return chip_for(WIRING, models_of(WIRING), lambda *signal: None)


@pytest.mark.parametrize(
    ("before", "after"),
    [((2028, 2, 28), (2028, 3, 1)), ((2027, 2, 27), (2027, 3, 1)), ((2029, 12, 30), (2030, 1, 1))],
)
def test_the_date_goes_on_while_the_board_is_off(chip, before, after):
    switch_on(chip).set(day_number(*before), 23 * 60 + 59)
    chip.advance((24 * 60 + 2) * 60_000)
    assert switch_on(chip).now() == (day_number(*after), 1)


def test_a_date_that_the_chip_marks_as_lost_is_not_believed(chip):
    assert switch_on(chip).now() is None


def test_an_impossible_date_is_not_believed(chip):
    switch_on(chip).set(day_number(2027, 2, 1), 0)
    chip.i2c_parts[ClockModel.ADDRESS].store(5, b"\x31")
    assert switch_on(chip).now() is None


def test_a_time_that_a_tool_set_is_kept_too(chip):
    switch_on(chip, (2031, 10, 19, 6, 17, 45, 30, 0))
    assert switch_on(chip).now() == (day_number(2031, 10, 19), 17 * 60 + 45)


def test_without_its_chip_the_clock_still_works(chip):
    chip.i2c_parts.clear()
    clock = switch_on(chip)
    assert clock.now() is None
    clock.set(2000, 5)
    assert clock.now() == (2000, 5)


def test_the_model_refuses_what_is_not_decimal(chip):
    with pytest.raises(HardwareFault, match="cannot hold 0x1f"):
        chip.i2c_parts[ClockModel.ADDRESS].store(5, bytes([31]))
