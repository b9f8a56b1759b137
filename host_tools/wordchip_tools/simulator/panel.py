"""An ST7789 or ILI9341 and its glass, driven only by pin levels and the bytes of its bus.

It raises HardwareFault for what the controller would refuse or a player would see as wrong.
"""

import struct
from typing import Any

import numpy as np
from PIL import Image

from wordchip_tools.onboard.chip import BUS, BYTES, HIGH, LEVEL, HardwareFault

_COLUMNS, _ROWS = 240, 320
_SOFTWARE_RESET, _SLEEP_IN, _SLEEP_OUT = 0x01, 0x10, 0x11
_INVERSION_OFF, _INVERSION_ON, _DISPLAY_OFF, _DISPLAY_ON = 0x20, 0x21, 0x28, 0x29
_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C
_MEMORY_ORDER, _PIXEL_FORMAT, _LCM_CONTROL = 0x36, 0x3A, 0xC0
_ARGUMENT_BYTES = {
    _SET_COLUMNS: 4,
    _SET_ROWS: 4,
    _MEMORY_ORDER: 1,
    _PIXEL_FORMAT: 1,
    _LCM_CONTROL: 1,
}
_FLIP_ROWS, _FLIP_COLUMNS, _SWAP_AXES, _BGR = 0x80, 0x40, 0x20, 0x08
_LCM_KEEPS_COLOR_ORDER = 0x20
_ROTATIONS = {
    "st7789": (0x00, 0x60, 0xC0, 0xA0),
    "ili9341": (0x40, 0x20, 0x80, 0xE0),
    "ili9342": (0x60, 0xC0, 0xA0, 0x00),  # its memory lies on its side, and no board file names it
}
_UNWRITTEN = -1
_NOISE = 0x8410  # what such a memory shows where a picture that is turned wrongly does not reach
_DIMMEST_PICTURE = 0.35  # eyes and screens are not linear: a tenth of the light looks like this


