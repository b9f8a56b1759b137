"""The shuffled order of puzzles, computed rather than stored.

The order is a promise: puzzle N must stay the same word in every release. Every value here
stays below 2**30, so a board computes it in small integers.
"""

from wordchip import const

_ROUNDS = const(6)
SEED_BITS = 16


def shuffled(position: int, count: int, seed: int) -> int:
    """Item `position` in an order of `range(count)` that repeats only after `count` items."""
    bits = 1
    while 1 << 2 * bits < count:
        bits += 1
    mask = (1 << bits) - 1
    value = position % count
    # A Feistel network permutes the next power of four; walk on until back inside the range.
    while True:
        left, right = value >> bits, value & mask
        for step in range(_ROUNDS):
            mixed = (right * 1021 + seed + step * 7919) & 0xFFFF
            mixed = (mixed ^ mixed >> 7) * 9973 & 0xFFFF
            mixed = (mixed ^ mixed >> 9) * 6151 >> 6
            left, right = right, left ^ mixed & mask
        value = left << bits | right
        if value < count:
            return value


def answer_index(number: int, count: int) -> int:
    """Which of `count` sorted answers is puzzle `number`. Puzzles count from 1."""
    return shuffled(number - 1, count, 0)
