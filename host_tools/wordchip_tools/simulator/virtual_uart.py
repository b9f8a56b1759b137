"""A board's serial port, as a pseudo-terminal."""

import os
import select
import time

from wordchip_tools.simulator.virtual_chip import CtrlC, VirtualChip

RECEIVE_BUFFER = 259  # the ESP32 port's ring of 260 bytes
_BYTES_A_SECOND = 115200 // 10
_CTRL_C = b"\x03"
_LISTENER_TIMEOUT = 2.0


class VirtualUart:
    """Carries bytes as fast as the chip takes them, and loses those that a board would lose."""

    def __init__(self) -> None:
        import tty  # not at the top, where Windows would fail to import this module

        # Holding the far end open lets programs come and go.
        self.near_end, self._far_end = os.openpty()
        tty.setraw(self._far_end)
        os.set_blocking(self.near_end, False)
        self.port = os.ttyname(self._far_end)
        self.on_the_wire = bytearray()
        self._full_since: float | None = None
        self._has_listener = True

    def close(self) -> None:
        os.close(self.near_end)
        os.close(self._far_end)

    def receive(self) -> None:
        self.on_the_wire += os.read(self.near_end, 4096)

    def deliver(self, chip: VirtualChip) -> None:
        """Hand over what has been received. Ctrl-C gets through even when the buffer is full."""
        wire = self.on_the_wire
        while wire:
            ctrl_c = chip.interrupt() if wire.startswith(_CTRL_C) else None
            if ctrl_c is CtrlC.HELD_BACK:
                return
            if ctrl_c is CtrlC.RAISED:
                del wire[0]
                continue
            next_ctrl_c = wire.find(_CTRL_C, 1)
            run = next_ctrl_c if next_ctrl_c > 0 else len(wire)
            if room := RECEIVE_BUFFER - chip.unread():
                count = min(room, run)
                chip.write(bytes(wire[:count]))
                self._full_since = None
            else:
                count = self._overrun(run)
                if not count:
                    return
            del wire[:count]
        self._full_since = None

    def _overrun(self, waiting: int) -> int:
        """How many of the waiting bytes have, at the line's speed, met a full buffer."""
        now = time.monotonic()
        if self._full_since is None:
            self._full_since = now
        lost = min(waiting, int((now - self._full_since) * _BYTES_A_SECOND))
        self._full_since += lost / _BYTES_A_SECOND
        return lost

    def transmit(self, data: bytes) -> None:
        """Send to whoever has the port open. A board does not wait for a listener."""
        while data:
            timeout = _LISTENER_TIMEOUT if self._has_listener else 0
            self._has_listener = bool(select.select([], [self.near_end], [], timeout)[1])
            if not self._has_listener:
                return
            try:
                data = data[os.write(self.near_end, data) :]
            except BlockingIOError:
                continue
