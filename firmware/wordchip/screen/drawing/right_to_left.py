"""Puts a line of Hebrew or Arabic into the order and the forms in which it is drawn.

This is the small part of Unicode's bidirectional algorithm that one short line needs. Only a
right-to-left pack loads it.
"""

from wordchip import const
from wordchip.pack.container import Container
from wordchip.screen.drawing.text import code_points

if False:
    from collections.abc import Sequence

_RIGHTWARD, _NEUTRAL, _LEFTWARD = 1, 0, -1
_BRACKETS = const(b"()[]{}<>")  # in pairs, which swap when they are read from the right
# Where each form stands among a letter's four in the pack's JOIN section.
_JOINS_PREVIOUS = const(1)
_JOINS_NEXT = const(2)
_FORMS = const(4)


class RightToLeft:
    def __init__(self, pack: Container) -> None:
        text = pack.text_fields(pack.load(b"JOIN"))[0] if pack.keys(b"JOIN") else ""
        self._forms = list(code_points(text))
        self._letters = [self._forms[at] for at in range(0, len(self._forms), _FORMS)]
        if len(self._forms) % _FORMS:
            raise pack.damaged("part.glyphs")

    def arrange(self, codes: "Sequence[int]") -> list[int]:
        """From code points in typing order, those to draw from left to right."""
        line = self._joined([code for code in codes if not _is_point(code)])
        if not self.leads(line):
            return _with_runs_reversed(line, _LEFTWARD)
        return _mirrored(_with_runs_reversed(line, _RIGHTWARD))

    def leads(self, codes: "Sequence[int]") -> bool:
        """Whether the text as a whole reads from the right, as most of its letters do."""
        return sum([_direction(code) for code in codes if not _is_digit(code)]) < 0

    def _joined(self, codes: list[int]) -> list[int]:
        forms = []
        is_reached = False  # by a stroke from the letter before
        for at, code in enumerate(codes):
            if code not in self._letters:
                forms.append(code)
                is_reached = False
                continue
            form = _FORMS * self._letters.index(code)
            can_reach = self._forms[form + _JOINS_NEXT] != code
            reaches = can_reach and at + 1 < len(codes) and codes[at + 1] in self._letters
            forms.append(self._forms[form + _JOINS_PREVIOUS * is_reached + _JOINS_NEXT * reaches])
            is_reached = reaches
        return forms


def _is_point(code: int) -> bool:
    """Vowel marks, for which a line of fixed cells has no place."""
    return 0x591 <= code <= 0x5BD or code in (0x5BF, 0x5C1, 0x5C2) or 0x64B <= code <= 0x65F


def _is_digit(code: int) -> bool:
    """European, Arabic or Persian."""
    return 0x30 <= code <= 0x39 or 0x660 <= code <= 0x669 or 0x6F0 <= code <= 0x6F9


def _direction(code: int) -> int:
    if _is_digit(code):
        return _RIGHTWARD
    if 0x590 <= code <= 0x8FF or 0xFB1D <= code <= 0xFEFC:
        return _LEFTWARD
    is_letter = ord("a") <= code | 0x20 <= ord("z") or 0xC0 <= code < 0x590
    return _RIGHTWARD if is_letter else _NEUTRAL


def _with_runs_reversed(line: list[int], direction: int) -> list[int]:
    """A run goes from one character of `direction` to another, with none of the other between."""
    start = end = 0
    for at, each in enumerate([_direction(code) for code in line] + [-direction]):
        if each == direction:
            start, end = start if end > start else at, at + 1
        elif each == -direction:
            line[start:end] = _mirrored(line[start:end])
            start = end
    return line


def _mirrored(codes: list[int]) -> list[int]:
    swaps = {code: _BRACKETS[at ^ 1] for at, code in enumerate(_BRACKETS)}
    return [swaps.get(code, code) for code in reversed(codes)]
