"""A stand-in for a chip that provides its own USB port, as the S2, S3, C3 and C6 do.

The port's name is a link to a pseudo-terminal, which is closed and made anew when the port drops.
"""

import time

from serial.tools.list_ports_common import ListPortInfo

from device.fake_esp32 import FakeEsp32

ESPRESSIF = 0x303A
QUEUED_WRITES = 16  # what Linux holds for a device that takes none
KNOCK = b"\x03\x02"  # how the tools ask for MicroPython's prompt
AWAY = 0.2  # seconds


def usb_port(name, location="1-2:1.0", vendor=ESPRESSIF):
    port = ListPortInfo(str(name), skip_link_detection=True)
    port.vid, port.location = vendor, location
    return port


class NativeUsbChip(FakeEsp32):
    """With none of its ways switched on, it is a FakeEsp32 on a port called `first_name`."""

    def __init__(self, flash, interpreters):
        super().__init__(flash, interpreters)
        self.first_name = flash.with_name("ttyACM0")
        self.second_name = flash.with_name("ttyACM1")
        self.takes_no_bytes = False  # its firmware does not read the port
        self.keeps_resetting = False  # its flash is empty
        self.drops_left = 0  # whatever it is sent
        self.renames = False  # its loader and MicroPython are different USB devices
        self.drops = 0
        self.stalled = False
        self._name = self.first_name
        self._was_in_loader = False

    def listed(self):
        """What `comports` gives."""
        return [usb_port(self._name)] if self._name.exists() else []

    def reset_into_loader(self):
        """What esptool does with DTR and RTS, which a pseudo-terminal lacks."""
        import termios

        self.takes_no_bytes = self.keeps_resetting = False
        self._was_in_loader = True
        if self.stalled:
            termios.tcflow(self._far_end, termios.TCOON)

    def from_host(self, data):
        if self.takes_no_bytes:
            if self.sent.count(KNOCK) >= QUEUED_WRITES:
                self._stall()
        elif self.keeps_resetting or self.drops_left:
            self.drops_left = max(self.drops_left - 1, 0)
            self._drop(self._name)
        elif self.renames and self._was_in_loader and data.startswith(KNOCK):
            self._was_in_loader = False
            self._drop(self.second_name)
        else:
            super().from_host(data)

    def _open(self):
        super()._open()
        self._name.symlink_to(self.port)
        self._ends.callback(self._name.unlink)
        self.port = str(self._name)

    def _stall(self):
        import termios

        self.stalled = True
        termios.tcflow(self._far_end, termios.TCOOFF)

    def _drop(self, next_name):
        self.drops += 1
        self._ends.close()
        time.sleep(AWAY)
        self._name = next_name
        self._open()
