"""Tells a monitor that sends a line with no ending from a person who types key by key."""

from wordchip import const
from wordchip.clock import elapsed

QUIET_MS = 150
_BURST_GAP_MS = const(10)  # nobody types two keys this close together
_KEY_GAP_MS = const(40)  # no USB bridge holds a byte back this long
_PILED_GAP_MS = const(20)


class Pace:
    def __init__(self) -> None:
        self.in_burst = False
        self._last_key: int | None = None
        self._last_byte: int | None = None

    def heard(self, keys: int, now: int, unheard_ms: int) -> None:
        """Bytes were read, which made `keys` keys, and may have waited `unheard_ms` for us."""
        self._last_byte = now
        if not keys:
            return
        gap = QUIET_MS if self._last_key is None else elapsed(now, self._last_key)
        self._last_key = now
        if keys > 1:
            # Keys that piled up are a burst only if no hand could have typed them in the time.
            self.in_burst = unheard_ms <= _PILED_GAP_MS * (keys - 1)
        elif gap <= _BURST_GAP_MS:
            self.in_burst = True
        elif gap > _KEY_GAP_MS:
            self.in_burst = False

    @property
    def listening(self) -> bool:
        return self._last_byte is not None

    def fell_quiet(self, now: int) -> bool:
        """True once after each stretch of input."""
        if self._last_byte is None or elapsed(now, self._last_byte) < QUIET_MS:
            return False
        self._last_byte = self._last_key = None
        return True
