"""An 8-bit 8080 bus, as the T-Display-S3's panel has."""

from wordchip.loader import keep, resident

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.loader import Entry

_STROBE: "Entry[Callable[[object, int, object], None]]" = resident("strobe:strobe")


class ParallelBus:
    def __init__(self, table: object, data_pin: "Any", select_pin: "Any") -> None:
        self._strobe = keep(_STROBE)
        self._table = table
        self._dc = data_pin
        self._cs = select_pin

    def send(self, command: bytes, data: "bytes | bytearray | memoryview" = b"") -> None:
        if self._cs:
            self._cs.value(0)
        self._dc.value(0)
        self._strobe(command, 1, self._table)
        self._dc.value(1)
        self._strobe(data, len(data), self._table)
        if self._cs:
            self._cs.value(1)

    def close(self) -> None:
        """It holds nothing but pins."""
