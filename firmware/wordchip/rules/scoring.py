"""Marks for a guess."""

if False:
    from collections.abc import Sequence

PLACED = "+"
ELSEWHERE = "="
ABSENT = "-"


def mark_bits(answer: bytes, guess: bytes) -> int:
    """Marks as a number: bit i says that letter i is placed, bit length + i that it is elsewhere.

    Placed letters are settled first. The others then claim the answer's remaining copies from
    the left.
    """
    length = len(guess)
    placed = 0
    for i in range(length):
        if answer[i] == guess[i]:
            placed |= 1 << i
    claimed = marks = placed
    for i in range(length):
        letter = guess[i]
        if letter in answer and not placed >> i & 1:
            for j in range(length):
                if answer[j] == letter and not claimed >> j & 1:
                    claimed |= 1 << j
                    marks |= 1 << (length + i)
                    break
    return marks


def each_mark(answer: bytes, guess: bytes) -> list[str]:
    """The marks of `score`, one by one."""
    length = len(guess)
    if len(answer) != length:
        raise ValueError("the answer and the guess differ in length")
    bits = mark_bits(answer, guess)
    marks = [ABSENT] * length
    for i in range(length):
        if bits >> i & 1:
            marks[i] = PLACED
        elif bits >> (length + i) & 1:
            marks[i] = ELSEWHERE
    return marks


def score(answer: bytes, guess: bytes) -> str:
    """One mark for each letter of `guess`: `+` placed, `=` elsewhere, `-` absent."""
    return "".join(each_mark(answer, guess))


def bits_of(marks: "Sequence[str]") -> int:
    """The number that `mark_bits` gives for these marks."""
    bits = 0
    for i, mark in enumerate(marks):
        if mark != ABSENT:
            bits |= 1 << (i if mark == PLACED else len(marks) + i)
    return bits
