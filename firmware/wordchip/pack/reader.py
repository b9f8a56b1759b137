"""A pack as the game uses it."""

from wordchip.limits import MAX_CELLS, MAX_TRIES, THEME
from wordchip.pack.alphabet import Alphabet
from wordchip.pack.answers import Answers
from wordchip.pack.container import Container, PackError
from wordchip.pack.dictionary import Dictionary, OneDictionary
from wordchip.rules.answer import word_spans

__all__ = ["Pack", "PackError"]


class Pack:
    """An open `.wpk` file. Any call may raise PackError, since damage is found as it is read."""

    def __init__(self, path: str, shared: OneDictionary | None = None) -> None:
        self.container = Container(str(path))
        self._dictionary = shared or OneDictionary()
        try:
            self._read_description()
            self.alphabet = Alphabet(self.container)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.container.close()

    def has_word(self, text: str) -> bool:
        """Whether `text`, in either case, is a valid guess."""
        word = self.alphabet.encode(text)
        return len(word) in self.word_lengths and word in self.words(len(word))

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

    def _read_description(self) -> None:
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
