"""What the unix port can count besides time."""

import gc
from time import ticks_diff, ticks_us

import micropython

from wordchip_tools.onboard.flash import FileFlash


def _allocated() -> int:
    """Bytes that were asked for and not handed back. A collection does not lower it."""
    return micropython.mem_current()  # type: ignore[attr-defined, no-any-return]


class Meter:
    def __init__(self, flash: FileFlash) -> None:
        self._flash = flash

    def start(self) -> None:
        flash = self._flash
        flash.reads = flash.writes = flash.erases = flash.bytes_moved = 0
        self._collections = self._overhead = 0
        self._in_heap = gc.mem_alloc()
        self._first = self._last = _allocated()
        self._began = ticks_us()

    def after_step(self) -> None:
        """The heap grows by less than was allocated only if there was a collection."""
        began = ticks_us()
        in_heap, allocated = gc.mem_alloc(), _allocated()
        self._collections += in_heap - self._in_heap < allocated - self._last - 1024
        self._in_heap, self._last = in_heap, allocated
        self._overhead += ticks_diff(ticks_us(), began)

    def readings(self) -> list[int]:
        flash = self._flash
        return [
            ticks_diff(ticks_us(), self._began) - self._overhead,
            flash.reads + flash.writes + flash.erases,
            flash.bytes_moved,
            flash.erases,
            max(0, self._last - self._first),
            self._collections,
        ]
