"""What the loop asks of each part that faces the player. Only the type checker reads this."""

from typing import Protocol


class FrontEnd(Protocol):
    @property
    def wait_ms(self) -> int:
        """How long it can do without a step."""

    @property
    def is_thinking(self) -> bool:
        """Whether it is in the middle of long work, such as the solver's."""

    @property
    def is_settled(self) -> bool:
        """Whether all that is due to the player is out, so that chores may be done."""

    def step(self, data: bytes, now: int, unheard_ms: int) -> bool:
        """Do a short piece of work, and say whether there was any.

        `data` has arrived on the serial port, and may have waited `unheard_ms` to be read.
        """

    def draw(self) -> None:
        """Show what the steps have left to show. The code of their actions has gone by now."""

    def abandon(self) -> None:
        """Drop whatever is open or under way. This must need no memory."""

    def close(self) -> None:
        """Let go of files and hardware."""
