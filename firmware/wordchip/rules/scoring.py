"""Marks for a guess."""

PLACED = "+"
ELSEWHERE = "="
ABSENT = "-"


def mark_bits(answer: bytes, guess: bytes) -> int:
    """Marks as a number: bit i says that letter i is placed, bit length + i that it is elsewhere.

    Placed letters are settled first. The others then claim the answer's remaining copies from
    the left. The solver calls this thousands of times, so it uses masks. On a board they
    allocate only for a phrase of more than 15 letters.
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


def score(answer: bytes, guess: bytes) -> str:
    """One mark for each letter of `guess`: `+` placed, `=` elsewhere, `-` absent."""
    length = len(guess)
    if len(answer) != length:
        raise ValueError("the answer and the guess differ in length")
    bits = mark_bits(answer, guess)
    marks = ""
    for i in range(length):
        marks += PLACED if bits >> i & 1 else ELSEWHERE if bits >> (length + i) & 1 else ABSENT
    return marks


def bits_of(marks: str) -> int:
    """The number that `mark_bits` gives for these marks."""
    bits = 0
    for i, mark in enumerate(marks):
        if mark != ABSENT:
            bits |= 1 << (i if mark == PLACED else len(marks) + i)
    return bits
