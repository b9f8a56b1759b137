"""A saved round, as far as it can be read without its pack."""

from binascii import a2b_base64, crc32

from wordchip.games.table import GAME_NAMES, judge_of
from wordchip.limits import MAX_CELLS, MAX_TRIES
from wordchip.pack.container import is_plain_text
from wordchip.record import writing
from wordchip.record.days import LOST
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.clues import MODES
from wordchip.rules.round import DAILY, FRIEND, KINDS, PRACTICE, TEXT_CLUE, Round

if False:
    from wordchip.pack.alphabet import Alphabet


_TRIES_USED = "0123456789abcdefghijk"


def tries_of(result: str) -> int:
    """What a round was won in. 0 if it was not won, or if that is not known."""
    return max(0, _TRIES_USED.find(result))


def line_of(round_: Round, alphabet: "Alphabet") -> "RoundLine":
    moves = writing.moves_text(round_, alphabet, round_.used)
    return RoundLine(writing.round_text(round_, alphabet), moves)


class RoundLine:
    def __init__(self, text: str, moves: str = "") -> None:
        """From the two lines of the round in play, or from its own `text`. Raises ValueError."""
        fields = text.split("\t")
        self.kind, self.pack, length, self.game, number, tries, self.mode, answers = fields[:8]
        self.length, self.number, self.tries = int(length), int(number), int(tries)
        earlier, later = (fields + [moves])[8:10]
        later, _, judged = later.partition("\t")
        self.flags, _, later = later.partition(":")
        self.written = len(earlier.split())  # moves, in the first of the two lines
        self.moves = earlier.split() + later.split()
        self._fields = fields[1:7] + [judged or answers]
        data = a2b_base64(self._fields[-1].encode())
        self._answers = [(line.split("\t") + [""] * 4)[:5] for line in data.decode().split("\n")]
        if not (
            self.kind in KINDS
            and self.game in GAME_NAMES
            and self.mode in MODES
            and self.number >= 0
            and max(1, len(self.moves)) <= self.tries <= MAX_TRIES
            and is_plain_text(data.replace(b"\n", b""))
        ):
            raise ValueError("not a round")
        self.series = f"{self.pack}/{self.length}/{self.game}"
        self.is_over = writing.OVER in self.flags
        self.is_under_way = bool(self.moves) and not self.is_over

    @property
    def text(self) -> str:
        return "\t".join([self.kind] + self._fields + [" ".join(self.moves), self.flags])

    @property
    def tiles(self) -> list[str]:
        """Of each answer."""
        return [answer[0] for answer in self._answers]

    @property
    def words(self) -> str:
        """What makes it the same puzzle as another. A game that judges has no such thing."""
        return "" if judge_of(self.game) else "+".join(self.tiles)

    @property
    def name(self) -> str:
        """No other round has it: the series, the kind's letter, the number and the words' CRC."""
        if self.kind in (DAILY, PRACTICE):
            return f"{self.series}/{self.kind[0]}{self.number}."
        letter = "f" if self.kind == FRIEND else "n"
        return f"{self.series}/{letter}{self.number}.{crc32(self.words.encode()) & 0xFFFFFF:x}"

    @property
    def result(self) -> str:
        """Of a finished round, as one character."""
        is_won = all(tiles in self.moves for tiles in self.tiles)
        return _TRIES_USED[len(self.moves) : len(self.moves) + 1] if is_won else LOST

    def restore(self, alphabet: "Alphabet") -> Round:
        """Raises ValueError if this alphabet cannot spell it."""
        answers = []
        for tiles, spelling, shape, emoji, clue in self._answers:
            letters = _spell(tiles, alphabet)
            shape = shape or BLANK * len(letters)
            answers.append(Answer(letters, spelling or tiles, shape, emoji, clue))
        round_ = Round(self.kind, self.pack, self.length, self.number, answers, self.game)
        for answer in answers:
            if not 0 < len(answer.letters) == round_.shape.count(BLANK) <= MAX_CELLS:
                raise ValueError("another alphabet")
        for move in self.moves:
            if not move.startswith(writing.HINT):
                round_.add_guess(_spell(move, alphabet))
            elif TEXT_CLUE <= int(move[1:]) < round_.size * len(answers):
                round_.add_hint(int(move[1:]))
        flags = self.flags
        round_.tries, round_.mode, round_.judge = self.tries, self.mode, judge_of(self.game)
        round_.check, round_.given_up = writing.CHECKED in flags, writing.GIVEN_UP in flags
        round_.assisted, round_.is_repeat = writing.ASSISTED in flags, writing.REPEATED in flags
        round_.is_recorded, round_.set_best = writing.RECORDED in flags, writing.BEST in flags
        return round_


def _spell(text: str, alphabet: "Alphabet") -> bytes:
    word = alphabet.encode(text)
    if alphabet.exact_text(word) != text:
        raise ValueError("another alphabet")
    return word
