"""Decides when garbage is collected and code unloaded: while the player is not waiting.

A collection takes about as long as a whole guess should. So none is asked for during a guess or a
tap, and one follows each action that left garbage.

The heap never compacts. What is made among garbage cuts the free space into pieces, and an action
that loads code makes much that stays. So in a tight heap, such an action collects as it goes.
"""

import gc
import struct

from wordchip import const
from wordchip.loader import before_each_load, unload

_WORTH_COLLECTING = const(6000)  # bytes of garbage
_KEPT_WHOLE = const(20_000)  # bytes; a large heap can spare half of the rest for garbage
_SLICES_BETWEEN_LOOKS = const(8)
# For any one action. Its code is mostly pointers, which are twice as large on a computer.
_ENOUGH_FREE = 22_000 + 6000 * struct.calcsize("P")
_TIGHT_THRESHOLD = const(4096)


class Heap:
    """For MicroPython only. Make it once the game's own resident code is loaded."""

    def __init__(self) -> None:
        self._in_use = 0
        self._slices = 0
        self._threshold = -1
        self._is_tight = False  # even with nothing loaded that could go
        self._is_packing = False
        before_each_load(self._before_load)

    def take_over(self, has_screen: bool) -> None:
        """Call this when all the code that must stay has been loaded.

        Left to itself, the collector waits for a full heap. A threshold would keep more of it in
        one piece, but counts the frames of calls too, and drawing makes thousands of those.
        """
        self.release()
        free = gc.mem_free()
        self._threshold = -1 if has_screen else max(free // 4, (free - _KEPT_WHOLE) // 2)
        gc.threshold(self._threshold)

    def close(self) -> None:
        unload()
        before_each_load(None)

    def before_drawing(self) -> None:
        """The action is over, so in a tight heap its code makes way for the picture."""
        if self._is_packing:
            self._is_packing = False
            gc.threshold(self._threshold)
            if not self._slices:
                self.release()

    def bound_garbage(self) -> None:
        """Call this between slices of long work, whose garbage would otherwise fill the heap."""
        self._slices += 1
        if self._slices % _SLICES_BETWEEN_LOOKS == 0:
            self._collect_after(_WORTH_COLLECTING if self._is_tight else 2 * _WORTH_COLLECTING)

    def tidy(self) -> None:
        """Call this when an action is done and its result is out."""
        self.before_drawing()
        self._collect_after(0 if self._slices else _WORTH_COLLECTING)
        self._slices = 0
        if gc.mem_free() >= _ENOUGH_FREE:
            self._is_tight = False
        elif unload():
            self.release()

    def release(self) -> None:
        """Free all that can be freed."""
        unload()
        self._collect()
        self._is_tight = gc.mem_free() < _ENOUGH_FREE

    def _before_load(self) -> None:
        if not self._is_tight:
            self._collect_after(2 * _WORTH_COLLECTING)
        elif not self._is_packing:
            self._is_packing = True
            gc.threshold(_TIGHT_THRESHOLD)

    def _collect_after(self, growth: int) -> None:
        if gc.mem_alloc() - self._in_use >= growth:
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._in_use = gc.mem_alloc()
