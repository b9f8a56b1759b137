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


class QrCode:
    """`dark` has a bit for each module, row by row, from the lowest bit of each byte."""

    def __init__(self, data: bytes) -> None:
        if len(data) > CAPACITY:
            raise ValueError("too long for a QR code")
        version = 1 + sum(len(data) + _HEADER_BYTES > room for room in _DATA_BYTES)
        self.size = 17 + 4 * version
        self.dark = bytearray(self.size * self.size // 8 + 1)
        self._in_pattern = bytearray(len(self.dark))  # the data goes round those modules
        self._place_patterns(has_alignment=version > 1)
        self._place_format()
        self._place_data(_codewords(data, version))

    def _place(self, x: int, y: int, is_dark: int) -> None:
        """Part of a pattern. Where two overlap, the first one holds."""
        at = y * self.size + x
        byte, bit = at >> 3, 1 << (at & 7)
        if not self._in_pattern[byte] & bit:
            self._in_pattern[byte] |= bit
            self.dark[byte] |= bit * is_dark

    def _place_patterns(self, has_alignment: bool) -> None:
        size = self.size
        for x, y in ((3, 3), (size - 4, 3), (3, size - 4)):  # the finders
            self._place_rings(x, y, b"\x01\x01\x00\x01\x00")
        if has_alignment:
            self._place_rings(size - 7, size - 7, b"\x01\x00\x01")
        for along in range(size):  # the timing lines
            self._place(along, 6, 1 - along % 2)
            self._place(6, along, 1 - along % 2)

    def _place_rings(self, middle_x: int, middle_y: int, shades: bytes) -> None:
        """Squares around a module. `shades` goes from the middle outwards."""
        size, reach = self.size, len(shades) - 1
        for y in range(max(0, middle_y - reach), min(size, middle_y + reach + 1)):
            for x in range(max(0, middle_x - reach), min(size, middle_x + reach + 1)):
                self._place(x, y, shades[max(abs(x - middle_x), abs(y - middle_y))])

    def _place_format(self) -> None:
        """Two copies: one around the top left finder, and one shared between the other two."""
        last = self.size - 1
        self._place(8, last - 7, 1)  # dark in every code
        for index, place in enumerate(_FORMAT_PLACES):
            low, high = _FORMAT_BITS >> index & 1, _FORMAT_BITS >> (14 - index) & 1
            self._place(8, place, low)
            self._place(last - index, 8, low)
            self._place(place, 8, high)
            self._place(8, last - index, high)

    def _place_data(self, codewords: bytes) -> None:
        """From the bottom right, up and down in lanes that are two modules wide."""
        size, dark, in_pattern = self.size, self.dark, self._in_pattern
        codewords += b"\0"  # for the few modules that are left over
        bit, upwards = 0, True
        for lane in range(size - 1, 0, -2):
            right = lane if lane > 6 else lane - 1  # the timing line is in no lane
            for y in range(size - 1, -1, -1) if upwards else range(size):
                for x in range(right, right - 2, -1):
                    at = y * size + x
                    if not in_pattern[at >> 3] >> (at & 7) & 1:
                        masked = codewords[bit >> 3] >> (7 - bit & 7) ^ x + y + 1
                        dark[at >> 3] |= (masked & 1) << (at & 7)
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
