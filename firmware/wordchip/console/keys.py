"""Bytes to keys: UTF-8 is put together, and escape sequences are taken out.

MicroPython keeps for good each character that comes from `chr`, or from indexing or looping over
a string. Line noise would fill the heap that way, so typed text is only ever decoded and sliced.
"""

from wordchip import const
from wordchip.loader import load, on_demand

if False:
    from collections.abc import Callable

    from wordchip.loader import Entry

ENTER = "\n"
BACKSPACE = "\b"
IGNORED = "\0"  # a control character, or a whole escape sequence
BROKEN = "\1"  # bytes that are not UTF-8

_ESC = const(0x1B)
_FOLLOW_ESCAPE: "Entry[Callable[[int, int], int]]" = on_demand("console.escapes:follow")
_CONTROLS = {0x0A: ENTER, 0x0D: ENTER, 0x08: BACKSPACE, 0x7F: BACKSPACE, 0x09: " "}
# First and last valid encodings, which leave out overlong forms and surrogates.
_VALID = const(
    (
        (b"\xc2\x80", b"\xdf\xbf"),
        (b"\xe0\xa0\x80", b"\xed\x9f\xbf"),
        (b"\xee\x80\x80", b"\xef\xbf\xbf"),
        (b"\xf0\x90\x80\x80", b"\xf4\x8f\xbf\xbf"),
    )
)
# U+202A to U+202E and U+2066 to U+2069. Echoed, they would reorder the text around them.
_DIRECTION_CONTROLS = const(
    ((b"\xe2\x80\xaa", b"\xe2\x80\xae"), (b"\xe2\x81\xa6", b"\xe2\x81\xa9"))
)


class KeyDecoder:
    def __init__(self) -> None:
        self._escape = 0  # how far a sequence has come
        self._missing = 0  # continuation bytes
        self._encoded = b""

    def feed(self, byte: int) -> str:
        """The keys that this byte completes: none, one or two."""
        if self._missing:
            return self._continue_character(byte)
        if self._escape:
            state = load(_FOLLOW_ESCAPE)(self._escape, byte)
            self._escape = max(0, state)
            if state >= 0:
                return "" if state else IGNORED
        if byte == _ESC:
            self._escape = 1
            return ""
        if byte < 0x20 or byte == 0x7F:
            return _CONTROLS.get(byte, IGNORED)
        if byte < 0x80:
            return chr(byte)
        if not 0xC2 <= byte <= 0xF4:
            return BROKEN
        self._missing = 1 if byte < 0xE0 else 2 if byte < 0xF0 else 3
        self._encoded = bytes([byte])
        return ""

    def expire(self) -> str:
        """Give up on half a sequence."""
        key = BROKEN if self._missing else ""
        self._missing = 0
        self._escape = 0
        return key

    def _continue_character(self, byte: int) -> str:
        if byte & 0xC0 != 0x80:
            return self.expire() + self.feed(byte)
        encoded = self._encoded = self._encoded + bytes([byte])
        self._missing -= 1
        if self._missing:
            return ""
        if not any(first <= encoded <= last for first, last in _VALID):
            return BROKEN
        is_control = encoded < b"\xc2\xa0" or any(a <= encoded <= b for a, b in _DIRECTION_CONTROLS)
        return IGNORED if is_control else encoded.decode()
