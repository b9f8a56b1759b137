"""A word as it stands in a friend's link. The code hides it from a glance; it is no secret."""

from binascii import a2b_base64, b2a_base64, crc32

from wordchip.rules.message import Refusal

_CHECK_SIZE = 3


def code_of(word: str) -> str:
    data = word.encode()
    check = _check(data)
    text = b2a_base64(check + _masked(data, check)).decode().rstrip("=\n")
    # Chat apps read _ as italics, and leave a final - or . out of a link.
    return text.replace("+", "-").replace("/", ".") + "w"


def word_of(code: str) -> str:
    """Raises Refusal for a code that was cut or changed on its way."""
    text = code[:-1].replace("-", "+").replace(".", "/")
    try:
        data = a2b_base64((text + "=" * (-len(text) % 4)).encode())
        word = _masked(data[_CHECK_SIZE:], data[:_CHECK_SIZE]).decode()
    except Exception:  # the WebAssembly port's base64 raises nothing narrower
        raise Refusal("web.bad-link")
    if code_of(word) != code:
        raise Refusal("web.bad-link")
    return word


def _check(data: bytes) -> bytes:
    return bytes([crc32(data) >> 8 * at & 0xFF for at in range(_CHECK_SIZE)])


def _masked(data: bytes, seed: bytes) -> bytes:
    """Its own inverse."""
    return bytes([byte ^ crc32(seed + str(at).encode()) & 0xFF for at, byte in enumerate(data)])
