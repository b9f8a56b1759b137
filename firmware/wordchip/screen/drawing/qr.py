"""Makes QR codes (ISO/IEC 18004) of the sizes that 135 pixels can show at three to a module.

Those are versions 1 to 6, at error correction level L. They have at most one alignment pattern,
and blocks of equal size, which keeps this short.
"""

from wordchip import const

CAPACITY = 134  # bytes
QUIET_ZONE = 4  # light modules that the standard asks for on every side

_DATA_BYTES = const(b"\x13\x22\x37\x50\x6c\x88")  # by version
_BLOCKS = const(b"\x01\x01\x01\x01\x01\x02")
_CHECK_BYTES = const(b"\x07\x0a\x0f\x14\x1a\x12")  # for each block
_BYTE_MODE = const(4)
_HEADER_BYTES = const(2)  # the mode, the length and the end mark
_PADDING = const(b"\xec\x11")
_FIELD_POLYNOMIAL = const(0x11D)
# Level L and mask 0, a chessboard. Any mask is valid, and rating all eight would take seconds.
_FORMAT_BITS = const(0b111011111000100)
_FORMAT_PLACES = const(b"\x00\x01\x02\x03\x04\x05\x07\x08")  # beside a finder, past the timing line
_PLACED = const(2)  # added to the shade of a pattern's modules, so that the data goes round them


class QrCode:
    """`modules` has a byte for each module, row by row. It is odd for a dark one."""

    def __init__(self, data: bytes) -> None:
        if len(data) > CAPACITY:
            raise ValueError("too long for a QR code")
        version = 1 + sum(len(data) + _HEADER_BYTES > room for room in _DATA_BYTES)
        self.size = 17 + 4 * version
        self.modules = bytearray(self.size * self.size)
        self._place_patterns(has_alignment=version > 1)
        self._place_format()
        self._place_data(_codewords(data, version))

    def _place_patterns(self, has_alignment: bool) -> None:
        size = self.size
        for along in range(size):  # the timing lines
            self.modules[6 * size + along] = self.modules[along * size + 6] = (
                _PLACED + 1 - along % 2
            )
        for x, y in ((3, 3), (size - 4, 3), (3, size - 4)):  # the finders
            self._place_rings(x, y, b"\x01\x01\x00\x01\x00")
        if has_alignment:
            self._place_rings(size - 7, size - 7, b"\x01\x00\x01")

    def _place_rings(self, x: int, y: int, shades: bytes) -> None:
        """Squares around a module. `shades` goes from the middle outwards."""
        size = self.size
        for reach in range(len(shades) - 1, -1, -1):
            left, right = max(0, x - reach), min(size, x + reach + 1)
            run = bytes([_PLACED + shades[reach]]) * (right - left)
            for row in range(max(0, y - reach), min(size, y + reach + 1)):
                self.modules[row * size + left : row * size + right] = run

    def _place_format(self) -> None:
        """Two copies: one around the top left finder, and one shared between the other two."""
        size, modules = self.size, self.modules
        for index, place in enumerate(_FORMAT_PLACES):
            low, high = _FORMAT_BITS >> index & 1, _FORMAT_BITS >> (14 - index) & 1
            modules[place * size + 8] = modules[8 * size + size - 1 - index] = _PLACED + low
            modules[8 * size + place] = modules[(size - 1 - index) * size + 8] = _PLACED + high
        modules[(size - 8) * size + 8] = _PLACED + 1  # dark in every code

    def _place_data(self, codewords: bytes) -> None:
        """From the bottom right, up and down in lanes that are two modules wide."""
        size, modules = self.size, self.modules
        codewords += b"\0"  # for the few modules that are left over
        bit, upwards = 0, True
        for lane in range(size - 1, 0, -2):
            right = lane if lane > 6 else lane - 1  # the timing line is in no lane
            for y in range(size - 1, -1, -1) if upwards else range(size):
                for x in range(right, right - 2, -1):
                    at = y * size + x
                    if not modules[at]:
                        mask = x + y + 1
                        modules[at] = (codewords[bit >> 3] >> (7 - bit & 7) ^ mask) & 1
                        bit += 1
            upwards = not upwards


def _codewords(data: bytes, version: int) -> bytes:
    """A byte from each block in turn: first their data, and then their check bytes."""
    message = _message(data, _DATA_BYTES[version - 1])
    size = len(message) // _BLOCKS[version - 1]
    blocks = [message[start : start + size] for start in range(0, len(message), size)]
    blocks = [block + _check_bytes(block, _CHECK_BYTES[version - 1]) for block in blocks]
    return bytes(block[at] for at in range(len(blocks[0])) for block in blocks)


def _message(data: bytes, room: int) -> bytes:
    """The mode takes four bits, so all that follows it lies across the bytes' borders."""
    message = bytearray()
    carried = _BYTE_MODE
    for byte in bytes([len(data)]) + data + b"\0":
        message.append(carried << 4 | byte >> 4)
        carried = byte & 15
    return (bytes(message) + _PADDING * (room // 2))[:room]


def _check_bytes(message: bytes, count: int) -> bytes:
    """Reed-Solomon: the remainder of the message, divided by (x + 2^0) ... (x + 2^(count - 1))."""
    powers, logarithms = bytearray(255), bytearray(256)
    value = 1
    for exponent in range(255):
        powers[exponent], logarithms[value] = value, exponent
        value = value << 1 ^ (_FIELD_POLYNOMIAL if value & 0x80 else 0)
    powers += powers[:]  # so that a sum of two logarithms needs no reducing

    divisor = bytearray(b"\x01")
    for root in range(count):
        divisor.append(0)
        for at in range(root, -1, -1):
            divisor[at + 1] ^= powers[logarithms[divisor[at]] + root]
    terms = bytes([logarithms[coefficient] for coefficient in divisor])

    rest = bytearray(message + bytes(count))
    for start in range(len(message)):
        if rest[start]:
            factor, at = logarithms[rest[start]], start
            for term in terms:
                rest[at] ^= powers[term + factor]
                at += 1
    return bytes(rest[len(message) :])
