"""Bytes to keys: UTF-8 is put together, and escape sequences are taken out."""

from wordchip import const

ENTER = "\n"
BACKSPACE = "\b"
IGNORED = "\0"  # a control character, or a whole escape sequence
BROKEN = "\1"  # bytes that are not UTF-8

_ESC = const(0x1B)
_BELL = const(0x07)
_CONTROLS = {0x0A: ENTER, 0x0D: ENTER, 0x08: BACKSPACE, 0x7F: BACKSPACE, 0x09: " "}
_SMALLEST = const((0, 0x80, 0x800, 0x10000))  # code point, by the number of continuation bytes

# How far an escape sequence has come.
_NONE = const(0)
_STARTED = const(1)
_PARAMETERS = const(2)
_LAST_BYTE = const(3)
_STRING = const(4)
_INTRODUCERS = {"[": _PARAMETERS, "O": _PARAMETERS, "]": _STRING, "P": _STRING}


class KeyDecoder:
    def __init__(self) -> None:
        self._escape = _NONE
        self._missing = 0  # continuation bytes
        self._smallest = 0
        self._code = 0

    def feed(self, byte: int) -> str:
        """The keys that this byte completes: none, one or two."""
        if self._missing:
            return self._continue_character(byte)
        if self._escape:
            return self._continue_escape(byte)
        if byte == _ESC:
            self._escape = _STARTED
            return ""
        if byte < 0x20 or byte == 0x7F:
            return _CONTROLS.get(byte, IGNORED)
        if byte < 0x80:
            return chr(byte)
        if not 0xC2 <= byte <= 0xF4:
            return BROKEN
        self._missing = 1 if byte < 0xE0 else 2 if byte < 0xF0 else 3
        self._smallest = _SMALLEST[self._missing]
        self._code = byte & 0x3F >> self._missing
        return ""

    def expire(self) -> str:
        """Give up on half a sequence."""
        key = BROKEN if self._missing else ""
        self._missing = 0
        self._escape = _NONE
        return key

    def _continue_character(self, byte: int) -> str:
        if byte & 0xC0 != 0x80:
            return self.expire() + self.feed(byte)
        code = self._code = self._code << 6 | byte & 0x3F
        self._missing -= 1
        if self._missing:
            return ""
        if not self._smallest <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            return BROKEN
        return IGNORED if code < 0xA0 else chr(code)

    def _continue_escape(self, byte: int) -> str:
        state, self._escape = self._escape, _NONE
        if state == _STRING and byte not in (_BELL, _ESC, 0x0A, 0x0D):
            self._escape = _STRING
        elif not 0x20 <= byte < 0x7F:  # cannot be part of a sequence, so it counts for itself
            return self.feed(byte)
        elif state == _STARTED:
            self._escape = _INTRODUCERS.get(chr(byte), _PARAMETERS if byte < 0x30 else _NONE)
        elif state == _PARAMETERS and byte < 0x40:
            self._escape = _PARAMETERS
        elif state == _PARAMETERS and byte == ord("["):  # function keys on the Linux console
            self._escape = _LAST_BYTE
        return "" if self._escape else IGNORED
