"""A themed answer's emoji as a screen shows them: pictures, or else their names."""

from wordchip.limits import THEME
from wordchip.pack.reader import Pack

if False:
    from wordchip.rules.round import Round

SIDE = 22
COLORS = 16
PALETTE_SIZE = 2 * COLORS
PICTURE_SIZE = PALETTE_SIZE + SIDE * SIDE // 2
MOST_IN_CLUE = 10


class ShownEmoji:
    """They are not saved with a round, since a rebuilt pack numbers its pictures anew."""

    def __init__(self, pack: Pack, letters: bytes) -> None:
        self.pictures: list[bytearray] = []  # each a palette, and then 4 bits a pixel
        self.caption = ""
        answers = pack.answers(THEME) if pack.is_themed else None
        index = answers.index_of(letters) if answers else None
        if answers and index is not None:
            numbers, self.caption = answers.text(index)[4:]
            self.pictures = [_picture(pack, number) for number in numbers.split()[:MOST_IN_CLUE]]


def emoji_of(pack: Pack, round_: "Round") -> ShownEmoji:
    return ShownEmoji(pack, round_.grid.answer.letters)


def _picture(pack: Pack, number: str) -> bytearray:
    offset, size, _ = pack.container.locate(b"PICT", SIDE)
    if not number.isdigit() or int(number) >= size // PICTURE_SIZE:
        raise pack.container.damaged("part.clues")
    picture = bytearray(PICTURE_SIZE)
    pack.container.read_into(offset + int(number) * PICTURE_SIZE, picture, PICTURE_SIZE)
    return picture
