"""Chooses a key for each letter of a pack, on a keyboard whose keys are printed in English.

A letter that is printed on a key is typed by it. An alphabet with no such letters, such as Russian,
takes the places that it has on its own keyboards. All other letters go on the row of digits.
"""

from wordchip.loader import load, on_demand
from wordchip.screen.pages.keymap import KEY_ROWS, NO_LETTER, Keymap

if False:
    from wordchip.pack.container import Container
    from wordchip.pack.reader import Pack

_ROWS_ON_BOARD = on_demand("pack.keyboard:rows_on_board")


def choose_keys(pack: "Pack", font: "Container") -> Keymap:
    letters = bytearray(bytes([NO_LETTER]) * 128)
    for row in KEY_ROWS:
        for at in range(len(row)):
            tiles = pack.alphabet.encode(row[at : at + 1].decode())
            letters[row[at]] = tiles[0] if len(tiles) == 1 else NO_LETTER
    printed = bytes(letters)
    if min(letters) == NO_LETTER:
        for keys, own_row in zip(KEY_ROWS[1:], load(_ROWS_ON_BOARD)(pack, font)[-3:]):
            for key, letter in zip(keys, own_row):
                letters[key] = letter
    taken = bytes(letters)
    others = bytes([each for each in range(len(pack.alphabet)) if each not in taken])
    free = [bytes([key for key in row if letters[key] == NO_LETTER]) for row in KEY_ROWS]
    return Keymap(letters, printed, others, max(free, key=len) or b" ")
