"""An SSD1306 or SH1106 and its glass, driven only by its reset pin and the bytes of its bus.

It raises HardwareFault for what the controller would refuse or a player would see as wrong.
"""

from wordchip_tools.onboard.chip import BYTES, LEVEL, HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIDTH, HEIGHT, PAGES = 128, 64, 8

_ONE_BYTE, _PIXELS = 0x80, 0x40  # bits of a control byte, which say what follows it
_CONTRAST, _CHARGE_PUMP, _ADDRESSING = 0x81, 0x8D, 0x20
_START_LINE, _SEGMENTS, _ALL_LIT, _NEGATIVE, _POWER, _SCAN = 0x40, 0xA0, 0xA4, 0xA6, 0xAE, 0xC0
_ROWS, _OFFSET, _COM_PINS = 0xA8, 0xD3, 0xDA
# The commands that take a byte, with its value after a reset.
_ARGUMENTS = {_CONTRAST: 0x7F, _ROWS: 63, _OFFSET: 0, _COM_PINS: 0x12, 0xD5: 0, 0xD9: 0, 0xDB: 0}
_SSD1306_ARGUMENTS = {_CHARGE_PUMP: 0x10, _ADDRESSING: 2}
# Those that hold their value in some of their own bits, with the mask of those bits.
_SWITCHES = {_START_LINE: 63, _SEGMENTS: 1, _ALL_LIT: 1, _NEGATIVE: 1, _POWER: 1, _SCAN: 8}
_BRIGHT_CONTRAST = 0x80


class OledGlass:
    def __init__(self, wiring: "dict[str, Any]", batch: "dict[str, Any] | None" = None) -> None:
        self._wiring = dict(wiring, **(batch or {}))
        self._is_ssd1306 = self._wiring["controller"] == "ssd1306"
        self._margin = 0 if self._is_ssd1306 else 2  # columns of memory on each side of the glass
        self.memory = bytearray(WIDTH * PAGES)
        self._written = bytearray(WIDTH * PAGES)
        self._low_pins = {self._wiring[key] for key in ("reset", "power")} - {None}
        self._reset()

    def __call__(self, kind: str, number: int, data: bytes) -> None:
        """Take what the chip put on the wire."""
        if kind == BYTES:
            if self._low_pins:
                raise HardwareFault("bytes were sent to an OLED that is not listening")
            self._receive(bytes(data))
        elif kind == LEVEL and number >> 16 in (self._wiring["reset"], self._wiring["power"]):
            (self._low_pins.discard if number & 0xFFFF else self._low_pins.add)(number >> 16)
            self._reset()

    @property
    def brightness(self) -> float:
        return min(1, self._values[_CONTRAST] / _BRIGHT_CONTRAST) if self._values[_POWER] else 0

    def check(self) -> None:
        values, is_upright = self._values, not self._wiring["rotation"]
        faults = {
            "its charge pump is off": values.get(_CHARGE_PUMP, 0x14) != 0x14,
            "part of the glass was never drawn": not all(self._written),
            "the picture is mirrored": (values[_SEGMENTS], values[_SCAN] // 8) != (is_upright,) * 2,
            "the rows are out of place": values[_START_LINE] or values[_OFFSET],
            "rows are missing": (values[_ROWS], values[_COM_PINS]) != (63, 0x12),
            "it does not show its memory": values[_ALL_LIT] or values[_NEGATIVE],
        }
        for fault, is_present in faults.items():
            if is_present:
                raise HardwareFault(f"the OLED is on, but {fault}")

    def _reset(self) -> None:
        self._values = dict.fromkeys(_SWITCHES, 0)
        self._values.update(_ARGUMENTS)
        if self._is_ssd1306:
            self._values.update(_SSD1306_ARGUMENTS)
        self._awaited: int | None = None  # the command whose byte comes next
        self._page = self._column = 0

    def _receive(self, data: bytes) -> None:
        while data:
            control = data[0]
            if control & ~(_ONE_BYTE | _PIXELS) or len(data) == 1:
                raise HardwareFault(f"{control:#04x} is no control byte, or nothing follows it")
            end = 2 if control & _ONE_BYTE else len(data)
            if control & _PIXELS:
                self._write(data[1:end])
            else:
                for code in data[1:end]:
                    self._take_command(code)
            data = data[end:]

    def _take_command(self, code: int) -> None:
        switches = [each for each, mask in _SWITCHES.items() if code & ~mask == each]
        if self._awaited is not None:
            self._values[self._awaited], self._awaited = code, None
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 15 | (code & 15) << 4
        elif code & ~7 == 0xB0:
            self._page = code & 7
        elif switches:
            self._values[switches[0]] = code - switches[0]
            if code == _POWER + 1:
                self.check()
        elif code in self._values:
            self._awaited = code
        else:
            raise HardwareFault(f"the {self._wiring['controller']} has no command {code:#04x}")

    def _write(self, pixels: bytes) -> None:
        x = self._column - self._margin
        if self._awaited is not None or self._values.get(_ADDRESSING, 2) != 2:
            raise HardwareFault("pixels came in the middle of a command, or not by page")
        if not 0 <= x <= WIDTH - len(pixels):
            raise HardwareFault(f"{len(pixels)} columns from {x} are off the glass")
        at = self._page * WIDTH + x
        self.memory[at : at + len(pixels)] = pixels
        self._written[at : at + len(pixels)] = b"\1" * len(pixels)
        self._column += len(pixels)
