"""What the game asks of the driver in each role. Only the type checker reads this."""

from collections.abc import Iterator
from typing import Protocol


class Panel(Protocol):
    """Its display knows how it takes pixels."""

    width: int
    height: int
    start_steps: Iterator[int]  # each gives the ms that the panel needs before the next

    def sleep(self) -> None: ...
    def close(self) -> None: ...


class Bus(Protocol):
    """What a colour panel is given."""

    def send(self, command: bytes, data: bytes | bytearray | memoryview = b"") -> None: ...
    def close(self) -> None: ...


class Light(Protocol):
    idle_light: int  # after some minutes with no player

    def set_light(self, light: int) -> None: ...


class Input(Protocol):
    """The board's controls know what else it offers."""

    def waking_pin(self) -> object:
        """The pin that would wake the board from deep sleep now, or None."""

    def close(self) -> None: ...
