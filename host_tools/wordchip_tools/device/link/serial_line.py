"""An open serial port, whose failures are put in words that say what to do."""

import contextlib
import errno
import re
import time
from collections.abc import Callable, Iterator

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from wordchip_tools.device.link.errors import LineLostError
from wordchip_tools.errors import ToolError

_REPLY_TIMEOUT = 10
_POLL_INTERVAL = 0.005
_RESET_PULSE = 0.1
_BUSY = (errno.EBUSY, errno.EAGAIN)


class SerialLine:
    """Opened by mpremote, which knows how to do so without resetting the board."""

    def __init__(self, port: str) -> None:
        self.port = port
        self.was_reset = False  # by `pulse_reset`, which clears the board's clock
        self._unclaimed = b""
        try:
            self.transport = SerialTransport(port, timeout=_REPLY_TIMEOUT)
        except (TransportError, ValueError, TypeError, re.error) as error:
            raise ToolError(_why_not_open(port)) from error
        self.serial: serial.Serial = self.transport.serial

    def __enter__(self) -> "SerialLine":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with contextlib.suppress(OSError):  # unplugged
            self.transport.close()
        self.serial.close()

    def write(self, data: bytes) -> None:
        with self._watched():
            self.serial.write(data)

    def read(self) -> bytes:
        """Whatever has arrived, without waiting."""
        data, self._unclaimed = self._unclaimed, b""
        with self._watched():
            while len(data) < 4096 and (waiting := self.serial.in_waiting):
                data += self.serial.read(waiting)
        return data

    def read_until(
        self,
        ending: re.Pattern[bytes],
        seconds: float,
        on_arrival: Callable[[bytes], None] | None = None,
    ) -> tuple[bytes, bool]:
        """What arrives up to the end of the first match, and whether that came in time."""
        deadline = time.monotonic() + seconds
        data = b""
        while True:
            late = time.monotonic() > deadline
            known = len(data)
            data += self.read()
            if match := ending.search(data):
                data, self._unclaimed = data[: match.end()], data[match.end() :]
            if on_arrival:
                on_arrival(data[known:])
            if match or late:
                return data, bool(match)
            time.sleep(_POLL_INTERVAL)

    def pulse_reset(self) -> None:
        """Most boards wire RTS to the chip's reset pin, and DTR to its boot pin."""
        with contextlib.suppress(OSError):  # a port with no such lines
            self.serial.dtr = False
            time.sleep(_RESET_PULSE)
            self.serial.rts = False
            self.serial.dtr = False  # some Windows drivers send RTS only along with DTR
            time.sleep(_RESET_PULSE)
            self.serial.dtr = True
            self.serial.rts = True
            self.was_reset = True

    @contextlib.contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise LineLostError(self.port) from error


def _why_not_open(port: str) -> str:
    """mpremote drops the reason, so try again and look."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (ValueError, TypeError, re.error):
        return f"'{port}' is not a serial port. Ports look like COM3 or /dev/ttyUSB0."
    except OSError as error:
        # On Windows pyserial has no errno, and a port in use is reported as access denied.
        if error.errno in _BUSY or "PermissionError" in str(error):
            return f"{port} is in use. Close the serial monitor, Thonny or whatever else has it."
        if error.errno == errno.EACCES:
            return (
                f"You may not use {port}. Join the dialout group (uucp on Arch) with "
                "`sudo usermod -aG dialout $USER`, then log out and in again."
            )
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            return (
                f"There is no port {port}. Check the cable, as many only charge, "
                "or leave out --port to have the board looked for."
            )
        return f"{port} does not open as a serial port ({error}). Check its name."
    return f"{port} was not ready. Run the command again."
