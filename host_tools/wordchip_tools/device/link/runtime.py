"""What a board says about the MicroPython that it runs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

OLDEST_VERSION = (1, 23)

# Plain enough for any release of MicroPython, and for its forks.
PROBE = """\
import json, os, sys
print(json.dumps({
    'name': sys.implementation.name,
    'version': sys.implementation.version[:3],
    'mpy_version': getattr(sys.implementation, '_mpy', 0) & 0xFF,
    'machine': os.uname().machine if hasattr(os, 'uname') else '',
    'has_filesystem': os.statvfs('/')[2] > 0,
}))
"""

_ESP32_FAMILY = re.compile(r"ESP32[-_]?([SCHP]\d+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Runtime:
    name: str
    version: list[int]
    mpy_version: int  # of the compiled files that it loads; 0 if it loads none
    machine: str  # such as "Generic ESP32S3 module with ESP32-S3"
    has_filesystem: bool

    @property
    def chip(self) -> str | None:
        """The chip as esptool and board files name it, if the board says."""
        processor = self.machine.rpartition(" with ")[2]
        if family := _ESP32_FAMILY.match(processor):
            return "esp32" + (family[1] or "").lower()
        return processor or None

    @property
    def title(self) -> str:
        name = "MicroPython" if self.name == "micropython" else self.name
        return f"{name} {dotted(self.version)}"

    @property
    def shortcoming(self) -> str | None:
        """Why the game cannot go on this board as it stands."""
        if self.name != "micropython" or tuple(self.version) < OLDEST_VERSION:
            return (
                f"The board runs {self.title}, and the game needs "
                f"MicroPython {dotted(OLDEST_VERSION)} or later."
            )
        if not self.has_filesystem:
            return "The board's MicroPython cannot open its filesystem."
        return None


def dotted(version: Sequence[int]) -> str:
    return ".".join(map(str, version))
