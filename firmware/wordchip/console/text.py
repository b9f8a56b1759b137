"""The round in play, as lines of text."""

from wordchip import const
from wordchip.game.game import Game
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.phrases import round_name
from wordchip.messages.share import in_direction, share_lines
from wordchip.rules.answer import BLANK, fill, word_spans
from wordchip.rules.clues import NORMAL, UNTRIED
from wordchip.rules.dates import format_time
from wordchip.rules.message import Message
from wordchip.rules.round import TEXT_CLUE, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

# Codes for 256-colour terminals.
_GREY = const("1;38;5;255;48;5;240")
_COLORS = {PLACED: "1;38;5;16;48;5;78", ELSEWHERE: "1;38;5;16;48;5;221", ABSENT: _GREY}
_CONTRAST_COLORS = {PLACED: "1;38;5;16;48;5;208", ELSEWHERE: "1;38;5;16;48;5;117", ABSENT: _GREY}
_SPACED_ALPHABET = const(36)  # more letters than this would wrap at 80 columns


def first_word(line: str) -> tuple[str, str]:
    """The first word, and the rest."""
    words = line.split(None, 1) + ["", ""]
    return words[0], words[1].strip()


def padded(text: str, width: int) -> str:
    return text + " " * (width - len(text))  # MicroPython's format pads by bytes


class Text:
    """A game and a catalogue: all that is needed to put the game into words."""

    def __init__(self, game: Game, catalogue: Catalogue) -> None:
        self.game = game
        self.catalogue = catalogue

    def say(self, message: Message | str, **values: object) -> str:
        """A message's sentence. With `values`, `message` is its key."""
        if values and not isinstance(message, Message):
            message = Message(message, **values)
        return self.catalogue.say(message)

    def spelled(self, guess: bytes) -> str:
        return self.game.pack.alphabet.decode(guess, self.game.round.shape)

    def heading(self) -> list[str]:
        round_, pack, say = self.game.round, self.game.pack, self.say
        rules = [say("rule.letters", count=round_.size), say("rule.tries", count=round_.tries)]
        if round_.mode != NORMAL:
            rules.append(say("rule." + round_.mode))
        if not round_.check:
            rules.append(say("rule.unchecked"))
        if not round_.counted:
            rules.append(say("rule.uncounted"))
        name = round_name(round_)
        lines = ["", say("round.heading", name=name, title=pack.title, rules=", ".join(rules))]
        if pack.is_themed:
            lengths = ", ".join([str(end - start) for start, end in word_spans(round_.shape)])
            lines.append(say("round.shape", shape=" ".join(round_.shape), lengths=lengths))
        if round_.emoji:
            lines.append(say("round.clue", clue=round_.emoji))
        if round_.clue_is_free and round_.clue:
            lines.append(say("round.clue", clue=round_.clue))
        return lines

    def row(self, played: Row) -> list[str]:
        round_ = self.game.round
        shape, alphabet = round_.shape, self.game.pack.alphabet
        if played.hint == TEXT_CLUE:
            return [self.say("round.hint", hint=round_.clue)]
        if played.hint is not None:
            shown = [played.letter if at == played.hint else None for at in range(round_.size)]
            return [self.say("round.hint", hint=fill(shape, alphabet.tiles(shown, shape, BLANK)))]
        cells = alphabet.tiles(played.guess, shape)
        marks = alphabet.lined_up(played.marks, cells)
        if not self.game.is_on("color"):
            return [fill(shape, cells), fill(shape, marks, " ")]
        tiles = [self._paint(f" {cell} ", mark) for cell, mark in zip(cells, played.marks)]
        wide_shape = "".join([cell if cell == BLANK else f" {cell} " for cell in shape])
        mark_line = fill(wide_shape, [f" {mark} " for mark in marks], " ")
        return [fill(wide_shape, tiles), in_direction(mark_line, alphabet.right_to_left)]

    def summary(self) -> list[str]:
        round_, alphabet = self.game.round, self.game.pack.alphabet
        clues, shape = round_.clues, round_.shape
        placed = alphabet.tiles(clues.placed, shape, "-")
        return [
            self.say("summary.placed", letters=fill(shape, placed, " ")),
            self.say("summary.elsewhere", letters=self._listed(clues.elsewhere())),
            self.say("summary.absent", letters=self._listed(clues.absent())),
        ]

    def alphabet_in_color(self) -> str:
        """Every letter in its state. Absent ones become dots, which needs no eye for colour."""
        cells = []
        for letter, name in enumerate(self.game.pack.alphabet.letters):
            state = self.game.round.clues.state(letter)
            if state == UNTRIED:
                cells.append(name)
            else:
                cells.append("." if state == ABSENT else self._paint(name, state))
        is_spaced = len(cells) <= _SPACED_ALPHABET or self.game.pack.alphabet.has_long_tiles
        return (" " if is_spaced else "").join(cells)

    def share(self) -> list[str]:
        return share_lines(self.game, self.catalogue)

    def result(self) -> list[str]:
        round_ = self.game.round
        key = "end.won" if round_.won else "end.gave-up" if round_.given_up else "end.lost"
        verdict = self.say(key, count=len(round_.rows), word=round_.solution.spelling)
        next_step = self.say("end.go-back" if self.game.has_waiting_round() else "end.go-on")
        lines = ["", verdict, ""] + self.share() + [""]
        if (minutes := self.game.minutes_to_next_daily()) is not None:
            streak, wait = self.game.stats().daily_streak(round_.number), format_time(minutes)
            lines.append(self.say("end.daily", streak=streak, wait=wait))
        return lines + [next_step]

    def _listed(self, letters: bytes) -> str:
        """Loose letters, with spaces where they would otherwise run together."""
        alphabet = self.game.pack.alphabet
        gap = " " if alphabet.has_long_tiles or alphabet.right_to_left else ""
        return gap.join([alphabet.letters[letter] for letter in letters])

    def _paint(self, text: str, mark: str) -> str:
        colors = _CONTRAST_COLORS if self.game.is_on("contrast") else _COLORS
        return f"\x1b[{colors[mark]}m{text}\x1b[0m"
