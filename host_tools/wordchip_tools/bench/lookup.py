"""What it costs to check a word, beside three other ways to do it."""

import json
import random
import string
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordchip_tools.bench.figure import Figure
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code.files import firmware_files
from wordchip_tools.device.install.bundle import build_bundle, pack_name, pack_path
from wordchip_tools.packing.checking import opened
from wordchip_tools.packing.contents import Answer, Contents
from wordchip_tools.packing.writing.writer import write_pack
from wordchip_tools.simulator.flash_run import MOUNT, image_with_tools, run_on_flash

BASELINES = {
    "binary_search": "plain binary search",
    "buffered_scan": "buffered scan",
    "word_scan": "word-by-word scan",
}
LARGE = 130_000
_USUAL = 13_000  # words of five letters; more, or longer ones, may cost three times as much
_LEAST_SPEED_UP = {"binary_search": 2, "buffered_scan": 40}

_RUN = "import json\nfrom wordchip_tools.onboard.lookup_bench import run\n"
_MOUNT_IN_RAM = """\
from wordchip_tools.onboard.flash import mount_as_root
from wordchip_tools.onboard.ram_flash import RamFlash
mount_as_root(RamFlash('flash.img'))
"""


def pack_figures(path: Path) -> Iterator[Figure]:
    with opened(path) as pack:
        length = max(pack.word_lengths, key=lambda n: (n == pack.lengths[0], len(pack.words(n))))
        size = sum(pack.container.locate(tag, length)[1] for tag in (b"INDX", b"WORD"))
        mean, worst = (4, 10) if len(pack.word_lengths) == 1 else (6, 12)
    image = image_for(path)
    counted = counts(image, path, length)
    ours, words = counted["methods"]["wordchip"], counted["words"]
    slack = 1 if words <= _USUAL and length <= 5 else 3

    yield Figure("words", f"words of {length} letters", words)
    yield Figure("bytes_per_word", "bytes a word, index included", size / words, 2.5 * slack)
    yield Figure("held_bytes", "bytes held, index and buffer", counted["held"], 4096 * slack)
    yield Figure("allocated_bytes", "bytes allocated by a lookup", ours["allocated"], 0)
    yield Figure("mean_reads", "block reads for a lookup, mean", ours["mean_reads"], mean * slack)
    yield Figure("worst_reads", "  at worst", ours["worst_reads"], worst * slack)
    for key, name in BASELINES.items():
        yield Figure(f"{key}_reads", f"  {name}, mean", counted["methods"][key]["mean_reads"])
    yield Figure(
        "ranking_reads", "block reads to rank next letters, worst", counted["ranking"], 30 * slack
    )
    script = f"{_MOUNT_IN_RAM}{_RUN}print(json.dumps(run({on_board(path)!r}, {length}, 3000, 7)))"
    yield from time_figures(json.loads(run_on_flash(image, script).output))


def time_figures(result: dict[str, Any]) -> Iterator[Figure]:
    times = {key: method["microseconds"] for key, method in result["methods"].items()}
    yield Figure("microseconds", "microseconds for a lookup", times["wordchip"])
    for key, name in BASELINES.items():
        yield Figure(f"{key}_microseconds", f"  {name}", times[key])
    for key, name in BASELINES.items():
        comparable = result["length"] == 5 and result["words"] > _USUAL // 2
        least = _LEAST_SPEED_UP.get(key) if comparable else None
        ratio = times[key] / times["wordchip"]
        yield Figure(f"{key}_ratio", f"times faster than {name}", ratio, at_least=least)


def large_figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "large.wpk"
        path.write_bytes(_generated_pack(LARGE))
        counted = counts(image_for(path), path, 5)
    ours = counted["methods"]["wordchip"]
    yield Figure("words", "random words of 5 letters", counted["words"])
    yield Figure("held_bytes", "bytes held, index and buffer", counted["held"], 16_384)
    yield Figure("mean_reads", "block reads for a lookup, mean", ours["mean_reads"], 12)
    yield Figure("worst_reads", "  at worst", ours["worst_reads"])


def on_board(path: Path) -> str:
    return pack_path(pack_name(path))


def image_for(path: Path) -> bytes:
    """A serial board with a T-Display's code, since only play by buttons ranks the next letters."""
    code = firmware_files(load_board("ttgo-t-display").hardware)
    return image_with_tools(build_bundle(load_board("esp32"), [path]) | code)


def counts(image: bytes, path: Path, length: int) -> Any:
    call = f"run({on_board(path)!r}, {length}, 3000, 0, lambda: flash.reads)"
    script = f"{MOUNT}{_RUN}print(json.dumps({call}))"
    return json.loads(run_on_flash(image, script).output)


def _generated_pack(count: int) -> bytes:
    letters = string.ascii_uppercase
    numbers = sorted(random.Random(1).sample(range(26**5), count))
    words = [bytes(number // 26**place % 26 for place in range(4, -1, -1)) for number in numbers]
    contents = Contents(
        name="large",
        title="Generated",
        language="",
        letters=letters,
        folds={letter: bytes([index]) for index, letter in enumerate(letters)},
        lengths=[5],
        words={5: words},
        answers={5: [Answer(words[0], "".join(letters[letter] for letter in words[0]))]},
    )
    return write_pack(contents, strategy=False).data
