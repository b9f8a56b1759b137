"""What a board says about the MicroPython that it runs."""

import re

if False:
    from collections.abc import Sequence
    from typing import Any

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


class Runtime:
    def __init__(self, probed: "dict[str, Any]") -> None:
        """`probed` is what PROBE printed."""
        self.name: str = probed["name"]
        self.version: list[int] = probed["version"]
        self.mpy_version: int = probed["mpy_version"]  # of the files that it loads; 0 for none
        self.machine: str = probed["machine"]  # such as "Generic ESP32S3 module with ESP32-S3"
        self.has_filesystem: bool = probed["has_filesystem"]

    @property
    def chip(self) -> "str | None":
        """The chip as esptool and board files name it, if the board says."""
        processor = self.machine.rpartition(" with ")[2]
        family = re.match(r"esp32[_\-]?([schp]\d+)?", processor.lower())
        return "esp32" + (family.group(1) or "") if family else processor or None

    @property
    def title(self) -> str:
        name = "MicroPython" if self.name == "micropython" else self.name
        return f"{name} {dotted(self.version)}"

    @property
    def shortcoming(self) -> "str | None":
        """Why no file can be put on this board as it stands."""
        if self.name != "micropython" or tuple(self.version) < OLDEST_VERSION:
            return (
                f"The board runs {self.title}, and the game needs "
                f"MicroPython {dotted(OLDEST_VERSION)} or later."
            )
        if not self.has_filesystem:
            return "The board's MicroPython has no filesystem at /, where the game's files go."
        return None


def dotted(version: "Sequence[int]") -> str:
    return ".".join(map(str, version))
