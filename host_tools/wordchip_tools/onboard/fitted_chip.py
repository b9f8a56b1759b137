"""A simulated ESP32 with more on its pins than a panel, two buttons and a battery.

Each further part is a model that sees only pin levels and the bytes of its bus.
"""

from wordchip_tools.onboard.chip import SPI, Chip, DeepSleep, HardwareFault, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_GLITCHING_PINS = (36, 39)  # of an ESP32: they dip for 80 ns whenever the ADC is powered
_SCHEDULER_DEPTH = 8
_NO_SUCH_DEVICE = 19


class PoweredOff(DeepSleep):
    """The board has let go of its battery."""


class _FittedPin(Pin):
    PULL_DOWN = 4
    chip: "FittedChip"

    def init(
        self, mode: int, pull: int | None = None, value: int | None = None, hold: bool | None = None
    ) -> None:
        chip, number = self.chip, self.number
        if mode == self.OUT and number in chip.sources and number not in chip.may_be_driven:
            raise HardwareFault(f"pin {number} is driven against a part that drives it too")
        chip.modes[number], chip.pulls[number] = mode, pull
        if hold is not None:
            chip.latched.discard(number)
        super().init(mode, pull, value)
        if hold:
            chip.latched.add(number)

    def value(self, level: int | None = None) -> int:
        if level is None and self.number in self.chip.sources:
            return self.chip.sources[self.number](self.number)
        return super().value(level)


class _DuplexSPI(SPI):
    """The panel's bus, one of a part that answers, or one that they share."""

    chip: "FittedChip"

    def __init__(
        self, bus: int, baudrate: int, polarity: int, phase: int, sck: Pin, mosi: Pin, miso: "Any"
    ) -> None:
        chip = self.chip
        if chip.open_buses.get(bus, [sck.number])[0] != sck.number:
            raise HardwareFault(f"SPI bus {bus} is opened twice")
        # As on a board, all that open one bus have the settings that it was given last.
        self._settings = chip.open_buses.setdefault(bus, [sck.number, 0, 0, None])
        self._settings[3] = (mosi.number, miso.number if miso else None)
        self.init(baudrate, polarity, phase)
        self._bus = bus
        self._is_panels = sck.number == chip.board["panel"].get("sck")
        self._parts = chip.spi_parts.get(sck.number, [])
        if self._is_panels:
            super().__init__(bus, baudrate, polarity, phase, sck, mosi, None)

    @property
    def baudrate(self) -> int:
        return int(self._settings[1])

    @property
    def mode(self) -> int:
        return int(self._settings[2])

    @property
    def wires(self) -> "Any":
        return self._settings[3]

    def init(self, baudrate: int, polarity: int, phase: int) -> None:
        self._settings[1], self._settings[2] = baudrate, 2 * polarity + phase

    def write(self, data: bytes) -> None:
        if part := self._selected():
            part.listen(self, data)
        if self._is_panels:
            wiring = self.chip.board["panel"]
            if len(data) > 1 and (
                self.baudrate != wiring["baudrate"] or self.mode != wiring["spi_mode"]
            ):
                raise HardwareFault("the panel's bus was left at another part's speed or mode")
            super().write(data)

    def read(self, size: int) -> bytes:
        answer = bytearray(size)
        self.write_readinto(bytes(size), answer)
        return bytes(answer)

    def write_readinto(self, data: bytes, answer: bytearray) -> None:
        part = self._selected()
        if not part or self._bus not in self.chip.open_buses:
            raise HardwareFault("nothing answers on this SPI bus")
        levels, panel_cs = self.chip.levels, self.chip.board["panel"]["cs"]
        if self._is_panels and not levels.get(panel_cs):
            for other in self._parts:
                if other.cs != panel_cs and not levels.get(other.cs, 1):
                    raise HardwareFault("the panel is selected, and would take this for its own")
        part.answer(self, data, answer)

    def deinit(self) -> None:
        self.chip.open_buses.pop(self._bus, None)
        super().deinit()

    def _selected(self) -> "Any":
        for part in self._parts:
            if not self.chip.levels.get(part.cs, 1):
                return part
        return None


