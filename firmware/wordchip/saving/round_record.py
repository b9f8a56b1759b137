"""A round as one line of a save.

Words are kept as text, so that a round outlives a rebuild of its pack. Base64 keeps the answer
from a passing glance; it is not a secret.
"""

from binascii import a2b_base64, b2a_base64

from wordchip import const
from wordchip.limits import MAX_CELLS, MAX_TRIES
from wordchip.pack.alphabet import Alphabet
from wordchip.pack.container import is_plain_text
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.clues import MODES
from wordchip.rules.round import KINDS, TEXT_CLUE, Round

_HINT = const("?")
_FIELDS = const(13)
_FLAGS_FIELD = const(6)
_ROWS_FIELD = const(12)
_CHECKED = const("c")
_GIVEN_UP = const("g")
_ASSISTED = const("s")
_OVER = const("o")


def encode_moves(round_: Round, alphabet: Alphabet) -> str:
    """All that changes as a round is played: its flags, a colon, and its tries."""
    flags = (
        (_CHECKED if round_.check else "")
        + (_GIVEN_UP if round_.given_up else "")
        + (_ASSISTED if round_.assisted else "")
        + (_OVER if round_.over else "")
    )
    rows = [
        alphabet.exact_text(row.guess) if row.hint is None else f"{_HINT}{row.hint}"
        for row in round_.rows
    ]
    return flags + ":" + " ".join(rows)


def encode_round(round_: Round, alphabet: Alphabet) -> str:
    answer = round_.answer
    flags, _, rows = encode_moves(round_, alphabet).partition(":")
    rules = [round_.kind, round_.pack, round_.length, round_.number, round_.tries, round_.mode]
    texts = [alphabet.exact_text(answer.letters), answer.spelling, answer.shape, answer.emoji]
    return _joined([str(rule) for rule in rules] + [flags] + texts + [answer.clue, rows])


def with_moves(line: str, moves: str) -> str:
    """A round's line, brought up to date with what `encode_moves` gave later."""
    fields = _fields(line)
    fields[_FLAGS_FIELD], _, fields[_ROWS_FIELD] = moves.partition(":")
    return _joined(fields)


def _joined(fields: list[str]) -> str:
    return b2a_base64("\t".join(fields).encode()).rstrip().decode()


def _fields(line: str) -> list[str]:
    data = a2b_base64(line.encode())
    fields = data.decode().split("\t")
    if len(fields) < _FIELDS or not is_plain_text(data):
        raise ValueError("not a round")
    return fields


class RoundRecord:
    """A saved round, as far as it can be read without its pack. Raises ValueError."""

    def __init__(self, line: str) -> None:
        fields = _fields(line)[:_FIELDS]
        self.kind, self.pack, length, number, tries, self._mode, self._flags = fields[:7]
        self.tiles, self._spelling, self._shape, self._emoji, self._clue, rows = fields[7:]
        self.length, self.number, self._tries = int(length), int(number), int(tries)
        self._rows = rows.split(" ") if rows else []
        self.under_way = bool(rows) and _OVER not in self._flags
        if not (
            self.kind in KINDS
            and self._mode in MODES
            and self.number >= 0
            and len(self._rows) <= self._tries
            and 1 <= self._tries <= MAX_TRIES
            and BLANK in self._shape
            and len(self._shape) <= MAX_CELLS
        ):
            raise ValueError("not a round")

    def restore(self, alphabet: Alphabet) -> Round | None:
        """The round, or None if this alphabet cannot spell it."""
        try:
            letters = self._spell(self.tiles, alphabet)
            answer = Answer(letters, self._spelling, self._shape, self._emoji, self._clue)
            round_ = Round(self.kind, self.pack, self.length, self.number, answer)
            for row in self._rows:
                if not row.startswith(_HINT):
                    round_.add_guess(self._spell(row, alphabet))
                elif TEXT_CLUE <= int(row[1:]) < len(letters):
                    round_.add_hint(int(row[1:]))
        except ValueError:
            return None
        round_.tries, round_.mode = self._tries, self._mode
        round_.check = _CHECKED in self._flags
        round_.given_up = _GIVEN_UP in self._flags
        round_.assisted = _ASSISTED in self._flags
        return round_

    def _spell(self, text: str, alphabet: Alphabet) -> bytes:
        word = alphabet.encode(text)
        if len(word) != self._shape.count(BLANK) or alphabet.exact_text(word) != text:
            raise ValueError("another alphabet")
        return word
