"""The bus that carries a panel's commands and pixels."""

if False:
    from typing import Any


def output(machine: "Any", number: int | None, level: int) -> "Any":
    """A pin that starts at that level, or None for a board without it."""
    return None if number is None else machine.Pin(number, machine.Pin.OUT, value=level)


class SpiBus:
    def __init__(self, spi: "Any", data_pin: "Any", select_pin: "Any") -> None:
        self._spi = spi
        self._dc = data_pin
        self._cs = select_pin

    def send(self, command: bytes, data: "bytes | bytearray | memoryview" = b"") -> None:
        if self._cs:
            self._cs.value(0)
        self._dc.value(0)
        self._spi.write(command)
        if len(data):  # an empty write raises on the ESP32
            self._dc.value(1)
            self._spi.write(data)
        if self._cs:
            self._cs.value(1)

    def close(self) -> None:
        self._spi.deinit()
