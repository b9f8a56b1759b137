"""The heap that the compiled game needs on the 64-bit unix port, and what a start costs."""

import re
from collections.abc import Callable, Iterator

from wordchip_tools.bench.figure import Figure
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import DEFAULT_PACKS, find_pack
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.flash_run import MOUNT, Run, image_with_tools, run_on_flash
from wordchip_tools.simulator.handheld import fresh_handheld
from wordchip_tools.simulator.replay import HARNESS, replay, tour_bundle
from wordchip_tools.simulator.tour import tour

SERIAL_KB = 160
HANDHELD_KB = 232
# With what the simulated flash, and the simulated chip, take for themselves.
SERIAL_HEAP_KB = SERIAL_KB + 5
HANDHELD_HEAP_KB = HANDHELD_KB + 22
SOLVER_KB = 0
_STEP_KB = 4
_HEAP_BLOCK = 32  # bytes

# Every command but the solver's, in three packs and three lengths.
_SESSION = (
    b"/help\n/new shark\nabout\nblips\nthere\n?\n/hint\nshark\n/share\n/set mode hard\n/set\n"
    b"/daily 2026-01-01\nabout\n/giveup\n/stats\n/packs\n/set length 6\n/new\nplanet\n/giveup\n"
    b"/set length 4\n/new 7\nword\n/giveup\n/set pack fr\n/new\ncoeur\n/giveup\n"
    b"/set pack maker\n/new\n/hint\n?\n/giveup\n/set pack en\n/set length 5\n"
)
_SOLVER_SESSION = (
    b"/new shark\n/suggest\nfuzzy\n/suggest\nshark\n/review\n/set pack maker\n/new 1\n/suggest\n"
)
_PLAY = f"""\
{MOUNT}
import gc, random
random.seed(1)
gc.collect()
print({HARNESS!r} + str(gc.mem_alloc()))
import main
"""
_START = f"""\
{MOUNT}
import sys
before = flash.reads
import main
print('start:', flash.reads - before, *[getattr(m, '__file__', '') for m in sys.modules.values()])
"""


def memory_figures() -> Iterator[Figure]:
    yield from _serial_figures()
    yield from _handheld_figures()


def _serial_figures() -> Iterator[Figure]:
    files = build_bundle(load_board("esp32"), [find_pack(name) for name in DEFAULT_PACKS])
    image = image_with_tools(files)
    first_start = run_on_flash(image, _PLAY)
    harness = _harness_kb(first_start)

    def needed(session: bytes, guess: int) -> int:
        return _smallest_heap(
            lambda kb: run_on_flash(image, _PLAY, heap_kb=kb + harness, stdin=session), guess
        )

    plain = needed(_SESSION, SERIAL_KB)
    with_solver = needed(_SESSION + _SOLVER_SESSION, plain)
    yield Figure("serial_kb", "KB of heap, serial game", plain, SERIAL_KB)
    yield Figure("serial_solver_kb", "  with the solver", with_solver, SERIAL_KB + SOLVER_KB)
    yield Figure("serial_harness_kb", "  besides, for the simulated flash", harness)

    reads, *loaded = run_on_flash(first_start.image, _START).output.split("start:")[1].split()
    code = sum(len(files.get(path, b"")) for path in loaded)
    yield Figure("start_reads", "block reads to the first prompt", int(reads))
    yield Figure("start_code_bytes", "bytes of .mpy loaded by then", code)


def _handheld_figures() -> Iterator[Figure]:
    files = tour_bundle()
    presses = _tour_presses(with_solver=True)
    watched = replay(files, presses, watch_heap=True)
    harness = _harness_kb(watched)

    def needed(presses: str, guess: int) -> int:
        return _smallest_heap(lambda kb: replay(files, presses, heap_kb=kb + harness), guess)

    plain = needed(_tour_presses(with_solver=False), HANDHELD_KB)
    with_solver = needed(presses, plain)
    yield Figure("handheld_kb", "KB of heap, handheld, every screen", plain, HANDHELD_KB)
    yield Figure("handheld_solver_kb", "  with the solver", with_solver, HANDHELD_KB + SOLVER_KB)
    yield Figure("handheld_harness_kb", "  besides, for the simulated chip and flash", harness)
    largest = _HEAP_BLOCK * max(map(int, re.findall(r"max blk sz: (\d+)", watched.output)))
    yield Figure("largest_allocation", "bytes in the largest allocation", largest, 16_384)


def _harness_kb(run: Run) -> int:
    return int(run.output.partition(HARNESS)[2].split()[0]) // 1024


def _tour_presses(*, with_solver: bool) -> str:
    with fresh_handheld(Request()) as rig:
        list(tour(rig, with_solver=with_solver))
        return rig.pressed


def _smallest_heap(play: Callable[[int], Run], kb: int) -> int:
    """Step by step from `kb`, since a heap that fails can lie between two that work."""

    def fits(kb: int) -> bool:
        try:
            output = play(kb).output
        except ToolError as error:
            output = str(error)
        if "memory allocation failed" in output:
            return False
        if "Traceback" in output:
            raise ToolError(f"The game failed on MicroPython: {output[-500:]}")
        return True

    if fits(kb):
        while fits(kb - _STEP_KB):
            kb -= _STEP_KB
        return kb
    while not fits(kb := kb + _STEP_KB):
        pass
    return kb
