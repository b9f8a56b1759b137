"""The shipped keyboard layouts, for the firmware's `keyboard_rows` to choose from."""

from functools import cache

from wordchip.pack import keyboard
from wordchip.pack.reader import Pack
from wordchip_tools.packing.languages.rules_file import shipped_languages


def keyboard_rows(pack: Pack) -> list[list[int]]:
    """Every letter once, as its index in the alphabet. Each row runs from left to right."""
    return [list(row) for row in keyboard.keyboard_rows(pack, shipped_layouts())]


@cache
def shipped_layouts() -> list[bytes]:
    lines = [
        "\t".join([code, *(" ".join(map(language.upper, row)) for row in language.keyboard)])
        for code, language in shipped_languages().items()
    ]
    return [line.encode() for line in lines]
