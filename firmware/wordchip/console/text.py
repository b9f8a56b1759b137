"""The round in play, as lines of text."""

from wordchip import const
from wordchip.game import Game
from wordchip.phrases import counted, outcome, round_name
from wordchip.rules.answer import BLANK, fill, word_spans
from wordchip.rules.clues import HARD, NORMAL, ULTRA, UNTRIED
from wordchip.rules.round import FRIEND, TEXT_CLUE, Row
from wordchip.rules.scoring import ABSENT, ELSEWHERE, PLACED

# 256-colour codes and squares, without and with `contrast`.
_COLORS = (
    {PLACED: "1;38;5;16;48;5;78", ELSEWHERE: "1;38;5;16;48;5;221", ABSENT: "1;38;5;255;48;5;240"},
    {PLACED: "1;38;5;16;48;5;208", ELSEWHERE: "1;38;5;16;48;5;117", ABSENT: "1;38;5;255;48;5;240"},
)
_SQUARES = (
    {PLACED: "🟩", ELSEWHERE: "🟨", ABSENT: "⬛"},
    {PLACED: "🟧", ELSEWHERE: "🟦", ABSENT: "⬛"},
)
_MODE_MARKS = {NORMAL: "", HARD: "*", ULTRA: "**"}
_SPACED_ALPHABET = const(36)  # more letters than this would wrap at 80 columns


def _paint(game: Game, text: str, mark: str) -> str:
    return f"\x1b[{_COLORS[game.settings.is_on('contrast')][mark]}m{text}\x1b[0m"


def heading(game: Game) -> list[str]:
    round_ = game.round
    answer = round_.answer
    rules = [counted(len(answer.letters), "letter"), counted(round_.tries, "try", "tries")]
    if round_.mode != NORMAL:
        rules.append(f"{round_.mode} mode")
    if not round_.check:
        rules.append("any letters go")
    if not round_.counted:
        rules.append("not counted")
    lines = ["", f"{round_name(round_)}, {game.pack.title}: {', '.join(rules)}."]
    if game.pack.is_themed:
        lengths = ", ".join([str(end - start) for start, end in word_spans(answer.shape)])
        lines.append(f"Shape: {' '.join(answer.shape)}  ({lengths})")
    if answer.emoji:
        lines.append(f"Clue: {answer.emoji}")
    return lines


def row(game: Game, played: Row) -> list[str]:
    answer = game.round.answer
    letters = game.pack.alphabet.letters
    if played.hint == TEXT_CLUE:
        return [f"Hint: {answer.clue}"]
    if played.hint is not None:
        cells = [BLANK] * len(answer.letters)
        cells[played.hint] = letters[played.letter]
        return [f"Hint: {fill(answer.shape, cells)}"]
    cells = [letters[letter] for letter in played.guess]
    if not game.settings.is_on("color"):
        return [fill(answer.shape, cells), fill(answer.shape, played.marks, " ")]
    tiles = [_paint(game, f" {cell} ", mark) for cell, mark in zip(cells, played.marks)]
    wide_shape = "".join([cell if cell == BLANK else f" {cell} " for cell in answer.shape])
    return [fill(wide_shape, tiles), fill(wide_shape, [f" {m} " for m in played.marks], " ")]


def summary(game: Game) -> list[str]:
    clues = game.round.clues
    alphabet = game.pack.alphabet
    placed = ["-" if letter is None else alphabet.letters[letter] for letter in clues.placed]
    return [
        f"Well placed: {fill(game.round.answer.shape, placed, ' ')}",
        f"Elsewhere: {alphabet.decode(clues.elsewhere())}",
        f"Not in the word: {alphabet.decode(clues.absent())}",
    ]


def alphabet_in_color(game: Game) -> str:
    """Every letter in its state. Absent ones become dots, which needs no eye for colour."""
    cells = []
    for letter, name in enumerate(game.pack.alphabet.letters):
        state = game.round.clues.state(letter)
        cells.append(
            name if state == UNTRIED else "." if state == ABSENT else _paint(game, name, state)
        )
    return (" " if len(cells) <= _SPACED_ALPHABET else "").join(cells)


def share(game: Game) -> list[str]:
    round_ = game.round
    title = ["wordchip", round_.pack]
    if round_.length != game.pack.lengths[0]:
        title.append(f"({round_.length} letters)")
    title.append("friend" if round_.kind == FRIEND else f"#{round_.number}")
    title.append(
        f"{len(round_.rows) if round_.won else 'X'}/{round_.tries}{_MODE_MARKS[round_.mode]}"
    )
    if round_.assisted:
        title.append("🤖")
    squares = _SQUARES[game.settings.is_on("contrast")]
    lines = [" ".join(title)]
    for played in round_.rows:
        cells = [squares[mark] for mark in played.marks]
        lines.append(fill(round_.answer.shape, cells, " ") if played.guess else "💡")
    return lines


def result(game: Game) -> list[str]:
    verdict = f"{outcome(game.round)} The word was {game.round.answer.spelling}."
    next_step = "Guess again or type /new for another word."
    if game.dealer.waiting(game.round):
        next_step = "Type /new to go back to the round that you left."
    return ["", verdict, ""] + share(game) + ["", next_step]
