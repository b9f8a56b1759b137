"""The rotary encoder, from its bouncing contacts to the game."""

import random

import pytest

from wordchip.hardware.encoder import Encoder
from wordchip.parts import models_of
from wordchip.screen.input.events import BACK, MENU, NEXT, PREVIOUS, SELECT
from wordchip.screen.input.knob import KnobInput
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.simulator.rig import ChipClock

BUTTONS = "[buttons]\nleft = 0\nright = 35"
ENCODER = "[encoder]\na = 25\nb = 26\nbutton = 27"
either_way = pytest.mark.parametrize("counter", [True, False], ids=["counter", "interrupts"])


def knob(counter, edges=4):
    board = load_board("oled-knob").hardware
    board["encoder"]["edges"] = edges
    chip = chip_for(
        board, models_of(board), lambda *signal: None, {"encoder": {"counter": counter}}
    )
    clock = ChipClock(chip)
    events = KnobInput(Encoder(chip, board["encoder"], clock), clock)
    chip.advance(100)
    return chip, lambda: [event.kind for event in events.take()]


@either_way
@pytest.mark.parametrize("edges", [4, 2])
def test_bounce_adds_no_step_and_takes_none(counter, edges):
    chip, take = knob(counter, edges)
    chance = random.Random(1)
    for _ in range(100):
        clicks = chance.choice((-9, -2, -1, 1, 2, 9))
        chip.advance(chip.buttons.turn(clicks, chance.choice((1, 4, 8, 30))))
        assert take() == [NEXT] * clicks + [PREVIOUS] * -clicks


@either_way
def test_a_knob_that_rocks_about_half_a_click_gives_nothing(counter):
    chip, take = knob(counter)
    for at, (pin, level) in enumerate([(25, 0), (26, 0), (26, 1), (26, 0), (26, 1), (25, 1)]):
        chip.plan(5 * at, pin, level)
    for _ in range(40):
        chip.advance(1)
        assert take() == []


@either_way
def test_turns_and_presses_keep_their_order_while_the_game_is_busy(counter):
    chip, take = knob(counter)
    for press in "lllrLr":
        chip.advance(chip.press(press))
    assert take() == [NEXT] * 3 + [SELECT, PREVIOUS, SELECT]


def test_the_counter_goes_on_while_flash_is_erased():
    chip, take = knob(True)
    chip.advance(chip.buttons.turn(5, edge_ms=2), stalled=True)
    assert take() == [NEXT] * 5


def test_a_hold_goes_back_and_a_turn_while_pressed_is_the_menu():
    chip, take = knob(True)
    for press, meaning in (("R", BACK), ("b", MENU), ("r", SELECT)):
        found = []
        for _ in range(chip.press(press)):
            chip.advance(1)
            found += take()
        assert found == [meaning]
    chip.buttons.turn(1, delay_ms=20)  # the finger slips as it presses
    chip.advance(chip.press("r"))
    assert take() == [SELECT]


@either_way
def test_a_fast_turn_loses_no_step_while_whole_screens_are_sent(playing, counter):
    with playing("oled-knob", {"encoder": {"counter": counter}}) as rig:
        rig.choose("New game", "Daily of a date")
        year, sent = rig.handheld.page.fields[0], rig.chip.spi_bytes
        before = year.value

        def send_it_all():
            rig.handheld._display._is_known = False
            rig.handheld.redraw()

        end = rig.chip.now + rig.chip.buttons.turn(30, edge_ms=2)  # six turns a second
        while rig.chip.now < end:
            send_it_all()
            rig.app.step(b"")
        rig.wait(30)
        assert rig.chip.spi_bytes - sent > 9 * 1024
        assert year.value == before + 30


@pytest.mark.parametrize("screen", ["oled", "colour"])
def test_a_game_by_knob(playing, changed, screen):
    board = "oled-knob" if screen == "oled" else changed("ttgo-t-display", BUTTONS, ENCODER)
    with playing(board) as rig:
        rig.press("R")  # with nothing to delete
        assert rig.page_name == "MainMenu"
        rig.press("R")
        rig.spell("sharp")
        rig.press("lL")
        assert rig.handheld.play.entry.is_full
        rig.press("R")
        rig.guess("k")
        assert rig.app.game.round.won
