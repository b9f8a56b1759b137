"""Follows a terminal's escape sequence to its end. Few terminals send any."""

from wordchip import const

_ESC = const(0x1B)
_BELL = const(0x07)

# How far a sequence has come.
ENDED = 0
BROKEN_OFF = -1  # by a byte that cannot be part of one, and so counts for itself
_STARTED = const(1)
_PARAMETERS = const(2)
_LAST_BYTE = const(3)
_STRING = const(4)


def follow(state: int, byte: int) -> int:
    """The state after one more byte. After the escape itself, it is 1."""
    if state == _STRING and byte not in (_BELL, _ESC, 0x0A, 0x0D):
        return _STRING
    if not 0x20 <= byte < 0x7F:
        return BROKEN_OFF
    if state == _STARTED and byte in (ord("]"), ord("P")):
        return _STRING
    if state == _STARTED:
        return _PARAMETERS if byte < 0x30 or byte in (ord("["), ord("O")) else ENDED
    if state == _PARAMETERS and byte == ord("["):  # function keys on the Linux console
        return _LAST_BYTE
    return _PARAMETERS if state == _PARAMETERS and byte < 0x40 else ENDED
