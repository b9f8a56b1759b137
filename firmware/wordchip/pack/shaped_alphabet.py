"""An alphabet with long tiles or final forms. Only a pack of format 2 loads this code."""

from wordchip.limits import MAX_FINALS
from wordchip.pack.alphabet import Alphabet
from wordchip.pack.container import Container
from wordchip.rules.answer import word_spans

if False:
    from collections.abc import Sequence

_TILE_BREAK = "|"  # no alphabet has it, so `encode` skips it


class ShapedAlphabet(Alphabet):
    def __init__(self, container: Container, right_to_left: bool) -> None:
        super().__init__(container)
        self.right_to_left = right_to_left
        self.has_long_tiles = any(len(letter) > 1 for letter in self.letters)
        self.faces = list(self.letters)
        self._finals: dict[int, int] = {}  # for a letter, its face at the end of a word
        forms = container.text_fields(container.load(b"LAST")) if container.keys(b"LAST") else []
        for letter, form in enumerate(forms):
            if form:
                self._finals[letter] = len(self.faces)
                self.faces.append(form)
        if len(forms) > len(self.letters) or len(self._finals) > MAX_FINALS:
            raise container.damaged("part.alphabet")

    def faces_of(self, word: "Sequence[int | None]", shape: str = "") -> "Sequence[int | None]":
        if not self._finals:
            return word
        faces = list(word)
        for _, end in word_spans(shape) if shape else [(0, len(word))]:
            if 0 < end <= len(faces) and (last := faces[end - 1]) is not None:
                faces[end - 1] = self._finals.get(last, last)
        return faces

    def exact_text(self, word: bytes) -> str:
        text = self.decode(word)
        if self.has_long_tiles and self.encode(text) != word:
            return _TILE_BREAK.join(self.tiles(word))
        return text

    def lined_up(self, marks: "Sequence[str]", tiles: list[str]) -> "Sequence[str]":
        return [mark + " " * (_columns(tile) - 1) for mark, tile in zip(marks, tiles)]


def _columns(tile: str) -> int:
    """Its width in a terminal, where an accent that follows a letter takes none."""
    return sum([not "\u0300" <= character <= "\u036f" for character in tile])
