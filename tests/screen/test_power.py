import pytest

from wordchip_tools.onboard.chip import DeepSleep

MINUTE = 60_000


def idle(rig, milliseconds):
    for _ in range(milliseconds // 1000):
        rig.chip.advance(1000)
        rig.app.step(b"")


def test_it_dims_when_idle_and_a_press_brightens_it(rig):
    idle(rig, 29_000)
    assert rig.panel.brightness == 1
    idle(rig, 2_000)
    assert 0 < rig.panel.brightness < 0.2
    rig.press("l")
    assert rig.panel.brightness == 1


def test_on_battery_it_sleeps_until_the_right_button(rig):
    idle(rig, 2 * MINUTE)
    with pytest.raises(DeepSleep):
        idle(rig, 2 * MINUTE)
    assert (rig.chip.wake_pin, rig.panel.brightness, rig.panel.asleep) == (35, 0, True)
    assert rig.chip.levels[14] == 0  # the divider would drain the battery


def test_it_never_sleeps_under_usb_power(rig):
    rig.chip.battery_millivolts = None
    idle(rig, 120 * MINUTE)
    rig.choose("Sleep")
    assert (rig.panel.brightness, rig.chip.wake_pin) == (0, None)
    rig.press("r")
    assert (rig.panel.brightness, rig.handheld.play.entry.letters) == (1, b"")


def test_it_does_not_sleep_under_a_serial_player(rig):
    rig.type("about")
    idle(rig, 59 * MINUTE)
    with pytest.raises(DeepSleep):
        idle(rig, 2 * MINUTE)


def test_sleep_from_the_menu(rig):
    with pytest.raises(DeepSleep):
        rig.choose("Sleep")


def test_the_gauge_follows_the_battery(rig):
    corners = set()
    for millivolts in (4100, 3850, 3750, 3600, 3300, None):
        rig.chip.battery_millivolts = millivolts
        rig.press("lL")
        idle(rig, 10_000)
        corners.add(rig.picture().crop((105, 0, 135, 15)).tobytes())
    assert len(corners) == 6
