"""What each action costs until the player sees its result, with a large save on a used flash."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median_high

from wordchip_tools.bench.figure import Figure
from wordchip_tools.bench.large_save import large_save_files
from wordchip_tools.bench.memory import HANDHELD_KB, SERIAL_HEAP_KB, harness_kb
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import find_packs
from wordchip_tools.simulator.flash_run import MOUNT, Run, image_with_tools, run_on_flash
from wordchip_tools.simulator.handheld import DEFAULT_BOARD

Costs = dict[str, list[list[int]]]  # for each action, the readings of each time that it was done

ACTIONS = {
    "start": "start, to the prompt",
    "guess": "guess, Enter to marks",
    "chores": "after its marks, while the player thinks",
    "suggest": "/suggest off the tree",
    "review": "/review of six poor guesses",
    "screen_start": "start with a screen, to the picture",
    "first_frame": "guess on the screen, to its first frame",
    "tap": "tap on next, to its pixels",
    "pick": "tap on pick, to its pixels",
    "touch": "touch on a letter (cyd), to its pixels",
    "key": "letter key (cardputer), to its pixels",
    "menu": "opening the menu",
    "screen": "whole game screen",
}
# In the order of `onboard/meter.py`, which only MicroPython can import.
_COLUMNS = {
    "microseconds": "CPU microseconds",
    "flash_calls": "flash calls",
    "flash_bytes": "flash bytes",
    "erases": "erases",
    "allocated": "bytes allocated",
    "collections": "collections",
}
_TARGETS = {
    "guess_flash_calls_mean": 150,
    "guess_flash_calls_worst": 300,
    "guess_erases_worst": 0,
    "start_flash_calls_worst": 3000,
    "screen_start_flash_calls_worst": 3000,
    "tap_flash_calls_worst": 10,
    "tap_allocated_worst": 2048,
    "touch_allocated_worst": 2048,
    "key_allocated_worst": 2048,
}
_PREFIX = "cost: "
_SAVES_BEFORE = 100
_STARTS = 6
_BENCHMARK_KB = 8  # of heap, for its own code
_REPEATS = 3  # the same play each time; the best time of each action counts

_SET_UP = f"""\
{MOUNT}
import random
from wordchip_tools.onboard.meter import Meter
from wordchip_tools.onboard.waits_bench import Player
random.seed(1)
if {{has_screen}}:
    from wordchip_tools.onboard.stand_ins import stand_in
    stand_in(lambda kind, number, data: None, lambda chip: iter(()))
"""
_PLAY = """\
player = Player(Meter(flash))
{play}
player.app.close()
"""
_START = """\
meter = Meter(flash)
meter.start()
from wordchip.start import assemble
app = assemble(len)
app.start()
app.step(b'')
meter.after_step()
print({name!r}, *meter.readings()[:-1])  # one step cannot tell how many collections it had
"""


def wait_figures(path: Path) -> Iterator[Figure]:
    with opened(path) as pack:
        if pack.is_themed:
            return
    packs = [path, *(other for other in find_packs([]) if other.name != path.name)]
    costs = _measure("esp32", packs, "for _ in range(200): player.guess('guess')\nplayer.solve()")
    for board in ("cyd", "cardputer", DEFAULT_BOARD):  # where actions are shared, the last counts
        costs |= _measure(board, packs, "player.use_screen(20)")
    for action in ACTIONS:
        for column, values in zip(_COLUMNS, zip(*costs[action], strict=True), strict=False):
            yield from summary(action, column, _COLUMNS[column], values)


def summary(action: str, column: str, label: str, values: Sequence[float]) -> Iterator[Figure]:
    """Flash is summed up by its mean, since a rare compaction is most of it."""
    is_flash = column in ("flash_calls", "flash_bytes", "erases")
    typical = {"mean": float(mean(values))} if is_flash else {"median": median_high(values)}
    for kind, value in (typical | {"worst": max(values)}).items():
        key = f"{action}_{column}_{kind}"
        shown = f"{label}, {kind}" if kind in typical else "  at worst"
        yield Figure(key, shown, value, _TARGETS.get(key), group=ACTIONS[action])


def parse_costs(output: str) -> Costs:
    costs: Costs = defaultdict(list)
    for line in output.splitlines():
        if line.startswith(_PREFIX):
            action, *readings = line.removeprefix(_PREFIX).split()
            costs[action].append(list(map(int, readings)))
    return costs


def _measure(board_name: str, packs: Sequence[Path], play: str) -> Costs:
    board = load_board(board_name)
    heap_kb = HANDHELD_KB + harness_kb(board_name) if board.has_screen else SERIAL_HEAP_KB

    def run(image: bytes, script: str) -> Run:
        set_up = _SET_UP.format(has_screen=board.has_screen)
        return run_on_flash(image, set_up + script, heap_kb=heap_kb + _BENCHMARK_KB)

    def after_guesses(image: bytes, guesses: int) -> bytes:
        return run(image, _PLAY.format(play=f"for _ in range({guesses}): player.guess('')")).image

    files = build_bundle(board, packs) | large_save_files()
    image = after_guesses(image_with_tools(files), _SAVES_BEFORE)
    plays = [parse_costs(run(image, _PLAY.format(play=play)).output) for _ in range(_REPEATS)]
    costs = {action: _best_times([each[action] for each in plays]) for action in plays[0]}
    start = "screen_start" if board.has_screen else "start"
    costs[start] = []
    for _ in range(_STARTS):
        image = after_guesses(image, 7)
        costs[start] += parse_costs(run(image, _START.format(name=_PREFIX + start)).output)[start]
    return costs


def _best_times(repeats: Sequence[list[list[int]]]) -> list[list[int]]:
    return [min(same_action) for same_action in zip(*repeats, strict=True)]
