"""Everything that goes into a pack, with case, accents and order already settled.

A word is `bytes`: one index into `Contents.letters` for each tile.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordchip.limits import MAX_NAME, THEME
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.languages.language import Language, longest_first
from wordchip_tools.packing.numbering.schedule import Schedule
from wordchip_tools.packing.recipe import Recipe


@dataclass(frozen=True, order=True)
class Answer:
    letters: bytes
    spelling: str  # upper case, as the reveal shows it: "BARÃO", "OHM'S LAW"
    shape: str = ""  # themed packs only: "_" for each letter, the rest as given: "___'_ ___"
    emoji: str = ""
    clue: str = ""
    position: int = field(default=0, compare=False)  # in its file, for `in_order`


@dataclass(frozen=True, kw_only=True)
class Contents:
    name: str
    title: str
    language: str
    letters: Sequence[str]  # the tiles in alphabetical order, upper case
    folds: Mapping[str, bytes]  # each sequence that can be typed, the tiles' own included
    lengths: Sequence[int]  # playable lengths, the default first; only THEME in a themed pack
    words: Mapping[int, Sequence[bytes]]  # guesses by length, sorted and distinct
    answers: Mapping[int, Sequence[Answer]]  # by playable length, sorted and distinct
    # The solver may suggest any answer, and of the other words only these.
    probes: Mapping[int, Sequence[bytes]] = field(default_factory=dict)
    meanings: Mapping[bytes, str] = field(default_factory=dict)  # by an answer's letters
    # By length, where the puzzles are not in the order that a board works out for itself.
    schedules: Mapping[int, Schedule] = field(default_factory=dict)
    finals: Mapping[int, str] = field(default_factory=dict)  # a letter: its form at a word's end
    spelt_out: Mapping[int, bytes] = field(default_factory=dict)  # a letter: others typed for it
    keyboard: Sequence[bytes] = ()  # rows, if the maker's own rules give them
    right_to_left: bool = False
    in_order: bool = False  # puzzles follow the answers' positions
    open_clues: bool = False  # text clues are free
    check: bool = True  # whether guesses must be words, unless the player says otherwise
    tries: int = 6
    licence: str = ""
    credit: str = ""
    notice: str = ""

    def tiles_of(self, text: str) -> bytes:
        """The letters of an answer as it is written, less its spaces and punctuation."""
        return b"".join(self.folds.get(piece, b"") for piece in self._piece.findall(text))

    @cached_property
    def _piece(self) -> re.Pattern[str]:
        return longest_first([typed for typed in self.folds if len(typed) > 1])


def assemble(
    recipe: Recipe,
    language: Language,
    words: Mapping[int, Sequence[bytes]],
    answers: Mapping[int, Sequence[Answer]],
    probes: Mapping[int, Sequence[bytes]],
) -> Contents:
    """The chosen words, together with all that the recipe and the language say of a pack."""
    if recipe.open_clues and not any(answer.clue for answer in answers.get(THEME, ())):
        raise ToolError(
            "--open-clues shows each answer's text clue, and no answer has one. "
            "Give a theme with a column 'clue', or leave the option out."
        )
    index = language.letters.index
    return Contents(
        name=recipe.name,
        title=recipe.title or _default_title(language, is_themed=THEME in answers),
        language=language.code,
        letters=language.alphabet,
        folds=language.typed_sequences(),
        finals={index(letter): final for letter, final in language.finals.items()},
        spelt_out={
            index(letter): language.tiles(spelling) or b""
            for letter, spelling in language.spelt_out.items()
        },
        keyboard=[bytes(map(index, row)) for row in language.keyboard] if recipe.rules else (),
        right_to_left=language.right_to_left,
        lengths=tuple(answers),
        words=words,
        answers=answers,
        probes=probes,
        schedules={n: _in_order(each) for n, each in answers.items() if recipe.in_order},
        in_order=recipe.in_order,
        open_clues=recipe.open_clues,
        check=not recipe.no_check,
        tries=recipe.tries,
        licence=recipe.licence,
        credit=recipe.credit,
        notice=recipe.notice,
    )


def _in_order(answers: Sequence[Answer]) -> Schedule:
    return Schedule([], [each.letters for each in sorted(answers, key=lambda each: each.position)])


def _default_title(language: Language, is_themed: bool) -> str:
    """English is assumed for any list in A to Z, so it would say nothing about a pack."""
    name = language.own_name
    is_usable = 0 < len(name) <= MAX_NAME and name.isprintable()
    return name if is_usable and language.code != "en" and not is_themed else "Custom"
