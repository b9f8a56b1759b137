"""From edges on the pins to words in the grid."""

from collections import Counter

import pytest

from wordchip.clock import TICKS_MASK
from wordchip.screen.pages.main_menu import MainMenu
from wordchip_tools.bench.buttons import picking_wins
from wordchip_tools.packing.checking import all_answers
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld
from wordchip_tools.solving.bot import open_bot

LEFT, RIGHT = 0, 35


def spelled(rig):
    return rig.app.game.pack.alphabet.decode(rig.handheld.play.entry.letters)


def offered(rig):
    return rig.app.game.pack.alphabet.decode(rig.handheld.play.entry.choices)


def played(rig):
    return ["".join(row.marks) for row in rig.app.game.round.grid.rows]


def toggle(rig, pin, *times):
    """The pin goes down at the first time, up at the second, and so on."""
    for index, time in enumerate(times):
        rig.chip.plan(time, pin, index % 2)


def test_next_back_pick_and_delete(rig):
    first = offered(rig)
    rig.press("llLr")
    assert spelled(rig) == first[1]
    rig.press("RLLr")
    assert spelled(rig) == first[-1]


def test_both_buttons_open_and_close_the_menu_and_do_nothing_else(rig):
    rig.press("rb")
    assert isinstance(rig.handheld.page, MainMenu)
    rig.press("b")
    assert rig.handheld.page is rig.handheld.play
    assert (spelled(rig), rig.handheld.play.entry.chosen) == ("S", 0)


def test_a_thumb_rolling_from_one_button_to_the_other_is_two_taps(rig):
    second = offered(rig)[1]
    toggle(rig, LEFT, 1, 100)
    toggle(rig, RIGHT, 70, 170)
    rig.wait(500)
    assert spelled(rig) == second


def test_a_bouncing_contact_is_one_tap(rig):
    toggle(rig, RIGHT, 1, 2, 4, 7, 9, 90, 92, 95, 99, 103)
    rig.wait(500)
    assert len(spelled(rig)) == 1


@pytest.mark.parametrize("pulse_ms", [1, 3, 7])
def test_the_pulse_of_a_closing_serial_port_is_no_tap(pulse_ms):
    with fresh_handheld(Request()) as rig:
        toggle(rig, LEFT, 1, 1 + pulse_ms)
        rig.wait(500)
        assert rig.app.game.is_on("intro")


def test_quick_taps_all_count_while_the_game_is_busy(rig):
    toggle(rig, LEFT, *range(1, 481, 60))
    rig.chip.advance(600)
    rig.wait(50)
    assert rig.handheld.play.entry.chosen == 4


@pytest.mark.parametrize("stall_ms", [45, 400])
@pytest.mark.parametrize("tap_at", [1, 30, 44])
@pytest.mark.parametrize("tap_ms", [40, 46, 120])
def test_a_tap_during_a_flash_erase_counts_once(rig, stall_ms, tap_at, tap_ms):
    toggle(rig, RIGHT, tap_at, tap_at + tap_ms)
    rig.chip.advance(stall_ms, stalled=True)
    rig.wait(500)
    assert len(spelled(rig)) == 1


def test_presses_count_while_the_tiles_turn(rig):
    rig.spell("about")
    toggle(rig, RIGHT, 1, 60, 150, 210, 300, 360)
    rig.wait(400)
    assert (played(rig), len(spelled(rig))) == (["=----"], 2)


def test_a_run_of_picks_does_not_submit(rig):
    toggle(rig, RIGHT, *range(1, 1601, 100))
    rig.wait(2100)
    assert (played(rig), len(spelled(rig))) == ([], 5)
    rig.press("r")
    assert len(played(rig)) == 1


def test_a_button_held_for_good_leaves_the_other_one_working(rig):
    toggle(rig, LEFT, 1, 9000)
    rig.wait(5100)
    rig.press("r")
    rig.wait(5000)
    assert rig.handheld.page is rig.handheld.play
    assert (len(spelled(rig)), rig.handheld.play.entry.chosen) == (1, 0)


def test_presses_count_while_the_ticks_wrap(rig):
    rig.chip.battery_millivolts = None
    rig.chip.now = TICKS_MASK - 2500
    rig.wait(100)
    rig.guess("about")
    assert rig.chip.now > TICKS_MASK
    assert played(rig) == ["=----"]


def test_the_strip_offers_what_continues_a_word(rig):
    rig.spell("qu")
    pack = rig.app.game.pack
    words = [pack.alphabet.decode(word) for word in pack.words(5)]
    counts = Counter(word[2] for word in words if word.startswith("QU"))
    assert list(offered(rig)) == [letter for letter, _ in counts.most_common()]


def test_greens_come_first_and_greys_last(rig):
    rig.guess("share")
    for letter in "SHAR":
        assert offered(rig)[0] == letter
        rig.press("r")
    assert offered(rig)[-1] == "E"


def test_alphabetical_order_and_no_check(rig):
    rig.type("/set order abc")
    rig.spell("qu")
    assert offered(rig) == "ABEIORY"
    rig.type("/set check off")
    rig.spell("qu")
    assert offered(rig) == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def test_only_pressing_pick_rarely_wins():
    with open_bot(find_pack("en"), 5, None) as bot:
        won = [picking_wins(bot.pack, answer) for answer in all_answers(bot.pack, 5)[::10]]
    assert 0 < sum(won) < 0.15 * len(won)


def test_serial_and_buttons_play_one_round_but_keep_their_own_letters(rig):
    printed = []
    rig.app.console.output._write = printed.append
    rig.spell("ab")
    rig.type("the")
    assert spelled(rig) == "AB"
    before = rig.picture()
    rig.type("re")
    assert (played(rig), spelled(rig)) == (["-+-+-"], "")
    assert rig.picture() != before
    rig.type("bl")
    rig.guess("about")
    assert "ABOUT\n=----\n" in "".join(printed)
    rig.type("share")
    assert played(rig)[-1] == "++++-"


@pytest.mark.parametrize("name", shipped_packs())
def test_each_shipped_pack_is_won_by_buttons_alone(name):
    with (
        fresh_handheld(Request(name, puzzle=123)) as rig,
        open_bot(find_pack(name), None, None) as bot,
    ):
        rig.press("r")
        for row in bot.play(rig.app.game.round.grid.answer):
            rig.guess(bot.pack.alphabet.decode(row.guess))
        rig.press(".")
        assert rig.app.game.round.won
        assert rig.handheld.page.select_label == "key.new"
