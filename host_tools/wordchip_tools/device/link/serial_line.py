"""An open serial port. Every read and write has a time limit, and every failure a plain cause."""

import contextlib
import errno
import re
import sys
import time
from collections.abc import Callable, Iterator

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from wordchip_tools.device.link.errors import (
    LineLostError,
    LineStalledError,
    PortMissingError,
    PortNotOpenError,
)

if sys.platform == "win32":
    PORT_FAILURES: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    PORT_FAILURES = (OSError, termios.error)  # pyserial lets the second through

# In seconds.
WRITE_TIMEOUT = 5.0
LONGEST_ANSWER = 300.0  # however much the board prints meanwhile
# The chip reads GPIO0 when its reset pin has risen, and starts its loader if GPIO0 is low. On the
# T-Display that pin rises with a time constant of 100 ms.
BOOT_PIN_HOLD = 0.6
_RESET_PULSE = 0.1
_READ_TIMEOUT = 10
_DRAIN_TIMEOUT = 1
_POLL_INTERVAL = 0.005

_WRITE_PIECE = 256  # pyserial's limit is for a whole write, however long
_BUSY = (errno.EBUSY, errno.EAGAIN)
_GONE = (errno.ENOENT, errno.ENODEV, errno.ENXIO)


class _BoundedTransport(SerialTransport):  # type: ignore[misc]
    """mpremote looks at its limits only in a silence, which a board in a loop may never leave."""

    def read_until(
        self,
        min_num_bytes: int,
        ending: bytes,
        timeout: float = _READ_TIMEOUT,
        data_consumer: Callable[[bytes], None] | None = None,
        timeout_overall: float | None = None,
    ) -> bytes:
        assert data_consumer is None, "nothing that we call passes one"
        last_heard = time.monotonic()
        deadline = last_heard + (timeout_overall or max(timeout, LONGEST_ANSWER))
        data = bytearray()
        while not data.endswith(ending) and time.monotonic() < min(last_heard + timeout, deadline):
            if byte := self.serial.read(1):
                data += byte
                last_heard = time.monotonic()
        return bytes(data)


class SerialLine:
    """Opened by mpremote, which knows how to do so without resetting the board."""

    def __init__(self, port: str) -> None:
        self.port = port
        self.was_reset = False  # by `pulse_reset`, which clears the board's clock
        self._unclaimed = b""
        try:
            self.transport = _BoundedTransport(port, timeout=_READ_TIMEOUT)
        except (TransportError, ValueError, TypeError, re.error, *PORT_FAILURES) as error:
            raise _why_not_open(port) from error
        self.serial: serial.Serial = self.transport.serial
        # An rfc2217:// port refuses this, and has a limit of its own. If the port has dropped
        # already, its first use says so.
        if not port.startswith("rfc2217:"):
            with contextlib.suppress(*PORT_FAILURES):
                self.serial.write_timeout = WRITE_TIMEOUT

    def __enter__(self) -> "SerialLine":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with contextlib.suppress(*PORT_FAILURES):  # unplugged
            self._drain()
            self.transport.close()
        self.serial.close()

    def write(self, data: bytes) -> None:
        with self.watched():
            for start in range(0, len(data), _WRITE_PIECE):
                self.serial.write(data[start : start + _WRITE_PIECE])

    def read(self) -> bytes:
        """Whatever has arrived, without waiting."""
        data, self._unclaimed = self._unclaimed, b""
        with self.watched():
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
        """Restart the chip as its reset button does.

        On most boards, RTS alone pulls the reset pin low, DTR alone pulls GPIO0 low, and both
        together, as on an open port, pull neither.
        """
        with contextlib.suppress(*PORT_FAILURES):  # a port with no such lines
            self.serial.dtr = False
            time.sleep(_RESET_PULSE)
            self.serial.rts = False
            self.serial.dtr = False  # some Windows drivers send RTS only along with DTR
            time.sleep(BOOT_PIN_HOLD)
            self.serial.dtr = True
            self.serial.rts = True
            self.was_reset = True

    @contextlib.contextmanager
    def watched(self) -> Iterator[None]:
        """Turns the port's failures within a `with` block into LineLostError."""
        try:
            yield
        except serial.SerialTimeoutException as error:
            raise LineStalledError(self.port) from error
        except PORT_FAILURES as error:
            raise LineLostError(self.port) from error

    def _drain(self) -> None:
        """Drop what the board will not take. Linux would wait 30 s for it, on closing the port."""
        deadline = time.monotonic() + _DRAIN_TIMEOUT
        # esptool closes the port when it gives up, and a network port has no such count.
        while self.serial.is_open and getattr(self.serial, "out_waiting", False):
            if time.monotonic() > deadline:
                self.serial.reset_output_buffer()
                return
            time.sleep(_POLL_INTERVAL)


def _why_not_open(port: str) -> PortNotOpenError:
    """mpremote drops the reason, so try again and look."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (ValueError, TypeError, re.error):
        return PortNotOpenError(
            f"'{port}' is not a serial port. Ports look like COM3 or /dev/ttyUSB0."
        )
    except PORT_FAILURES as error:
        return _explain(port, error)
    return PortMissingError(f"{port} was not ready. Run the command again.")


def _explain(port: str, error: Exception) -> PortNotOpenError:
    # On Windows pyserial gives no errno, only the name of the error in its text. A port that is
    # in use is reported there as access denied.
    number = getattr(error, "errno", None)
    if number in _BUSY or "PermissionError" in str(error):
        return PortNotOpenError(
            f"{port} is in use. Close the serial monitor, Thonny or whatever else has it."
        )
    if number == errno.EACCES:
        return PortNotOpenError(
            f"You may not use {port}. Join the dialout group (uucp on Arch) with "
            "`sudo usermod -aG dialout $USER`, then log out and in again."
        )
    if number in _GONE or "FileNotFoundError" in str(error):
        return PortMissingError(
            f"There is no port {port}. Check the cable, as many only charge, "
            "or leave out --port to have the board looked for."
        )
    return PortNotOpenError(f"{port} does not open as a serial port ({error}). Check its name.")
