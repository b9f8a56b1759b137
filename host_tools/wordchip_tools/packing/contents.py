"""Everything that goes into a pack, with case, accents and order already settled.

A word is `bytes`: one index into `Contents.letters` for each tile.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, order=True)
class Answer:
    letters: bytes
    spelling: str  # upper case, as the reveal shows it: "BARÃO", "OHM'S LAW"
    shape: str = ""  # themed packs only: "_" for each letter, the rest as given: "___'_ ___"
    emoji: str = ""
    clue: str = ""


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
    probes: Mapping[int, Sequence[bytes]] = field(default_factory=dict)  # see below
    tries: int = 6
    licence: str = ""
    credit: str = ""
    notice: str = ""

    # The solver may suggest any answer, and of the other words only those in `probes`.
