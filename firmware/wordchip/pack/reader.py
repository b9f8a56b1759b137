"""A pack as the game uses it."""

from wordchip import const
from wordchip.limits import MAX_CELLS, MAX_TRIES, THEME
from wordchip.loader import load, on_demand
from wordchip.pack.alphabet import Alphabet
from wordchip.pack.answers import Answers
from wordchip.pack.container import Container, PackError
from wordchip.pack.dictionary import Dictionary, OneDictionary
from wordchip.pack.order import order_entry, puzzle_index
from wordchip.rules.answer import BLANK, Answer, word_spans

if False:
    from collections.abc import Callable, Iterator

    from wordchip.loader import Entry

__all__ = ["Pack", "PackError"]

_READINGS: "Entry[Callable[..., Iterator[bytes]]]" = on_demand("pack.spelt_out:readings")
_SHAPED_ALPHABET: "Entry[Callable[[Container, bool], Alphabet]]" = on_demand(
    "pack.shaped_alphabet:ShapedAlphabet"
)
_MOST_SPELT_OUT = const(3)  # letters in one guess


class Pack:
    """An open `.wpk` file. Any call may raise PackError, since damage is found as it is read."""

    def __init__(self, path: str, shared: OneDictionary | None = None) -> None:
        self.container = Container(str(path))
        self._dictionary = shared or OneDictionary()
        try:
            traits = self._read_description()
            self.right_to_left = "right-to-left" in traits
            self.in_order = "in-order" in traits  # puzzles follow the maker's list
            self.open_clues = "open-clues" in traits  # a text clue costs no try
            self.checks_words = "no-check" not in traits  # unless the player has chosen
            self.alphabet = self._read_alphabet()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.container.close()

    def has_word(self, text: str) -> bool:
        """Whether `text`, in either case, is a valid guess."""
        word = self.alphabet.encode(text)
        return len(word) in self.word_lengths and word in self.words(len(word))

    def fitted(self, letters: bytes, shape: str) -> bytes:
        """Too many typed letters as the word that they spell out, if any: GROSSE as GROßE."""
        size = shape.count(BLANK)
        if size < len(letters) <= size + _MOST_SPELT_OUT and self.container.keys(b"ALSO"):
            for reading in load(_READINGS)(self.container, letters, size, len(self.alphabet)):
                if not self.unknown_word(shape, reading):
                    return reading
        return letters

    def unknown_word(self, shape: str, guess: bytes) -> bytes:
        """The first word of a guess that the pack does not have, or nothing."""
        for start, end in word_spans(shape):
            word = guess[start:end]
            if len(word) in self.word_lengths and word not in self.words(len(word)):
                return word
        return b""

    @property
    def is_themed(self) -> bool:
        return self.lengths[0] == THEME

    def words(self, length: int) -> Dictionary:
        """It is good until the next call, on this pack or on another of the same shelf."""
        return self._dictionary.of(self.container, length, len(self.alphabet))

    def answers(self, length: int) -> Answers:
        return Answers(self.container, length, self.alphabet)

    def puzzle(self, length: int, number: int) -> Answer:
        """The answer to a puzzle. They count from 1, and start again after the last."""
        answers = self.answers(length)
        return answers.get(puzzle_index(self.container, length, number, len(answers)))

    def deck_number(self, length: int, place: int) -> int:
        """A puzzle's number. The places from 0 below `len(answers)` give every answer once."""
        return order_entry(self.container, b"DECK", length, place, place + 1)

    def _read_alphabet(self) -> Alphabet:
        alphabet = Alphabet(self.container)
        has_long_tiles = len("".join(alphabet.letters)) > len(alphabet)
        if not (has_long_tiles or self.right_to_left or self.container.keys(b"LAST")):
            return alphabet
        return load(_SHAPED_ALPHABET)(self.container, self.right_to_left)

    def _read_description(self) -> list[str]:
        """Returns the pack's traits."""
        fields = self.container.text_fields(self.container.load(b"META"))
        self.word_lengths = self.container.keys(b"WORD")
        try:
            self.name, self.title, self.language, lengths, tries = fields[:5]
            self.lengths = [int(length) for length in lengths.split(" ")]
            self.tries = int(tries)
        except ValueError:
            raise self.container.damaged("part.description")
        playable = self.lengths == [THEME] or all(n in self.word_lengths for n in self.lengths)
        in_range = all(1 <= length <= MAX_CELLS for length in self.word_lengths)
        if not (playable and in_range and 1 <= self.tries <= MAX_TRIES):
            raise self.container.damaged("part.description")
        return fields[5].split() if len(fields) > 5 else []
