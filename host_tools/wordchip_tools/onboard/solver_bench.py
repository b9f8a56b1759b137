"""Measures the solver on MicroPython."""

import gc
import time

from wordchip.pack.reader import Pack
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.round import RANDOM, Round, Row
from wordchip.rules.scoring import mark_bits
from wordchip_tools.onboard.lookup_bench import heap_in_use

_REPEATS = 5


def run(path: str, cases: list[tuple[str, bytes, str]]) -> dict[str, float]:
    """Each case is a mode, and a first guess with its marks."""
    pack = Pack(path)
    length = pack.lengths[0]
    pack.words(length)

    def round_of(mode: str, guess: bytes, marks: str) -> Round:
        round_ = Round(RANDOM, "", length, 0, [Answer(bytes(length), "", BLANK * length)])
        round_.mode = mode
        round_.grid.rows.append(Row(guess, marks))
        return round_

    rounds = [round_of(*case) for case in cases]
    start = heap_in_use()
    from wordchip.solver.suggest import suggest

    def peak_of(index: int) -> int:
        return max(heap_in_use() for _ in suggest(pack, rounds[index]))

    loaded = heap_in_use()
    peak = max(peak_of(index) for index in range(len(cases)))
    kept = heap_in_use() - loaded

    answers = list(pack.answers(length))
    unit = 1 << 29
    times = [unit] * len(cases)
    for _ in range(_REPEATS):  # the best of several, turn by turn
        for index in range(len(cases)):
            gc.collect()
            began = time.ticks_us()
            for answer in answers:
                mark_bits(answer, answers[len(answers) // 2])
            scored = time.ticks_us()
            for _ in suggest(pack, rounds[index]):
                pass
            times[index] = min(times[index], time.ticks_diff(time.ticks_us(), scored))
            unit = min(unit, time.ticks_diff(scored, began))
    return {"work": max(times) / unit, "peak": peak - start, "code": loaded - start, "kept": kept}
