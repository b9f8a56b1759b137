"""Handles a typed line that is not a command. docs/playing-reference.md has the rules."""

from wordchip import const
from wordchip.console.text import first_word
from wordchip.game.entry import Entry
from wordchip.loader import load, on_demand
from wordchip.rules.message import Refusal

if False:
    from collections.abc import Callable

    from wordchip import loader
    from wordchip.console.line import Line
    from wordchip.game.game import Game

_REFUSE_STRAY_LETTER: "loader.Entry[Callable[..., None]]" = on_demand(
    "game.stray:refuse_stray_letter"
)
_MEANT_AS_COMMANDS = const(
    b" help hint new daily giveup stats quit exit share suggest review packs set rounds calendar "
)
_NEAR_COMMANDS = const("\\|!.,:;-#")


def is_for_unlike_round(game: "Game") -> bool:
    """Whether the line will start a round whose alphabet or length may differ from this one's."""
    return game.round.over and not game.next_is_alike()


def letters_of(game: "Game", waiting: bytes, typed: str) -> bytes:
    """With `careful`, a whole word takes the place of what waits, and nothing is cut off."""
    entry, size = Entry(game.pack, game.round), game.round.size
    is_careful = game.is_on("careful")
    entry.type(typed)
    if waiting and not (is_careful and len(entry.letters) == size):
        entry.put(waiting)
        entry.type(typed)
    return entry.letters if is_careful else entry.letters[:size]


def play_line(game: "Game", line: "Line") -> int:
    """End the line, and play it. Returns how many letters it has to wait for. Raises Refusal."""
    typed, waiting = line.typed, line.waiting
    line.end()
    if _is_meant_as_command(game, typed):
        raise Refusal("line.no-slash")
    if is_for_unlike_round(game) and _has_letter(typed):
        game.dealer.next_round()
        if game.round.begun or game.pack.is_themed:
            raise Refusal("line.unseen-round")
    letters, size = letters_of(game, waiting, typed), game.round.size
    if game.is_on("careful") and (waiting or len(letters) != len(typed)):
        load(_REFUSE_STRAY_LETTER)(game.pack, game.round.shape, typed, bool(letters))
    if len(letters) >= size:
        game.guess(letters)
    elif letters:
        line.waiting = letters
        return size - len(letters)
    elif typed.strip(" ?"):
        raise Refusal("line.no-letters")
    return 0


def _is_meant_as_command(game: "Game", typed: str) -> bool:
    """One that is also a guess is played in a round, unless a sign stands for its slash."""
    first = first_word(typed.replace("?", ""))[0].lower()
    word = first.strip(_NEAR_COMMANDS)
    if not word or b" " + word.encode() + b" " not in _MEANT_AS_COMMANDS:
        return first.startswith("\\")
    round_, letters = game.round, game.pack.alphabet.encode(typed)
    if round_.over or len(letters) != round_.size or not first.startswith(word):
        return True
    is_answer = game.is_answer(letters)
    return not is_answer and bool(game.pack.unknown_word(round_.shape, letters))


def _has_letter(typed: str) -> bool:
    return any(byte > 0x7F or 0x61 <= byte | 0x20 <= 0x7A for byte in typed.encode())
