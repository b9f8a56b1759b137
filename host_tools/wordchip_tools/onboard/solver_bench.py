"""Measures the solver on MicroPython."""

import gc
import time

from wordchip.pack.reader import Pack
from wordchip.rules.answer import BLANK
from wordchip.rules.round import Row
from wordchip.rules.scoring import mark_bits
from wordchip_tools.onboard.lookup_bench import heap_in_use

_REPEATS = 5


def run(path: str, cases: list[tuple[str, bytes, str]]) -> dict[str, float]:
    """Each case is a mode, and a first guess with its marks."""
    pack = Pack(path)
    length = pack.lengths[0]
    pack.words(length)
    start = heap_in_use()
    from wordchip.solver.position import Position
    from wordchip.solver.suggest import suggest

    def position(mode: str, guess: bytes, marks: str) -> Position:
        return Position(pack, length, BLANK * length, mode, 6, [Row(guess, marks)])

    def peak_of(case: tuple[str, bytes, str]) -> int:
        return max(heap_in_use() for _ in suggest(position(*case)))

    loaded = heap_in_use()
    peak = max(peak_of(case) for case in cases)
    kept = heap_in_use() - loaded

    answers = list(pack.answers(length))
    unit = 1 << 29
    times = [unit] * len(cases)
    for _ in range(_REPEATS):  # the best of several, turn by turn
        for index, case in enumerate(cases):
            gc.collect()
            began = time.ticks_us()
            for answer in answers:
                mark_bits(answer, answers[len(answers) // 2])
            scored = time.ticks_us()
            for _ in suggest(position(*case)):
                pass
            times[index] = min(times[index], time.ticks_diff(time.ticks_us(), scored))
            unit = min(unit, time.ticks_diff(scored, began))
    return {"work": max(times) / unit, "peak": peak - start, "code": loaded - start, "kept": kept}
