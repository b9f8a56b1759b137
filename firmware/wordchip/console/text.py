"""The round in play, as lines of text."""

from wordchip import const
from wordchip.game.game import Game
from wordchip.messages.catalogue import Catalogue
from wordchip.messages.phrases import in_direction, round_name
from wordchip.rules.answer import BLANK, fill, word_spans
from wordchip.rules.clues import NORMAL, UNTRIED
from wordchip.rules.message import Message
from wordchip.rules.round import CLASSIC, DAILY, TEXT_CLUE
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

FOUND = "."  # in place of each mark, for a word that was found on an earlier try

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
        if round_.game != CLASSIC:
            rules.insert(0, say("rule." + round_.game))
        if round_.mode != NORMAL:
            rules.append(say("rule." + round_.mode))
        if not round_.check:
            rules.append(say("rule.unchecked"))
        if not round_.counted:
            rules.append(say("rule.day-only" if round_.kind == DAILY else "rule.uncounted"))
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

    def row(self, index: int) -> list[str]:
        """One try, at every word."""
        round_, alphabet = self.game.round, self.game.pack.alphabet
        move, shape = round_.moves[index], round_.shape
        if move == TEXT_CLUE:
            return [self.say("round.hint", hint=round_.clue)]
        tiles = [
            grid.rows[index].tiles(round_.size) if index < len(grid.rows) else None
            for grid in round_.grids
        ]
        if isinstance(move, int):
            words = [
                alphabet.tiles(t[0], shape, BLANK) if t else FOUND * round_.size for t in tiles
            ]
            return [self.say("round.hint", hint="  ".join([fill(shape, word) for word in words]))]
        cells = alphabet.tiles(move, shape)
        marks = [word[1] if word else [FOUND] * round_.size for word in tiles]
        lined_up = [alphabet.lined_up(each, cells) for each in marks]
        if not self.game.is_on("color"):
            return [fill(shape, cells), "  ".join([fill(shape, each, " ") for each in lined_up])]
        shape = "".join([cell if cell == BLANK else f" {cell} " for cell in shape])
        above = [[self._paint(f" {c} ", mark) for c, mark in zip(cells, each)] for each in marks]
        below = "  ".join([fill(shape, [f" {mark} " for mark in each], " ") for each in lined_up])
        return [
            "  ".join([fill(shape, word) for word in above]),
            in_direction(below, alphabet.right_to_left),
        ]

    def alphabet_in_color(self) -> str:
        """Every letter in its state. Absent ones become dots, which needs no eye for colour."""
        cells = []
        for letter, name in enumerate(self.game.pack.alphabet.letters):
            state = self.game.round.state(letter)
            if state == UNTRIED:
                cells.append(name)
            else:
                cells.append("." if state == ABSENT else self._paint(name, state))
        is_spaced = len(cells) <= _SPACED_ALPHABET or self.game.pack.alphabet.has_long_tiles
        return (" " if is_spaced else "").join(cells)

    def _paint(self, text: str, mark: str) -> str:
        colors = _CONTRAST_COLORS if self.game.is_on("contrast") else _COLORS
        return f"\x1b[{colors[mark]}m{text}\x1b[0m" if mark in colors else " " * len(text)
