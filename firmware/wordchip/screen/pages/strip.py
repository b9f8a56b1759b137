"""Spelling a word with two buttons: which letters are on offer, and in what order."""

from wordchip import const
from wordchip.game.entry import Entry
from wordchip.limits import MAX_LETTERS, MAX_WORDS
from wordchip.pack.reader import Pack
from wordchip.rules.answer import word_spans
from wordchip.rules.round import Round

if False:
    from collections.abc import Sequence

    from wordchip.screen.pages.several import SeveralWords

_FEWEST_TO_LEAD = const(1000)  # words of a length; among fewer, the likeliest is often the answer


class Strip(Entry):
    def __init__(
        self, pack: Pack, round_: Round, alphabetical: bool, several: "SeveralWords | None" = None
    ) -> None:
        super().__init__(pack, round_)
        self.choices = b""  # for the next letter
        self.chosen = 0  # an index into them
        self._words = word_spans(round_.shape)
        self._alphabetical = alphabetical
        self._several = several
        self.put(b"")

    def move(self, step: int) -> None:
        self._choose(self.chosen + step)

    def pick(self) -> None:
        self.put(self.letters + self.choices[self.chosen : self.chosen + 1])

    def delete(self) -> None:
        """Take the last letter back, and leave it chosen: its neighbour is often the one meant."""
        last = self.letters[-1:]
        super().delete()
        if last:
            self._choose(max(0, self.choices.find(last)))

    def put(self, letters: bytes) -> None:
        super().put(letters)
        self.clues = (
            self._several.clues_for(self.letters) if self._several else self.round.grid.clues
        )
        self.choices = b"" if self.is_full else self._offer()
        green = None if self.is_full else self.clues.placed[len(letters)]
        self._choose(0 if green is None else max(0, self.choices.find(bytes([green]))))

    def _choose(self, index: int) -> None:
        self.chosen = index % len(self.choices) if self.choices else 0
        self.offered = self.choices[self.chosen] if self.choices else None

    def _offer(self) -> bytes:
        """Ranked by all the words that go on from here.

        Counting only those that fit the clues would play the game for the player.
        """
        place, clues = len(self.letters), self.clues
        counts = self._count_words()
        any_letter = not any(counts)
        # Each rank is one number that ends in its letter, since a sort key would leave garbage.
        ranks = []
        for letter in range(len(counts)):
            if counts[letter] or any_letter:
                rank = 0
                if not self._alphabetical and letter != clues.placed[place]:
                    rank = (2 if clues.at_most[letter] else 3) * MAX_WORDS - counts[letter]
                ranks.append(rank * MAX_LETTERS + letter)
        ranks.sort()
        for index in range(len(ranks)):
            ranks[index] %= MAX_LETTERS
        return bytes(ranks)

    def _count_words(self) -> "Sequence[int]":
        """For each letter, the words that go on with it from the word being spelled.

        None are counted where that would give the answer away, or spell it for a pupil.
        """
        for start, end in self._words if self.round.check else ():
            if start <= len(self.letters) < end and end - start in self.pack.word_lengths:
                words = self.pack.words(end - start)
                if len(words) >= _FEWEST_TO_LEAD:
                    return words.next_letters(self.letters[start:])
        return bytes(len(self.pack.alphabet))
