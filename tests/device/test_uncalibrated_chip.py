"""`read_uv` raises on an ESP32 with no reference voltage in its eFuses, on MicroPython 1.27."""

from wordchip.assembly import open_device
from wordchip_tools.simulator.handheld import wire_up
from wordchip_tools.simulator.rig import ChipClock


def test_it_loses_the_gauge_and_sleep_but_not_the_screen():
    def read_uv(adc):
        raise OSError(-258, "ESP_ERR_INVALID_ARG")

    chip, panel = wire_up("ttgo-t-display")
    chip.battery_millivolts = 3900
    chip.ADC.read_uv = read_uv
    device = open_device(chip.board, ChipClock(chip), chip, chip)
    device.finish_start()
    assert device.battery.millivolts() is None
    device.sleep_if_on_battery()
    assert not panel.asleep
