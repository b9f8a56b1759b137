"""Keeping hold of a board whose serial port comes and goes.

Where the chip itself provides the USB port, the port drops at every reset, and a chip with an
empty flash resets every few seconds. On the S2 and S3, the ROM's loader and MicroPython are also
different USB devices, so the port may return under another name.
"""

import time

from serial.tools.list_ports_common import ListPortInfo

from wordchip_tools.device.link.errors import PortMissingError, PortNotOpenError
from wordchip_tools.device.link.ports import RETRY_INTERVAL, entry_for, usb_ports
from wordchip_tools.device.link.serial_line import SerialLine

RETURN_TIMEOUT = 3.0  # seconds for a dropped port to come back


class BoardPort:
    """One board's port. `name` is what it was called when it was last seen."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._last_seen: ListPortInfo | None = None
        self._other_boards: set[str] = set()
        self._was_open = False

    def open(self) -> SerialLine:
        """Open the port, waiting a little if it is away. Raises PortNotOpenError."""
        deadline = time.monotonic() + RETURN_TIMEOUT
        while True:
            self._follow()
            try:
                line = SerialLine(self.name)
            except PortNotOpenError as error:
                # A port that has just returned is locked until the system has finished with it.
                may_pass = self._was_open or isinstance(error, PortMissingError)
                if not may_pass or time.monotonic() >= deadline:
                    raise
                time.sleep(RETRY_INTERVAL)
            else:
                self._was_open = True
                return line

    def _follow(self) -> None:
        ports = usb_ports()
        ours = entry_for(self.name, ports)
        if ours is None:
            candidates = [port for port in ports if self._has_taken_our_place(port)]
            if len(candidates) != 1:
                return
            ours = candidates[0]
            self.name = ours.device
        self._last_seen = ours
        self._other_boards = {port.device for port in ports} - {ours.device}

    def _has_taken_our_place(self, port: ListPortInfo) -> bool:
        """A new port in the same USB socket or, where the system does not say, of the same make."""
        if self._last_seen is None or port.device in self._other_boards:
            return False
        if port.location and self._last_seen.location:
            return _socket_of(port.location) == _socket_of(self._last_seen.location)
        return port.vid == self._last_seen.vid


def _socket_of(location: str) -> str:
    """In a location such as "1-2.4:1.0", the part after the colon belongs to the device."""
    return location.partition(":")[0]
