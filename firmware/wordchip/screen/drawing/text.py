"""Measuring and breaking text. Every font has one width for all its characters."""

from wordchip.screen.drawing.style import CHARACTER_WIDTHS, TEXT

if False:
    from collections.abc import Sequence


def columns_in(width: int, size: int = TEXT) -> int:
    return width // CHARACTER_WIDTHS[size]


def wrap(text: str, columns: int) -> list[str]:
    """Break at spaces and after hyphens, or inside a word that is longer than a line."""
    lines = []
    while len(text) > columns:
        end = max(text.rfind(" ", 0, columns + 1), text.rfind("-", 0, columns) + 1)
        end = end if end > 0 else columns
        lines.append(text[:end])
        text = text[end:].lstrip()
    return lines + [text] if text else lines


def code_points(text: str) -> "Sequence[int]":
    """From the UTF-8, since a loop over a string makes MicroPython keep each character for good."""
    encoded = text.encode()
    if len(encoded) == len(text):
        return encoded
    codes: list[int] = []
    for byte in encoded:
        if byte < 0x80:
            codes.append(byte)
        elif byte < 0xC0:
            codes[-1] = codes[-1] << 6 | byte & 0x3F
        else:
            codes.append(byte & (0x1F if byte < 0xE0 else 0x0F if byte < 0xF0 else 0x07))
    return codes
