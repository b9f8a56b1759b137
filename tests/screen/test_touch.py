"""The Cheap Yellow Display: its touch panel, its two controllers, and its owner's corrections."""

import pytest

from wordchip.screen.controls.calibrate import INSET, CalibratePage
from wordchip_tools.onboard.moves import touch_move
from wordchip_tools.resources import shipped_packs
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld

BOOT_BUTTON = 0
CROSSES = [(INSET, INSET), (240 - INSET, INSET), (240 - INSET, 320 - INSET), (INSET, 320 - INSET)]
FAR_OFF = {"touch": {"calibration": [1, 500, 3500, 3700, 400]}}  # turned, mirrored and narrower


def cyd(batch=None, **request):
    request = request or {"answer": "shark"}
    return fresh_handheld(Request(settings={"intro": "off"}, **request), "cyd", batch)


@pytest.fixture
def rig():
    with cyd() as rig:
        yield rig


def typed(rig):
    return rig.app.game.pack.alphabet.decode(rig.handheld.play.entry.letters)


def key_of(rig, letter):
    return rig.handheld.play.keys.middle_of(rig.app.game.pack.alphabet.encode(letter)[0])


def tap(rig, points):
    rig.press("".join(touch_move(x, y) for x, y in points))


def press_boot(rig, milliseconds=200):
    rig.chip.plan(1, BOOT_BUTTON, 0)
    rig.chip.plan(milliseconds, BOOT_BUTTON, 1)
    rig.wait(milliseconds + 100)


@pytest.mark.parametrize("pack", shipped_packs())
def test_every_letter_has_a_key(pack):
    with cyd(pack=pack) as rig:
        for letter in range(len(rig.app.game.pack.alphabet)):
            rig.hand.add_letter(letter)
            assert rig.handheld.play.entry.letters == bytes([letter])
            rig.hand.delete()


@pytest.mark.parametrize(
    ("down_ms", "pressure", "expected"),
    [(90, 1500, "G"), (600, 1500, "G"), (15, 1500, ""), (90, 200, ""), (3000, 1500, "")],
    ids=["a tap", "a slow tap", "a spike", "a brush", "a resting finger"],
)
def test_only_a_tap_types(rig, down_ms, pressure, expected):
    rig.chip.touch.put(*key_of(rig, "g"), pressure)
    rig.wait(down_ms)
    rig.chip.touch.lift()
    rig.wait(500)
    assert typed(rig) == expected


def test_a_resting_finger_that_flickers_types_nothing(rig):
    for down_ms in (1000, 80, 80, 80):
        rig.chip.touch.put(*key_of(rig, "g"))
        rig.wait(down_ms)
        rig.chip.touch.lift()
        rig.wait(60)
    rig.wait(500)
    assert typed(rig) == ""


def test_a_slide_types_nothing(rig):
    for x in range(10, 230, 11):
        rig.chip.touch.put(x, key_of(rig, "g")[1])
        rig.wait(10)
    rig.chip.touch.lift()
    rig.wait(500)
    assert typed(rig) == ""


def test_taps_count_while_the_game_is_busy(rig):
    for letter in "sha":
        rig.chip.advance(rig.chip.touch.tap(*key_of(rig, letter)))
    rig.wait(50)
    assert typed(rig) == "SHA"


def test_a_panel_that_is_far_off_is_calibrated_from_the_boot_button():
    with cyd(FAR_OFF) as rig:
        rig.spell("shark")
        assert typed(rig) != "SHARK"
        press_boot(rig)
        tap(rig, CROSSES)
        rig.type("/new shark")
        rig.guess("shark")
        assert rig.app.game.round.won
        assert rig.app.game.setting("touch").startswith("1 ")


def test_taps_that_make_no_rectangle_change_nothing(rig):
    before = rig.app.game.setting("touch")
    press_boot(rig)
    tap(rig, [*CROSSES[:3], (120, 160)])
    assert isinstance(rig.handheld.page, CalibratePage)
    rig.wait(31_000)
    assert not rig.handheld.open_pages
    assert rig.app.game.setting("touch") == before


@pytest.mark.parametrize("milliseconds", [15, 5000])
def test_a_serial_port_that_pulls_the_boot_pin_opens_nothing(rig, milliseconds):
    press_boot(rig, milliseconds)
    assert not rig.handheld.open_pages


def test_both_controllers_show_the_same_picture(rig):
    with cyd({"panel": {"controller": "st7789"}}) as other:
        assert other.picture() == rig.picture()


def test_wrong_colours_are_corrected_in_the_menu(rig):
    wiring = rig.chip.board["panel"]
    with cyd({"panel": {"invert": not wiring["invert"], "bgr": not wiring["bgr"]}}) as other:
        assert other.picture() != rig.picture()
        other.choose("Settings", "Screen", "Invert colors", "Swap red and blue")
        other.hand.toggle_menu()
        assert other.picture() == rig.picture()
