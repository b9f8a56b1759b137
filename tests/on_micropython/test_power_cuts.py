"""Power fails at every write and erase, on real littlefs.

MicroPython plays once and notes what it does to the flash. Each cut is then the flash as it was at
that moment, with the operation left half done, as a dying supply leaves it.
"""

import io
import re
import struct
from pathlib import Path

import pytest

from on_micropython.serial_play import play
from player import Player, rows_in
from wordchip.saving.store import BOARD_FOLDER, FILE_NAME
from wordchip_tools.bench.waits import parse_costs
from wordchip_tools.device.install.littlefs_image import read_image
from wordchip_tools.resources import find_pack
from wordchip_tools.simulator.flash_run import MOUNT, image_with_tools, run_on_flash

RELEASED = Path(__file__).parents[1] / "released"
SAVE = f"{BOARD_FOLDER}/{FILE_NAME}"
GUESSES = ["ABOUT", "BLIPS", "THERE", "CHARS", "SPARE", "PARSE"]
GAME = "/new 10\n" + "\n".join(GUESSES) + "\n"
WRITE = "\x01"

NOTING_FLASH = f"""
import random, struct
from wordchip_tools.onboard.flash import FileFlash, mount_as_root
trace = open("trace", "wb")

class NotingFlash(FileFlash):
    def writeblocks(self, block, buffer, offset=0):
        print({WRITE!r}, end="")
        trace.write(struct.pack("<II", block * 4096 + offset, len(buffer)) + buffer)
        super().writeblocks(block, buffer, offset)

    def erase(self, block):
        self.writeblocks(block, b"\\xff" * 4096)

mount_as_root(NotingFlash("flash.img"))
random.seed(1)
import main
trace.close()
"""


