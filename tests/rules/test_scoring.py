from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordchip.rules.clues import HARD, NORMAL, ULTRA, Clues
from wordchip.rules.scoring import bits_of, mark_bits, score


def reference(answer, guess):
    """By counting, where the firmware goes by claiming positions."""
    wrong = [i for i in range(len(guess)) if guess[i] != answer[i]]
    spare = Counter(answer[i] for i in wrong)
    marks = ["+"] * len(guess)
    for i in wrong:
        copies_so_far = sum(guess[j] == guess[i] for j in wrong if j <= i)
        marks[i] = "=" if copies_so_far <= spare[guess[i]] else "-"
    return "".join(marks)


def words(count, longest):
    """Of one length, and from so few letters that they repeat."""
    return st.integers(3, longest).flatmap(
        lambda n: st.tuples(
            *[st.lists(st.integers(0, 3), min_size=n, max_size=n).map(bytes)] * count
        )
    )


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        (b"THOSE", b"GEESE", "---++"),
        (b"DREAD", b"ADDED", "==-=+"),
        (b"MANIA", b"INDIA", "-=-++"),
        (b"FLOAT", b"BALSA", "-==--"),
        (b"ZEALS", b"BOSSY", "--=--"),
        (b"ZEALS", b"REELS", "-+-++"),
        (b"ABIDE", b"SPEED", "--=-="),
    ],
)
def test_repeated_letters(answer, guess, marks):
    assert score(answer, guess) == reference(answer, guess) == marks


@settings(max_examples=500)
@given(words(2, longest=20))
def test_scoring_agrees_with_the_reference(pair):
    assert score(*pair) == reference(*pair)
    assert bits_of(score(*pair)) == mark_bits(*pair)


def test_words_of_two_lengths_are_refused():
    with pytest.raises(ValueError, match="length"):
        score(b"ABC", b"ABCD")


@settings(max_examples=500)
@given(words(4, longest=5))
def test_each_mode_allows_exactly_what_it_says(four):
    answer, *played, word = four
    rows = [(guess, reference(answer, guess)) for guess in played]
    clues = Clues(len(answer))
    for row in rows:
        clues.add_marks(*row)

    def keeps(guess, marks):
        coloured = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "-")
        greens = all(word[i] == guess[i] for i, mark in enumerate(marks) if mark == "+")
        return greens and coloured <= Counter(word)

    assert clues.allows(word, NORMAL)
    assert clues.allows(word, HARD) == all(keeps(*row) for row in rows)
    assert clues.allows(word, ULTRA) == all(reference(word, g) == marks for g, marks in rows)
    assert clues.allows(answer, ULTRA)
    assert not set(clues.absent()) & set(answer)
