"""The heap's one owner. It collects garbage, and unloads code, while the player is not waiting.

A collection takes about as long as a whole guess should. So none is asked for during a guess or a
tap, and one follows each action that left garbage.
"""

import gc
import sys

from wordchip import const

_WORTH_COLLECTING = const(6000)  # bytes of garbage
_TIGHT_THRESHOLD = const(4096)
_KEPT_WHOLE = const(20_000)  # bytes; a large heap can spare half of the rest for garbage
_SLICES_BETWEEN_LOOKS = const(8)
_ENOUGH_FREE = const(44_000)  # for the menus, the solver and a report together


class Heap:
    """For MicroPython only. Make it when all the code that must stay has been imported."""

    def __init__(self) -> None:
        self._in_use = 0
        self._slices = 0
        self._resident = tuple(name for name in sys.modules if name != "wordchip.wifi")
        self._depths: dict[str, int] = {}  # for each later module, the pages open when it came

    def take_over(self, has_screen: bool) -> None:
        """Call this when the game has started.

        Left to itself, the collector waits for a full heap. A threshold would keep more of it in
        one piece, but counts the frames of calls too, and drawing makes thousands of those.
        """
        self.collect(0)
        free = gc.mem_free()
        gc.threshold(-1 if has_screen else max(free // 4, (free - _KEPT_WHOLE) // 2))

    def bound_garbage(self) -> None:
        """Call this between slices of long work, whose garbage would otherwise fill the heap.

        What is then allocated to stay would lie anywhere, and cut the free space into pieces.
        """
        self._slices += 1
        is_due = self._slices % _SLICES_BETWEEN_LOOKS == 0
        if is_due and gc.mem_alloc() - self._in_use > 2 * _WORTH_COLLECTING:
            gc.collect()
            self._in_use = gc.mem_alloc()

    def keep_packed(self, is_on: bool) -> None:
        """While a menu's choice is carried out. What that loads is there to stay, and among
        its garbage it would be strewn over the whole heap."""
        gc.threshold(_TIGHT_THRESHOLD if is_on else -1)

    def tidy(self, open_pages: int) -> None:
        """Call this when an action is done and its result is out."""
        self._note_new_modules(open_pages)
        if self._slices or gc.mem_alloc() - self._in_use >= _WORTH_COLLECTING:
            self.collect(open_pages)

    def collect(self, open_pages: int) -> None:
        self._note_new_modules(open_pages)
        gc.collect()
        if self._depths and gc.mem_free() < _ENOUGH_FREE:
            self.release(open_pages)
        self._slices = 0
        self._in_use = gc.mem_alloc()

    def forget_pages(self) -> None:
        """All the pages that were open have closed, though another may have opened since."""
        for name in self._depths:
            self._depths[name] = 0

    def release(self, open_pages: int = 0) -> None:
        """Unload the modules that came for a command, or for a page that has closed since."""
        unloaded = False
        while name := self._spare_module(open_pages):
            package, _, module = name.rpartition(".")
            del sys.modules[name]
            if hasattr(sys.modules[package], module):  # not after an import that failed
                delattr(sys.modules[package], module)
            self._depths.pop(name, None)
            unloaded = True
        if unloaded:
            gc.collect()

    def _spare_module(self, open_pages: int) -> str:
        """One at a time, since a heap that is short has no room for a list of them."""
        for name in sys.modules:
            is_spare = name not in self._resident and name.startswith("wordchip.")
            is_in_use = 0 < self._depths.get(name, 0) <= open_pages
            if is_spare and not is_in_use and not _has_modules(name):
                return name
        return ""

    def _note_new_modules(self, open_pages: int) -> None:
        if len(sys.modules) > len(self._resident) + len(self._depths):
            for name in sys.modules:
                if name not in self._resident and name not in self._depths:
                    self._depths[name] = open_pages


def _has_modules(package: str) -> bool:
    inside = package + "."
    return any(name.startswith(inside) for name in sys.modules)
