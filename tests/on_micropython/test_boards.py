"""The compiled game on each board with a screen, played by that board's own input alone."""

import random

import pytest

from wordchip.saving.files import JOURNAL, MAIN
from wordchip.saving.store import BOARD_FOLDER
from wordchip_tools.bench import random_play
from wordchip_tools.bench.memory import HANDHELD_KB, harness_kb
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code.files import modules_for
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.onboard.moves import SNAPSHOT
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.flash_run import image_with_tools
from wordchip_tools.simulator.handheld import SCREEN_BOARDS, fresh_handheld, wire_up
from wordchip_tools.simulator.replay import replay, snapshots

pytestmark = pytest.mark.usefixtures("micropython")

BATCHES = {
    "cyd-ili9341": ("cyd", None),
    "cyd-st7789": ("cyd", {"panel": {"controller": "st7789"}}),
    "cardputer": ("cardputer", None),
    "cardputer-adv": ("cardputer", {"keyboard": {"adv": True}}),
    "stick": ("m5stickc-plus2", None),
    "t-display-s3": ("t-display-s3", None),
    "oled": ("oled", None),
    "oled-knob": ("oled-knob", None),
}
COLOR_BOARDS = SCREEN_BOARDS[:4]  # the T-Display-S3 has the first one's pages and input


@pytest.mark.parametrize(
    ("pack", "opener", "answer"), [("en", "about", "shark"), ("ru", "океан", "книга")]
)
@pytest.mark.parametrize(("board", "batch"), BATCHES.values(), ids=BATCHES)
def test_a_game_is_won_with_the_same_pixels_as_on_cpython(board, batch, pack, opener, answer):
    expected = []
    with fresh_handheld(Request(pack=pack), board, batch) as rig:
        rig.hand.select()  # closes "How to play"
        rig.choose("New game", "Word for a friend")
        rig.guess(answer)
        for word in (opener, answer):
            rig.guess(word)
            rig.press(".")
            rig.pressed += SNAPSHOT
            expected.append(rig.picture())
        assert rig.app.game.round.won
    files = build_bundle(load_board(board), [find_pack(pack)])
    run = replay(files, rig.pressed, heap_kb=HANDHELD_KB + harness_kb(board), batch=batch)
    assert "Won in 2" in run.output
    assert list(snapshots(run, wire_up(board, batch)[1])) == expected


@pytest.mark.parametrize("board", [*COLOR_BOARDS[1:], "oled-knob"])
def test_random_moves_fit_the_heap_and_break_nothing(board):
    output = random_play.pressed("ru", 1000, HANDHELD_KB + harness_kb(board), board=board).output
    assert "Traceback" not in output
    assert not random_play.ran_short(output)
    assert output.count("Puzzle ") > 2


@pytest.mark.parametrize("board", COLOR_BOARDS)
def test_random_moves_on_the_version_before(previous_micropython, board):
    moves = random_play.random_moves(board, "pl", 400, seed=3)
    run = random_play.replayed(random_play.image_of(board, "pl"), moves, 512, version="1.28.0")
    assert "Traceback" not in run.output
    assert "did not start" not in run.output


@pytest.mark.parametrize("board", COLOR_BOARDS)
def test_flipped_files_and_random_moves_end_in_no_traceback(board):
    chance, heap_kb = random.Random(board), HANDHELD_KB + harness_kb(board)
    moves = random_play.random_moves(board, "ru", 150, seed=2)
    files = random_play.replayed(random_play.image_of(board, "ru"), moves, heap_kb).files
    saves = (BOARD_FOLDER + MAIN, BOARD_FOLDER + JOURNAL)
    for name in ("packs/ru.wpk", "wordchip/font.bin", "wordchip/languages/ru.wmc", *saves):
        data = bytearray(files[name])
        for _ in range(chance.choice([1, 30, 1000])):
            data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        run = random_play.replayed(image_with_tools(files | {name: data}), moves, heap_kb)
        assert "Traceback" not in run.output, name
        assert name in saves or saves[0] + ".1" not in run.files


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("esp32", set()),
        ("ttgo-t-display", {"buttons"}),
        ("cyd", {"touch"}),
        ("cardputer", {"keyboard"}),
        ("m5stickc-plus2", {"buttons", "power_switch", "clock_chip"}),
    ],
)
def test_a_bundle_holds_only_its_own_boards_code(board, expected):
    modules = modules_for(load_board(board).hardware)
    parts = {"buttons", "touch", "keyboard", "power_switch", "clock_chip"}
    assert {part for part in parts if f"hardware/{part}.py" in modules} == expected
    styles = [f"screen/controls/{style}.py" for style in ("buttons", "keys", "touch")]
    assert sum(path in modules for path in styles) == bool(expected)
