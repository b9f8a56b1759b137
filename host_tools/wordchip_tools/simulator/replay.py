"""Plays moves again, on the compiled firmware under MicroPython with its real `framebuf`."""

import io
import struct
from collections.abc import Iterator, Mapping
from pathlib import Path

from PIL import Image

from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.onboard.chip import BYTES
from wordchip_tools.onboard.moves import SNAPSHOT
from wordchip_tools.onboard.stand_ins import SIGNAL
from wordchip_tools.resources import DEFAULT_PACKS, find_pack, shipped_packs
from wordchip_tools.simulator.flash_run import MOUNT, Run, image_with_tools, run_on_flash
from wordchip_tools.simulator.handheld import DEFAULT_BOARD, Batch
from wordchip_tools.simulator.parts import Glass

HARNESS = "harness bytes: "

# The script is compiled, so its text costs no heap. `{name!r}` keeps every value a literal.
_SCRIPT = """\
import gc, io, micropython, random
from wordchip_tools.onboard.moves import perform
from wordchip_tools.onboard.stand_ins import Trace, stand_in
wire = Trace('trace')
{mount}
def player(chip):
    for milliseconds in perform(chip, io.StringIO({presses!r}).read):
        yield milliseconds
        if {watch_heap!r}:
            micropython.mem_info()
            gc.collect()
random.seed(1)
gc.threshold(4096)
stand_in(wire, player, {batch!r}).battery_millivolts = 3900
gc.collect()
print({harness!r} + str(gc.mem_alloc()))
if {watch_heap!r}:
    gc.disable()
import main
"""


def tour_bundle(board: str = DEFAULT_BOARD, driver: Path | None = None) -> dict[str, bytes]:
    """A handheld's files with the packs that the desktop has, so that their menus agree."""
    packs = [find_pack(DEFAULT_PACKS[0]), *shipped_packs().values()]
    return build_bundle(load_board(board), packs, driver=driver)


def replay(
    files: Mapping[str, bytes],
    presses: str,
    *,
    heap_kb: int = 16_384,
    watch_heap: bool = False,
    batch: Batch | None = None,
) -> Run:
    """With `watch_heap`, `mem_info` reports after each press on all that was allocated in it."""
    script = _SCRIPT.format(
        mount=MOUNT, presses=presses, batch=batch, watch_heap=watch_heap, harness=HARNESS
    )
    return run_on_flash(image_with_tools(files), script, heap_kb=heap_kb)


def snapshots(run: Run, panel: Glass) -> Iterator[Image.Image]:
    """Feed the run's signals to a panel, and give what it showed at each SNAPSHOT."""
    trace = io.BytesIO(run.trace)
    while signal := trace.read(struct.calcsize(SIGNAL)):
        code, number = struct.unpack(SIGNAL, signal)
        kind = chr(code)
        if kind == SNAPSHOT:
            yield panel.picture()
        else:
            panel(kind, number, trace.read(number if kind == BYTES else 0))
