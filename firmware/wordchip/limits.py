"""The limits that the firmware and the host tools both enforce."""

MIN_LENGTH = 3
MAX_LENGTH = 12
MAX_CELLS = 20  # of a themed answer, spaces and punctuation included
MAX_TRIES = 20
MAX_LETTERS = 64
MAX_FINALS = 16  # letters that take another form at the end of a word
MAX_WORDS = 500_000
MAX_LINE = 80  # characters on the console
MAX_NAME = 24  # characters in a pack's name or title
MAX_CLUE = 120  # characters in a text or emoji clue
MAX_FOLD = 4  # characters in one typed sequence
MAX_PUZZLE = 999_999

THEME = 0  # the "length" under which a themed pack keeps its answers of mixed lengths
