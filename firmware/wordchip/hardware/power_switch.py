"""A pin that keeps the battery connected for as long as it is high."""

if False:
    from typing import Any


class PowerSwitch:
    """Such a board cannot tell USB from battery, and need not: USB power ignores the pin."""

    def __init__(self, machine: "Any", wiring: "dict[str, Any]", clock: object) -> None:
        self._pin = machine.Pin(wiring["hold"])
        self._is_on = False
        self.keep_on(True)

    def keep_on(self, is_wanted: bool) -> None:
        """On battery, False does not return."""
        if is_wanted != self._is_on:
            self._is_on = is_wanted
            # `hold` keeps the level through a restart, when the pin would otherwise float.
            self._pin.init(self._pin.OUT, value=int(is_wanted), hold=True)
