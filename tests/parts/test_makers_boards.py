"""What a board file may now leave out or share, and the batches that differ from their files."""

import pytest

from wordchip_tools.onboard.chip import HardwareFault
from wordchip_tools.onboard.moves import touch_move

SHARED = ("sck = 25\nmosi = 32\nmiso = 39", "sck = 14\nmosi = 13\nmiso = 12")
NO_INTERRUPT = ("interrupt = 36\n", "")
SIDEWAYS = ("width = 240\nheight = 320", "width = 320\nheight = 240\nrotation = 1")
ILI9342 = {"panel": {"controller": "ili9342"}}


@pytest.mark.parametrize("board", ["oled", "ttgo-t-display"])
def test_a_third_button_deletes_and_opens_the_menu(playing, changed, board):
    with playing(changed(board, "[buttons]", "[buttons]\nback = 27")) as rig:
        rig.spell("sha")
        rig.press("u")
        assert rig.handheld.play.entry.letters == rig.app.game.pack.alphabet.encode("sh")
        rig.press("U")
        assert rig.page_name == "MainMenu"
        rig.press("u")
        assert not rig.handheld.open_pages


@pytest.mark.parametrize("change", [SHARED, NO_INTERRUPT, SHARED + NO_INTERRUPT], ids=range(3))
def test_touch_on_the_panels_bus_or_with_no_interrupt(playing, changed, change):
    with playing(changed("cyd", *change)) as rig:
        rig.spell("s")
        rig.chip.touch.tap(*rig.handheld.play.keys.middle_of(7))
        for _ in range(3):  # the whole screen is sent while the finger is down
            rig.handheld.redraw()
            rig.wait(20)
        rig.press(".")
        rig.guess("ark")
        assert rig.app.game.round.won


def test_the_model_refuses_a_touch_reading_in_the_middle_of_a_picture(playing, changed):
    with playing(changed("cyd", *SHARED, *NO_INTERRUPT)) as rig:
        rig.handheld.device.input._panel_cs = rig.chip.Pin(4, rig.chip.Pin.OUT)
        rig.handheld.redraw()
        with pytest.raises(HardwareFault, match="panel is selected"):
            rig.wait(50)


@pytest.mark.parametrize(
    ("board", "input_"),
    [
        ("oled", "[buttons]\nleft = 32\nright = 33"),
        ("ttgo-t-display", "[buttons]\nleft = 0\nright = 35"),
    ],
    ids=["oled", "colour"],
)
def test_a_screen_alone_shows_the_serial_game_and_asks_nothing(playing, changed, board, input_):
    with playing(changed(board, input_, ""), intro="on") as rig:
        assert not rig.handheld.open_pages
        rig.type("/set date 2030-01-02")
        rig.type("about")
        rig.press(".")
        assert "ABOUT" in rig.tiles()
        assert not rig.handheld.open_pages
        assert not rig.key("s")
        rig.type("shark")
        rig.press("..")
        assert "Won in 2" in rig.text()


@pytest.mark.parametrize("pack", ["en", "ru", "pl"])
def test_320_by_240_shows_six_rows(playing, changed, pack):
    with playing(changed("cyd", *SIDEWAYS)) as rig:
        rig.type(f"/set pack {pack}")
        rig.type("/new 1")
        assert rig.app.game.pack.name == pack
        assert rig.handheld.play._layout.visible_rows == 6


def press_boot(rig, milliseconds):
    rig.chip.plan(1, 0, 0)
    rig.chip.plan(milliseconds, 0, 1)
    rig.wait(milliseconds + 100)


def test_an_owner_turns_a_garbled_picture_right(playing):
    with playing("cyd") as rig:
        right = rig.picture()
    with playing("cyd", ILI9342) as rig:
        assert rig.picture() != right
        press_boot(rig, 1200)
        seen = set()
        for _ in range(8):
            seen.add(rig.panel._memory_order)
            press_boot(rig, 100)
        assert len(seen) == 8
        assert "2/8" in rig.text()
        rig.press(touch_move(100, 100))
        assert rig.picture() == right
        assert rig.app.game.store.get("set/turn") == "1"


def test_a_turn_that_nobody_accepts_is_undone(playing):
    with playing("cyd", {"panel": {"controller": "ili9341"}}) as rig:
        right = rig.picture()
        press_boot(rig, 1200)
        assert rig.picture() != right
        rig.wait(15_100)
        assert rig.picture() == right
        assert not rig.app.game.store.get("set/turn")


def test_a_cyd_that_names_its_st7789_has_the_same_colours(playing, changed):
    glass = {"panel": {"controller": "st7789", "invert": False}}
    with (
        playing("cyd", glass) as asked,
        playing(changed("cyd", '"auto"', '"st7789"'), glass) as told,
    ):
        assert told.picture() == asked.picture()


def test_the_stick_dims_to_a_fifth_at_256_hertz(playing):
    with playing("m5stickc-plus2") as rig:
        rig.wait(31_000)
        assert (rig.chip.hertz[27], round(rig.panel.brightness, 2)) == (256, 0.2)
