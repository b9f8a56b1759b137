"""`read_uv` raises on an ESP32 with no reference voltage in its eFuses, on MicroPython 1.27."""

from wordchip.hardware.device import Device
from wordchip_tools.simulator.handheld import wire_up
from wordchip_tools.simulator.rig import ChipClock


def test_it_loses_the_gauge_and_sleep_but_not_the_screen():
    def read_uv(adc):
        raise OSError(-258, "ESP_ERR_INVALID_ARG")

    chip, panel = wire_up("ttgo-t-display")
    chip.battery_millivolts = 3900
    chip.ADC.read_uv = read_uv
    device = Device(chip.board, ChipClock(chip), chip, chip)
    device.finish_start()
    assert device.battery_millivolts() is None
    assert not device.may_sleep()
    assert not panel.asleep
