"""Catches a letter that the pack lacks, as a keyboard that is set to another language types."""

from wordchip import const
from wordchip.rules.message import Refusal

if False:
    from wordchip.pack.reader import Pack

# Beyond ASCII, MicroPython cannot tell a letter. These are what else a word is typed with.
_SIGNS = const("¡«·»¿\u00a0\u0640\ufe0f")
_MARKS = const((("\u0300", "\u036f"), ("\u0591", "\u05c7"), ("\u064b", "\u0670")))


def refuse_stray_letter(pack: "Pack", shape: str, typed: str, digits_too: bool = False) -> None:
    """`typed` may stop in the middle of a tile. The shape's given cells may be typed or not."""
    encode = pack.alphabet.encode
    letters = encode(typed)
    for at in range(len(typed)):
        character = typed[at : at + 1]
        is_suspect = _could_be_letter(character) or (digits_too and "0" <= character <= "9")
        if is_suspect and character not in shape and not encode(character):
            is_begun_tile = any(t.startswith(typed[at:].upper()) for t in pack.alphabet.letters)
            if not is_begun_tile and encode(typed[:at] + typed[at + 1 :]) == letters:
                raise Refusal("careful.stray", letter=character, title=pack.title)


def _could_be_letter(character: str) -> bool:
    if character < "\x80":
        return character.isalpha()
    if "\u2000" <= character < "\u2c00" or character >= "\U0001f000":  # signs and emoji
        return False
    return character not in _SIGNS and not any(low <= character <= high for low, high in _MARKS)
