"""The work and memory that one suggestion takes off the tree."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordchip.rules.clues import HARD, NORMAL
from wordchip.rules.scoring import score
from wordchip_tools.bench.figure import Figure
from wordchip_tools.bench.lookup import image_for, on_board
from wordchip_tools.packing.checking import opened
from wordchip_tools.simulator.flash_run import MOUNT, run_on_flash

# The sample is halved as it passes 200, so these counts of answers left give it at its largest.
_HARDEST_COUNTS = (200, 400, 800, 1600)


def solver_figures(path: Path) -> Iterator[Figure]:
    with opened(path) as pack:
        if pack.is_themed:
            return
        length = pack.lengths[0]
        answers = list(pack.answers(length))
        tree_bytes = pack.container.locate(b"TREE", length)[1]
        words = list(pack.words(length))
    poor_openers = sorted(words, key=lambda word: len(set(word)))[:30]
    left = {
        (guess, marks): count
        for guess in poor_openers + words[:: len(words) // 30 + 1]
        for marks, count in Counter(score(answer, guess) for answer in answers[:5000]).items()
    }
    hardest = {
        max(left, key=lambda row: left[row] * (left[row] <= most)) for most in _HARDEST_COUNTS
    }
    cases = [(mode, *row) for row in sorted(hardest) for mode in (NORMAL, HARD)]
    # With no input the game ends at once, and leaves the heap as it is during play.
    script = (
        f"{MOUNT}import json, main\nfrom wordchip_tools.onboard.solver_bench import run\n"
        f"print(json.dumps(run({on_board(path)!r}, {cases!r})))"
    )
    result = json.loads(run_on_flash(image_for(path), script, heap_kb=1024).output.splitlines()[-1])
    yield Figure("tree_bytes", "bytes of tree", tree_bytes, 12_288)
    yield Figure("work", "worst suggestion, in scorings of all answers", result["work"], 10)
    yield Figure("peak_bytes", "bytes of heap at the peak", result["peak"])
    yield Figure("code_bytes", "  of which code", result["code"])
    yield Figure("kept_bytes", "  kept afterwards, besides the code", result["kept"])