class Panel:
    def __init__(self, wiring: dict[str, Any], batch: dict[str, Any] | None = None) -> None:
        """`batch` is how the glass differs from `wiring`. What is then wrong is shown as it is.

        Where `wiring` leaves the controller open, it is an ILI9341 unless `batch` says otherwise.
        """
        self._wiring = wiring = wiring | (batch or {})
        self._shows_faults = bool(batch)
        controller = wiring["controller"]
        self._is_st7789 = controller == "st7789"
        self._upright = _ROTATIONS.get(controller, _ROTATIONS["ili9341"])[wiring["rotation"]]
        shape = (_COLUMNS, _ROWS) if controller == "ili9342" else (_ROWS, _COLUMNS)
        self._memory = np.full(shape, _NOISE if controller == "ili9342" else _UNWRITTEN, np.int32)
        self._duties: dict[int, int] = {}
        self._has_bus = False
        self._now = 0
        self._reset(wait_ms=0)

    def __call__(self, kind: str, number: int, data: bytes) -> None:
        """Take what the chip put on the wire."""
        if kind == LEVEL:
            self._set_pin(*divmod(number, 65536))
        elif kind == BUS:
            wiring = self._wiring
            pins = (wiring["write"], wiring["data"][0]) if "data" in wiring else None
            self._has_bus = divmod(number, 256) == (pins or (wiring["sck"], wiring["mosi"]))
        elif kind == BYTES:
            self._receive(bytes(data))
        else:
            self._now += number

    @property
    def brightness(self) -> float:
        return self._duty("backlight", unwired=HIGH) / HIGH

    def picture(self) -> Image.Image:
        """What a player sees."""
        size = (self._wiring["width"], self._wiring["height"])
        if not self.brightness:
            return Image.new("RGB", size)
        words = self._checked_glass() ^ (0xFFFF if self._is_negative else 0)
        channels = [
            (words >> 11) * 255 // 31,
            (words >> 5 & 63) * 255 // 63,
            (words & 31) * 255 // 31,
        ]
        if self._is_swapped:
            channels.reverse()
        light = 1 if self.brightness == 1 else _DIMMEST_PICTURE
        return Image.fromarray((np.dstack(channels) * light).astype(np.uint8))

    @property
    def _is_negative(self) -> bool:
        return bool(self._inverted != self._wiring["invert"])

    @property
    def _is_swapped(self) -> bool:
        """An ILI9341's usual glass has blue first. Its command 0xC0 only sets a voltage."""
        wants_bgr = not (self._is_st7789 and self._lcm & _LCM_KEEPS_COLOR_ORDER)
        return (bool(self._memory_order & _BGR) != wants_bgr) != bool(self._wiring["bgr"])

    def _checked_glass(self) -> "np.ndarray[Any, Any]":
        faults = {
            "the panel is asleep or off": self.asleep or not self._display_on,
            "colours are inverted": self._is_negative and not self._shows_faults,
            "red and blue are swapped": self._is_swapped and not self._shows_faults,
            "part of the glass was never drawn": (self._glass() == _UNWRITTEN).any(),
        }
        for fault, present in faults.items():
            if present:
                raise HardwareFault(f"the backlight is on, but {fault}")
        return self._glass()

    def _glass(self) -> "np.ndarray[Any, Any]":
        wiring = self._wiring
        x, y = wiring["column_offset"], wiring["row_offset"]
        upright = self._addressed(self._upright)
        return upright[y : y + wiring["height"], x : x + wiring["width"]]

    def _addressed(self, memory_order: int) -> "np.ndarray[Any, Any]":
        """The memory as row and column addresses see it."""
        view = self._memory[:: -1 if memory_order & _FLIP_ROWS else 1]
        view = view[:, :: -1 if memory_order & _FLIP_COLUMNS else 1]
        return view.T if memory_order & _SWAP_AXES else view

    def _duty(self, name: str, unwired: int) -> int:
        pin = self._wiring[name]
        return unwired if pin is None else self._duties.get(pin, 0)

    def _reset(self, wait_ms: int) -> None:
        self.asleep = True
        self._display_on = self._inverted = False
        self._memory_order, self._lcm, self._pixel_format = 0, 0x2C, 0x66
        self._window = [0, _COLUMNS - 1, 0, _ROWS - 1]
        self._command: int | None = None
        self._data = b""
        self._ready_at = self._now + (5 if wait_ms else 0)
        self._may_change_sleep_at = self._now + wait_ms

    def _set_pin(self, pin: int, duty: int) -> None:
        was_low = self._duties.get(pin) == 0
        self._duties[pin] = duty
        if pin == self._wiring["reset"] and was_low and duty:
            self._reset(wait_ms=120)
        elif pin == self._wiring["backlight"] and duty:
            self._checked_glass()

    def _receive(self, data: bytes) -> None:
        if not self._has_bus or self._duty("cs", unwired=0) or not self._duty("reset", HIGH):
            raise HardwareFault("bytes were sent to a panel that is not listening")
        if self._duty("dc", unwired=0):
            self._take_data(data)
            return
        for command in data:
            self._take_command(command)

    def _take_command(self, command: int) -> None:
        if self._now < self._ready_at:
            raise HardwareFault(
                f"command {command:#04x} came within 5 ms of a reset or sleep change"
            )
        if self._data or self._command in _ARGUMENT_BYTES:
            raise HardwareFault(f"command {self._command:#04x} was left short of data")
        self._command = command
        if command == _SOFTWARE_RESET:
            self._reset(wait_ms=120)
        elif command in (_SLEEP_IN, _SLEEP_OUT) and self.asleep != (command == _SLEEP_IN):
            if self._now < self._may_change_sleep_at:
                raise HardwareFault("sleep was changed within 120 ms of a reset or the last change")
            self.asleep = command == _SLEEP_IN
            self._ready_at, self._may_change_sleep_at = self._now + 5, self._now + 120
        elif command in (_INVERSION_OFF, _INVERSION_ON):
            self._inverted = command == _INVERSION_ON
        elif command in (_DISPLAY_OFF, _DISPLAY_ON):
            self._display_on = command == _DISPLAY_ON

    def _take_data(self, data: bytes) -> None:
        command = self._command
        if command is None:
            raise HardwareFault("more data was sent than the last command takes")
        if command != _WRITE_PIXELS and command not in _ARGUMENT_BYTES:
            return  # voltages, gamma and the like, which change no pixel's meaning
        left, right, top, bottom = self._window
        wanted = _ARGUMENT_BYTES.get(command, 2 * (right - left + 1) * (bottom - top + 1))
        self._data += data
        if len(self._data) > wanted:
            raise HardwareFault(f"command {command:#04x} got more than its {wanted} bytes")
        if len(self._data) == wanted:
            data, self._data, self._command = self._data, b"", None
            self._carry_out(command, data)

    def _carry_out(self, command: int, data: bytes) -> None:
        if command == _SET_COLUMNS:
            self._window[:2] = struct.unpack(">HH", data)
        elif command == _SET_ROWS:
            self._window[2:] = struct.unpack(">HH", data)
        elif command == _MEMORY_ORDER:
            self._memory_order = data[0]
        elif command == _PIXEL_FORMAT:
            self._pixel_format = data[0]
        elif command == _LCM_CONTROL:
            self._lcm = data[0]
        else:
            self._write_pixels(data)

    def _write_pixels(self, data: bytes) -> None:
        left, right, top, bottom = self._window
        wiring = self._wiring
        x, y = wiring["column_offset"], wiring["row_offset"]
        if self._pixel_format & 0x07 != 0x05:
            raise HardwareFault("16-bit pixels were sent in another pixel format")
        if self._memory_order & ~_BGR != self._upright and not self._shows_faults:
            raise HardwareFault("the picture is rotated or mirrored")
        if not (
            x <= left <= right < x + wiring["width"] and y <= top <= bottom < y + wiring["height"]
        ):
            raise HardwareFault(f"columns {left}-{right}, rows {top}-{bottom} are off the glass")
        pixels = np.frombuffer(data, ">u2").reshape(bottom - top + 1, -1)
        window = self._addressed(self._memory_order)[top : bottom + 1, left : right + 1]
        window[:] = pixels[: window.shape[0], : window.shape[1]]
