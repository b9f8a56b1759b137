"""With the setting `careful`, a line is a guess only if it is one exactly."""

from wordchip import const
from wordchip.game.game import Game
from wordchip.rules.message import Refusal

# Beyond ASCII, MicroPython cannot tell a letter. These are what else a word is typed with.
_SIGNS = const("¡«·»¿‘’“”–—…\u00a0\u0640\u200c\u200d\u200e\u200f")
_MARKS = const((("\u0300", "\u036f"), ("\u0591", "\u05c7"), ("\u064b", "\u0670")))


def check_line(game: Game, typed: str, letters: bytes) -> None:
    """`letters` are those that were found in `typed`, with any from before a Backspace."""
    alphabet = game.pack.alphabet
    for at in range(len(typed)):
        character = typed[at : at + 1]
        if _could_be_letter(character) and character not in game.round.shape:
            others = typed[:at] + typed[at + 1 :]
            if not alphabet.encode(character) and alphabet.encode(others) == alphabet.encode(typed):
                raise Refusal("careful.stray", letter=character, title=game.pack.title)
    if letters and len(letters) != game.round.size:
        raise Refusal("guess.length", count=game.round.size)


def _could_be_letter(character: str) -> bool:
    if character < "\x80":
        return character.isalpha()
    return character not in _SIGNS and not any(low <= character <= high for low, high in _MARKS)