def cuts(image, typed):
    """What had been shown, and the flash, for each operation at which the power can fail."""
    run = run_on_flash(image, NOTING_FLASH, stdin=typed.encode())
    flash, trace, shown = bytearray(image), io.BytesIO(run.trace), ""
    for printed in run.output.split(WRITE)[:-1]:
        shown += printed
        at, size = struct.unpack("<II", trace.read(8))
        data = trace.read(size)
        flash[at : at + size // 2] = data[: size // 2]
        yield shown, bytes(flash)
        flash[at : at + size] = data
    assert flash == run.image
    yield run.output.replace(WRITE, ""), run.image


class Restarts:
    """Starts the game on the save of each flash that has another one, on CPython for speed."""

    def __init__(self, folder, packs):
        self.folder, self.packs, self.seen = folder, packs, {}

    def output(self, image, *lines):
        files = read_image(image)
        files = {name: data for name, data in files.items() if name.startswith("wordchip.sav")}
        key = tuple(sorted(files.items()))
        if key not in self.seen:
            self.seen[key] = self._play(files, lines)
        return self.seen[key]

    def _play(self, files, lines):
        folder = self.folder / str(len(self.seen))
        folder.mkdir()
        for name, data in files.items():
            path = folder / ("incoming.sav" if name == FILE_NAME else name.partition("/")[2])
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
        with Player(folder, self.packs, on_flash=True) as player:
            output = "\n".join([player.greeting, *map(player.say, lines)])
        assert "is damaged" not in output
        return output


def played_in(output):
    return int(re.search(r"Played: (\d+)", output)[1])


def test_no_shown_guess_is_lost_and_no_round_counts_twice(image, tmp_path):
    restarts, kept_counts = Restarts(tmp_path, {"en": find_pack("en")}), set()
    for number, (output, flash) in enumerate(cuts(image, GAME)):
        shown, restart = rows_in(output), restarts.output(flash, "/stats")
        kept = rows_in(restart)
        assert kept[: len(shown)] == shown
        assert len(kept) <= len(shown) + 1
        assert played_in(restart) == len(kept) // len(GUESSES)
        kept_counts.add(len(kept))
        if number % 8 == 0:  # littlefs itself goes on from there
            rest = ([] if kept else ["/new 10"]) + GUESSES[len(kept) :] + ["/new", "/stats"]
            assert "Played: 1\nWon: 1 " in play(flash, "\n".join(rest)).output
    assert "Won in 6" in output
    assert kept_counts == set(range(len(GUESSES) + 1))


def test_nothing_is_lost_while_tables_are_merged_and_the_journal_is_renewed(image, tmp_path):
    def rounds(first, count):
        numbers = range(first, first + count)
        return "".join(f"/new {number}\nblips\nchars\n/giveup\n" for number in numbers)

    def is_about_to_merge(image):
        return len(read_image(image).get(f"{BOARD_FOLDER}/recent", b"")) > 2700

    used = 0
    while not is_about_to_merge(image):
        image, used = play(image, rounds(used + 1, 2)).image, used + 2
    restarts = Restarts(tmp_path, {"en": find_pack("en")})
    for output, flash in cuts(image, rounds(used + 1, 7)):
        lost = output.count("You gave up") - 1  # the first is the former round's, shown again
        assert max(0, lost) <= played_in(restarts.output(flash, "/stats")) - used <= lost + 1
    assert len({len(dict(files)[SAVE]) for files in restarts.seen}) > 1
    folders = [[name for name, _ in files if "journal" in name] for files in restarts.seen]
    assert [] in folders


OLD_PACKS = {path.stem: path for path in (RELEASED / "1").glob("*.wpk")}


@pytest.mark.parametrize(
    ("old_files", "played"),
    [
        ({FILE_NAME: "1/wordchip.sav"}, 3),
        (
            {
                SAVE: "2/with-journal/wordchip.sav",
                f"{BOARD_FOLDER}/journal": "2/with-journal/journal",
            },
            1,
        ),
    ],
    ids=["format 1", "format 2"],
)
def test_the_step_from_an_older_format_loses_nothing(bundle, tmp_path, old_files, played):
    files = bundle | {f"packs/{name}.wpk": path.read_bytes() for name, path in OLD_PACKS.items()}
    files |= {name: (RELEASED / source).read_bytes() for name, source in old_files.items()}
    restarts, seen = Restarts(tmp_path, OLD_PACKS), set()
    for output, flash in cuts(image_with_tools(files), "exert\n"):
        restart = restarts.output(flash, "/stats", "/rounds")
        was_won = "Won in 3" in restart
        assert was_won or "Won in 3" not in output
        assert "ABOUT\n----+\nHint: E____\n" in restart
        assert played_in(restart) == played + was_won
        assert "Daily 2030-01-1" in restart
        seen.add(was_won)
    assert seen == {False, True}
    after = read_image(flash)
    assert after[SAVE].startswith(b"wordchip save 3\n")
    assert not after.keys() & (old_files.keys() - {SAVE})


def test_a_save_that_is_copied_to_the_root_never_costs_the_former_one(image, tmp_path):
    former = play(image, "/giveup\n/new shark\nabout\n").files
    files = former | {FILE_NAME: (RELEASED / "1" / FILE_NAME).read_bytes()}
    restarts = Restarts(tmp_path, OLD_PACKS | {"en": find_pack("en")})
    for _, flash in cuts(image_with_tools(files), ""):
        restart = restarts.output(flash, "/restore", "/stats")
        assert rows_in(restart) == ["ABOUT ----+", "ABOUT =----"]
        assert played_in(restart) == 1


def test_no_guess_waits_for_an_erase_or_for_a_log_to_be_compacted(image):
    script = f"""{MOUNT}
from wordchip_tools.onboard.meter import Meter
from wordchip_tools.onboard.waits_bench import Player
player = Player(Meter(flash))
for _ in range(150):
    player.guess("guess")
"""
    costs = parse_costs(run_on_flash(image, script).output)["guess"]
    _, flash_calls, _, erases, *_ = zip(*costs, strict=True)
    assert (len(costs), max(erases)) == (150, 0)
    assert max(flash_calls) < 150


@pytest.fixture
def full_image(bundle):
    fill = """
for number, size in enumerate([200_000] * 10 + [20_000] * 10 + [2_000] * 10):
    try:
        with open(f"ballast{number}", "wb") as file:
            file.write(bytes(size))
    except OSError:
        pass
"""
    begun = play(image_with_tools(bundle), "/new 10\nabout\n").image
    return run_on_flash(begun, MOUNT + fill).image


def test_a_full_filesystem_gives_one_warning_and_play_goes_on(full_image):
    before = read_image(full_image)[SAVE]
    run = play(full_image, "blips\nthere\nparse\n/new\n/giveup\n/stats\n")
    assert len(re.findall("Cannot save", run.output)) == 1
    assert "the storage is full" in run.output
    assert "Won in 4" in run.output
    assert "Played: 2" in run.output
    assert run.files[SAVE] == before
