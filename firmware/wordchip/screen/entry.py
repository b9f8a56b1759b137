"""Spelling a word with two buttons: which letters are on offer, and in what order."""

from wordchip.pack.reader import Pack
from wordchip.rules.answer import word_spans
from wordchip.rules.round import Round
from wordchip.rules.scoring import ABSENT


class Entry:
    def __init__(self, pack: Pack, round_: Round, alphabetical: bool) -> None:
        self.length = len(round_.answer.letters)
        self.letters = b""
        self.choices = b""  # for the next letter
        self.chosen = 0  # an index into them
        self._pack = pack
        self._round = round_
        self._alphabetical = alphabetical
        self.set_letters(b"")

    @property
    def is_full(self) -> bool:
        return len(self.letters) == self.length

    def move(self, step: int) -> None:
        if self.choices:
            self.chosen = (self.chosen + step) % len(self.choices)

    def pick(self) -> None:
        self.set_letters(self.letters + self.choices[self.chosen : self.chosen + 1])

    def delete(self) -> None:
        """Take the last letter back, and leave it chosen: its neighbour is often the one meant."""
        last = self.letters[-1:]
        self.set_letters(self.letters[:-1])
        if last:
            self.chosen = max(0, self.choices.find(last))

    def set_letters(self, letters: bytes) -> None:
        self.letters = letters
        self.choices = b"" if self.is_full else self._offer()
        green = None if self.is_full else self._round.clues.placed[len(letters)]
        self.chosen = 0 if green is None else max(0, self.choices.find(bytes([green])))

    def _offer(self) -> bytes:
        """Ranked by all the words that go on from here.

        Counting only those that fit the clues would play the game for the player.
        """
        position = len(self.letters)
        start, end = next(
            span for span in word_spans(self._round.answer.shape) if span[1] > position
        )
        alphabet = range(len(self._pack.alphabet))
        counts = [0] * len(alphabet)
        if end - start in self._pack.word_lengths:
            counts = self._pack.words(end - start).next_letters(self.letters[start:])
        offered = [letter for letter in alphabet if counts[letter] or not self._round.check]
        offered = offered or list(alphabet)
        if self._alphabetical:
            return bytes(offered)
        clues = self._round.clues
        green = clues.placed[position]
        # MicroPython computes a sort key anew for each comparison, so these are made first.
        ranks = [
            (letter != green, clues.state(letter) == ABSENT, -counts[letter], letter)
            for letter in offered
        ]
        return bytes(rank[-1] for rank in sorted(ranks))
