"""A simulated ESP32, to pass where the firmware wants `machine` or `esp32`.

It runs on CPython and on MicroPython, keeps its own time, and refuses what a real chip would
refuse or get wrong. All that happens on its pins goes to `wire`, for a panel model to decode.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# What goes to `wire`: a kind, a number, and for BYTES the bytes.
LEVEL = "L"  # number: pin * 65536 + duty, which is 0 for low and 65535 for high
BUS = "S"  # number: sck * 256 + mosi
BYTES = "B"
TIME = "T"  # number: milliseconds that passed
HIGH = 65535

PWRON_RESET, HARD_RESET, WDT_RESET, DEEPSLEEP_RESET, SOFT_RESET = range(1, 6)  # as in `machine`

# For each character of a press sequence: the buttons, and how long they stay down.
PRESSES = {
    "l": (("left",), 80),
    "r": (("right",), 80),
    "L": (("left",), 500),
    "R": (("right",), 500),
    "b": (("left", "right"), 150),
    "u": (("back",), 80),
    "U": (("back",), 500),
    ".": ((), 1000),
}
BETWEEN_PRESSES_MS = 420  # slow enough not to trip the guard against rapid picks

_FASTEST_SPI = 80_000_000 // 3 + 1
_UNSET = -1
_USB_MILLIVOLTS = 4700
_ADC_FLOOR_MILLIVOLTS = 142


class HardwareFault(BaseException):
    """On a board, a crash or a wrong picture. The firmware must not be able to catch it."""


class DeepSleep(BaseException):
    """The chip has stopped, until its wake pin restarts it."""


class Pin:
    IN, OUT, PULL_UP, IRQ_RISING, IRQ_FALLING = 1, 3, 2, 1, 2
    chip: "Chip"

    def __init__(self, number: int, *mode: int, **level: int) -> None:
        self.number = number
        self._is_output = self._pulled_up = False
        if mode:
            self.init(*mode, **level)

    def init(self, mode: int, pull: int | None = None, value: int | None = None) -> None:
        if self.number in self.chip.input_only and (mode == self.OUT or pull):
            raise HardwareFault(f"pin {self.number} is an input with no pull-up")
        self._is_output, self._pulled_up = mode == self.OUT, pull == self.PULL_UP
        (self.chip.outputs.add if self._is_output else self.chip.outputs.discard)(self.number)
        if value is not None:
            self.value(value)

    def value(self, level: int | None = None) -> int:
        if level is None:
            if self.number in self.chip.outputs:
                return self.chip.levels.get(self.number, 0)
            if not (self._pulled_up or self.number in self.chip.input_only):
                raise HardwareFault(f"pin {self.number} floats: it needs its pull-up")
            return self.chip.levels.get(self.number, 1)
        if not self._is_output:
            raise HardwareFault(f"pin {self.number} is driven, but is not an output")
        self.chip.drive(self.number, HIGH if level else 0)
        return level

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def irq(self, handler: "Callable[[Pin], None] | None", trigger: int = 3) -> None:
        self.chip.handlers.pop(self.number, None)
        if handler:
            self.chip.handlers[self.number] = (handler, self, trigger)


class SPI:
    chip: "Chip"

    def __init__(
        self,
        bus: int,
        baudrate: int,
        polarity: int,
        phase: int,
        sck: Pin,
        mosi: Pin,
        miso: object = _UNSET,
    ) -> None:
        if miso is not None:
            raise HardwareFault("without miso=None, the bus claims a pin that is in use")
        if baudrate > _FASTEST_SPI:
            raise HardwareFault("stock MicroPython crashes above 26.67 MHz")
        self._bits_per_ms = baudrate // 1000
        self._bits = 0
        self._open = True
        self.chip.wire(BUS, sck.number * 256 + mosi.number, b"")

    def write(self, data: bytes) -> None:
        if not self._open:
            raise OSError("transfer on deinitialized SPI")
        if not len(data):
            raise ValueError("buffer too short")
        self.chip.spi_bytes += len(data)
        self.chip.wire(BYTES, len(data), data)
        bits = self._bits + 8 * len(data)
        self._bits = bits % self._bits_per_ms
        self.chip.advance(bits // self._bits_per_ms)

    def deinit(self) -> None:
        self._open = False


class PWM:
    chip: "Chip"

    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._pin = pin
        pin.init(pin.IN)  # the pin is the PWM unit's until it is set up again
        self.chip.hertz[pin.number] = freq
        self.chip.drive(pin.number, duty_u16)

    def deinit(self) -> None:
        self.chip.hertz.pop(self._pin.number)
        self.chip.drive(self._pin.number, 0)


class ADC:
    ATTN_11DB = 3
    chip: "Chip"

    def __init__(self, pin: Pin, atten: int = 0) -> None:
        if atten != self.ATTN_11DB:
            raise HardwareFault("half a battery's voltage is past the range of this attenuation")

    def read_uv(self) -> int:
        chip, wiring = self.chip, self.chip.board["battery"]
        chip.power_adc()
        if chip.battery_millivolts is None:
            return _USB_MILLIVOLTS * 1000 // int(wiring["divider"])
        if wiring["enable"] is None or chip.levels.get(wiring["enable"]):
            return chip.battery_millivolts * 1000 // int(wiring["divider"])
        return _ADC_FLOOR_MILLIVOLTS * 1000


class SpiPanelModel:
    """A panel that only listens, so that all of it is on the far side of the wire."""

    glass = "panel:Panel"

    def __init__(self, chip: "Chip", wiring: "dict[str, Any]") -> None:
        pass


class ButtonsModel:
    hand = "hands:ButtonHand"
    window = "window_input:Buttons"

    def __init__(self, chip: "Chip", wiring: "dict[str, Any]") -> None:
        self._chip = chip
        names = [name for name in wiring if name in ("left", "right", "back")]
        self.pins: dict[str, int] = {name: wiring[name] for name in names}
        chip.input_only += [pin for pin in self.pins.values() if pin not in wiring["pull_up"]]
        chip.buttons = self

    def can_press(self, key: str) -> bool:
        return all(button in self.pins for button in PRESSES[key][0])

    def press(self, key: str) -> int:
        buttons, duration = PRESSES[key]
        for button in buttons:
            self._chip.plan(1, self.pins[button], 0)
            self._chip.plan(1 + duration, self.pins[button], 1)
        return duration + BETWEEN_PRESSES_MS


class NoInputModel:
    hand = "hands:NoHand"
    window = "window_input:SerialOnly"

    def __init__(self, chip: "Chip", wiring: "dict[str, Any]") -> None:
        pass


class Chip:
    WAKEUP_ALL_LOW = False
    touch: "Any"  # the models of these parts, on a board that has them
    keyboard: "Any"
    buttons: "Any" = None  # or a knob, which takes the same presses
    buzzer: "Any" = None

    def __init__(
        self, board: "dict[str, Any]", wire: "Callable[[str, int, bytes], object]"
    ) -> None:
        self.board = board
        self.wire = wire
        self.now = 0
        self.spi_bytes = 0  # and those that reach the panel by any other bus
        self.battery_millivolts: int | None = None  # None under USB power
        self.wake_pin: int | None = None
        self._stopped = False
        self.input_only: list[int] = []
        self.outputs: set[int] = set()
        self.levels: dict[int, int] = {}
        self.hertz: dict[int, int] = {}  # of the pins that have a PWM
        self.watchers: dict[int, Callable[[int], None]] = {}  # called with each new level or duty
        self.handlers: dict[int, tuple[Callable[[Pin], None], Pin, int]] = {}
        self._planned: list[tuple[int, int, int]] = []
        for base in (Pin, SPI, PWM, ADC):
            setattr(self, base.__name__, type(base.__name__, (base,), {"chip": self}))

    def wake_on_ext0(self, pin: Pin, level: bool) -> None:
        if level != self.WAKEUP_ALL_LOW or not pin.value():
            raise HardwareFault("the wake level is already met, so the chip would not stay asleep")
        self.wake_pin = pin.number

    def deepsleep(self) -> None:
        if self.wake_pin is None:
            raise HardwareFault("asleep with nothing to wake it")
        self._stopped = True  # so the `finally` blocks that DeepSleep runs move no pin
        raise DeepSleep

    def drive(self, pin: int, duty: int) -> None:
        if not self._stopped:
            self.levels[pin] = int(duty > 0)
            self.wire(LEVEL, pin * 65536 + duty, b"")
            if pin in self.watchers:
                self.watchers[pin](duty)

    def power_adc(self) -> None:
        """On this board it disturbs nothing."""

    def plan(self, delay_ms: int, pin: int, level: int) -> None:
        """Have an input change, when that much time has passed."""
        self._planned.append((self.now + delay_ms, pin, level))
        self._planned.sort()

    def press(self, key: str) -> int:
        """Plan one of PRESSES. Returns the ms that it takes, with the pause after it."""
        buttons, duration = PRESSES[key]
        return int(self.buttons.press(key)) if buttons else duration

    def advance(self, milliseconds: int, stalled: bool = False) -> None:
        """Let time pass. While `stalled` by a flash erase, each pin latches just one interrupt."""
        end = self.now + milliseconds
        latched: tuple[int, ...] = ()  # an empty list would be garbage at every idle step
        while self._planned and self._planned[0][0] <= end:
            self.now, pin, level = self._planned.pop(0)
            if level != self.levels.get(pin, 1):
                self.levels[pin] = level
                if pin in self.watchers:
                    self.watchers[pin](level)
                if not stalled:
                    self._interrupt(pin, Pin.IRQ_RISING if level else Pin.IRQ_FALLING)
                elif pin not in latched:
                    latched += (pin,)
        self.now = end
        for pin in latched:
            self._interrupt(pin, Pin.IRQ_RISING | Pin.IRQ_FALLING)
        if milliseconds:
            self.wire(TIME, milliseconds, b"")

    def _interrupt(self, pin: int, edge: int) -> None:
        if pin in self.handlers and self.handlers[pin][2] & edge:
            self.handlers[pin][0](self.handlers[pin][1])
