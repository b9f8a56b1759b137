"""Power fails at every write and erase of a whole game, on real littlefs."""

import re

import pytest

from on_micropython.serial_play import play
from player import rows_in
from wordchip.saving.on_flash import SAVE
from wordchip_tools.device.install.littlefs_image import read_image
from wordchip_tools.simulator.flash_run import MOUNT, image_with_tools, run_on_flash

GUESSES = ["ABOUT", "BLIPS", "THERE", "CHARS", "SPARE", "PARSE"]
GAME = "/new 10\n" + "\n".join(GUESSES) + "\n"
CUT = "[power cut]"

# The operation is left half done, as is one that a dying supply interrupts. Nothing after it
# reaches the flash, whatever the firmware goes on to do.
FAILING_FLASH = """
from wordchip_tools.onboard.flash import FileFlash, mount_as_root

class FailingFlash(FileFlash):
    left = {operations}

    def writeblocks(self, block, buffer, offset=0):
        self.left -= 1
        if self.left == -1:
            print({cut!r})
            buffer = buffer[: len(buffer) // 2]
        if self.left >= -1:
            super().writeblocks(block, buffer, offset)
        if self.left < 0:
            raise SystemExit

    def erase(self, block):
        self.writeblocks(block, b"\\xff" * 4096)

mount_as_root(FailingFlash("flash.img"))
import main
"""


def test_no_shown_guess_is_lost_and_no_round_counts_twice(image):
    kept_counts = set()
    for operations in range(1000):
        script = FAILING_FLASH.format(operations=operations, cut=CUT)
        cut = run_on_flash(image, script, stdin=GAME.encode())
        if CUT not in cut.output:
            break
        shown = rows_in(cut.output.partition(CUT)[0])

        restart = play(cut.image, "/stats\n")
        kept = rows_in(restart.output)
        assert kept[: len(shown)] == shown
        assert len(kept) <= len(shown) + 1
        assert "wordchip.sav" not in restart.output
        assert f"Played: {len(kept) // len(GUESSES)}\n" in restart.output
        kept_counts.add(len(kept))

        rest = ([] if kept else ["/new 10"]) + GUESSES[len(kept) :] + ["/stats"]
        assert "Played: 1\nWon: 1 " in play(restart.image, "\n".join(rest)).output
    assert "Won in 6" in cut.output
    assert kept_counts >= set(range(len(GUESSES)))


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
