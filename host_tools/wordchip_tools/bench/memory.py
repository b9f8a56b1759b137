"""The heap that the compiled game needs on the 64-bit unix port, for no action to be refused.

The random play is on the save of ten years, and goes through every game.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache

from wordchip_tools.bench import random_play
from wordchip_tools.bench.figure import Figure
from wordchip_tools.errors import ToolError
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.flash_run import Run
from wordchip_tools.simulator.handheld import DEFAULT_BOARD, SCREEN_BOARDS, fresh_handheld
from wordchip_tools.simulator.replay import HARNESS, replay, tour_bundle
from wordchip_tools.simulator.tour import tour

_SERIAL_TARGET_KB = 156
_HANDHELD_TARGET_KB = 216
_LARGE_SCREEN_TARGET_KB = {"cyd": 232}
# The heaps that the tests and the other benchmarks play in. They are a little above what is
# measured here, which any edit can move by a step, and well below what an ESP32 has.
SERIAL_KB = 180
HANDHELD_KB = 240
# With what the simulated flash, and the simulated chip, take for themselves.
SERIAL_HEAP_KB = SERIAL_KB + 5
HANDHELD_HEAP_KB = HANDHELD_KB + 28

_PACKS = ("maker", "pl", "ru")  # the largest file, the largest index, the largest alphabet
_LINES = 1500
_PRESSES = 4000
_STEP_KB = 4
_HEAP_BLOCK = 32  # bytes


def memory_figures() -> Iterator[Figure]:
    def typing(pack: str) -> Callable[[int], Run]:
        return lambda kb: random_play.typed(pack, _LINES, kb + SERIAL_HEAP_KB - SERIAL_KB)

    serial = _smallest_heap([typing(pack) for pack in _PACKS], _SERIAL_TARGET_KB)
    yield Figure("serial_kb", "KB of heap, serial game with the solver", serial, _SERIAL_TARGET_KB)
    for board in SCREEN_BOARDS:
        yield from _handheld_figures(board)


@cache
def harness_kb(board: str) -> int:
    """What that board's simulated chip and flash take for themselves."""
    output = replay(tour_bundle(board), "").output
    return int(output.partition(HARNESS)[2].split()[0]) // 1024


def _handheld_figures(board: str) -> Iterator[Figure]:
    def pressing(pack: str) -> Callable[[int], Run]:
        return lambda kb: random_play.pressed(pack, _PRESSES, kb + harness, board=board)

    with fresh_handheld(Request(), board) as rig:
        list(tour(rig))
    files, harness = tour_bundle(board), harness_kb(board)
    plays = [lambda kb: replay(files, rig.pressed, heap_kb=kb + harness), *map(pressing, _PACKS)]
    key = "handheld" if board == DEFAULT_BOARD else board
    target = _LARGE_SCREEN_TARGET_KB.get(board, _HANDHELD_TARGET_KB)
    yield Figure(f"{key}_kb", f"KB of heap, {board}", _smallest_heap(plays, target), target)

    def in_four(kb: int) -> Run:
        return random_play.pressed("pl", _PRESSES // 4, kb + harness, board=board, game="four")

    yield Figure(f"{key}_four_kb", "  late in `four`", _smallest_heap([in_four], target), target)
    yield Figure(f"{key}_harness_kb", "  besides, for the simulated chip and flash", harness)
    if board == DEFAULT_BOARD:
        watched = replay(files, rig.pressed, watch_heap=True).output
        largest = _HEAP_BLOCK * max(map(int, re.findall(r"max blk sz: (\d+)", watched)))
        yield Figure("largest_allocation", "  bytes in the largest allocation", largest, 16_384)


def _smallest_heap(plays: list[Callable[[int], Run]], kb: int) -> int:
    """Step by step from `kb`, since a heap that fails can lie between two that work."""

    def fits(kb: int) -> bool:
        return all(_is_enough(play, kb) for play in plays)

    if fits(kb):
        while fits(kb - _STEP_KB):
            kb -= _STEP_KB
        return kb
    while not fits(kb := kb + _STEP_KB):
        pass
    return kb


def _is_enough(play: Callable[[int], Run], kb: int) -> bool:
    try:
        output = play(kb).output
    except ToolError as error:
        output = str(error)
    if "memory allocation failed" in output or random_play.ran_short(output):
        return False
    if "Traceback" in output:
        raise ToolError(f"The game failed on MicroPython: {output[-500:]}")
    return True