class _I2C:
    """Also SoftI2C, which takes no bus number."""

    chip: "FittedChip"

    def __init__(self, *bus: int, scl: Pin, sda: Pin, freq: int = 400_000) -> None:
        if freq > 400_000:
            raise HardwareFault("these I2C parts take 400 kHz at most")
        self._scl, self._sda, self._freq = scl.number, sda.number, freq

    def writeto(self, address: int, data: bytes) -> None:
        self._part(address).receive(data, self._freq)

    def writevto(self, address: int, pieces: "tuple[bytes, ...]") -> None:
        self.writeto(address, b"".join([bytes(piece) for piece in pieces]))

    def writeto_mem(self, address: int, register: int, data: bytes) -> None:
        self._part(address).store(register, data)

    def readfrom_mem_into(self, address: int, register: int, data: bytearray) -> None:
        self._part(address).fetch(register, data)

    def readfrom_mem(self, address: int, register: int, size: int) -> bytes:
        data = bytearray(size)
        self.readfrom_mem_into(address, register, data)
        return bytes(data)

    def _part(self, address: int) -> "Any":
        part = self.chip.i2c_parts.get(address)
        if not part or part.scl != self._scl or part.sda != self._sda:
            raise OSError(_NO_SUCH_DEVICE)
        return part


class _Timer:
    chip: "FittedChip"

    def __init__(self, number: int) -> None:
        self.due = self.period = 0

    def init(self, period: int, callback: "Callable[[object], None]") -> None:
        self.period, self.callback = period, callback
        self.due = self.chip.now + period
        self.chip.timer = self

    def deinit(self) -> None:
        self.chip.timer = None


class FittedChip(Chip):
    def __init__(
        self, board: "dict[str, Any]", wire: "Callable[[str, int, bytes], object]"
    ) -> None:
        super().__init__(board, wire)
        self.modes: dict[int, int] = {}
        self.pulls: dict[int, int | None] = {}
        self.latched: set[int] = set()  # pins that keep their level, even through a restart
        self.open_buses: dict[int, list[Any]] = {}  # each one's clock pin, speed, mode and wires
        self.timer: _Timer | None = None
        # The models enter themselves in these.
        self.sources: dict[int, Callable[[int], int]] = {}  # for a pin, what gives its level
        self.power_pin: int | None = None  # on battery, the board runs only while it is high
        self.may_be_driven: tuple[int, ...] = ()  # of those
        self.spi_parts: dict[int, list[Any]] = {}  # by their clock pins
        self.i2c_parts: dict[int, Any] = {}  # by their addresses
        self._moves: list[tuple[int, Callable[[], object]]] = []
        kinds = {
            "Pin": _FittedPin,
            "SPI": _DuplexSPI,
            "I2C": _I2C,
            "SoftI2C": _I2C,
            "Timer": _Timer,
        }
        for name, base in kinds.items():
            setattr(self, name, type(name, (base,), {"chip": self}))

    def later(self, delay_ms: int, move: "Callable[[], object]") -> None:
        """Have the player do something, whatever the processor is doing by then."""
        due = self.now + delay_ms
        self._moves.insert(sum(each[0] <= due for each in self._moves), (due, move))

    def drive(self, pin: int, duty: int) -> None:
        hold = self.power_pin
        if pin not in self.latched:
            super().drive(pin, duty)
        on_battery = self.battery_millivolts is not None and not self._stopped
        if hold is not None and on_battery and not self.levels.get(hold):
            if pin != hold:
                raise HardwareFault(f"pin {pin} is set up before the power is held")
            self._stopped = True
            raise PoweredOff

    def power_adc(self) -> None:
        for pin in _GLITCHING_PINS:
            self._interrupt(pin, Pin.IRQ_FALLING)

    def advance(self, milliseconds: int, stalled: bool = False) -> None:
        """While `stalled`, the timer's calls queue up, and are all made at the end."""
        end = self.now + milliseconds
        while True:
            timer, until = self.timer, end
            if self._moves:
                until = min(until, self._moves[0][0])
            if timer and not stalled:
                until = min(until, timer.due)
            super().advance(max(0, until - self.now), stalled)
            while self._moves and self._moves[0][0] <= self.now:
                self._moves.pop(0)[1]()
            if timer and timer.due <= self.now and (not stalled or self.now >= end):
                calls = (self.now - timer.due) // timer.period + 1
                timer.due += calls * timer.period
                for _ in range(min(calls, _SCHEDULER_DEPTH)):
                    timer.callback(timer)
            if self.now >= end:
                return
