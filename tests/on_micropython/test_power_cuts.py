"""Power fails at every write and erase of a whole game, on real littlefs."""

import re
from pathlib import Path

import pytest
from wordchip.saving.on_flash import JOURNAL, SAVE

from on_micropython.serial_play import play
from player import rows_in
from wordchip_tools.device.install.littlefs_image import read_image
from wordchip_tools.simulator.flash_run import MOUNT, image_with_tools, run_on_flash

RELEASED = Path(__file__).parents[1] / "released" / "1"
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


def cuts(image, typed):
    """A run for each write or erase at which the power can fail. The last one ends whole."""
    for operations in range(1000):
        script = FAILING_FLASH.format(operations=operations, cut=CUT)
        run = run_on_flash(image, script, stdin=typed.encode())
        yield run
        if CUT not in run.output:
            return
    pytest.fail("the game never came to its end")


@pytest.fixture(params=["new", "log nearly full"])
def used_image(request, image):
    """littlefs compacts a folder's log now and then, which moves the journal to another block."""
    if request.param == "new":
        return image
    for settings in range(10, 60):
        script = f"{MOUNT}import main\nprint('erases', flash.erases)"
        used = play(image, "/set contrast on\n/set contrast off\n" * settings).image
        if "erases 2" in run_on_flash(used, script, stdin=GAME.encode()).output:
            return used
    pytest.fail("no game had a compaction in it")


def test_no_shown_guess_is_lost_and_no_round_counts_twice(used_image):
    kept_counts = set()
    for cut in cuts(used_image, GAME):
        shown = rows_in(cut.output.partition(CUT)[0])

        restart = play(cut.image, "/stats\n")
        kept = rows_in(restart.output)
        assert kept[: len(shown)] == shown
        assert len(kept) <= len(shown) + 1
        assert "The save" not in restart.output
        assert f"Played: {len(kept) // len(GUESSES)}\n" in restart.output
        kept_counts.add(len(kept))

        rest = ([] if kept else ["/new 10"]) + GUESSES[len(kept) :] + ["/new", "/stats"]
        assert "Played: 1\nWon: 1 " in play(restart.image, "\n".join(rest)).output
    assert "Won in 6" in cut.output
    assert kept_counts >= set(range(len(GUESSES)))


@pytest.fixture
def format_1(bundle):
    """A board that has just been updated: the released save lies in the root."""
    packs = {f"packs/{path.name}": path.read_bytes() for path in RELEASED.glob("*.wpk")}
    return bundle | packs | {"wordchip.sav": (RELEASED / "wordchip.sav").read_bytes()}


def test_the_step_from_a_format_1_save_loses_nothing(format_1):
    seen = set()
    for cut in cuts(image_with_tools(format_1), "exert\n/new\n"):
        restart = play(cut.image, "/stats\n")
        was_won = "Played: 4\nWon: 3 " in restart.output
        assert was_won or "Won in 3" not in cut.output.partition(CUT)[0]
        assert was_won or "ABOUT\n----+\nHint: E____\n" in restart.output
        assert was_won or "Played: 3\nWon: 2 " in restart.output
        assert "The save" not in restart.output
        assert "SHARK" in play(restart.image, "/daily 2030-01-12").output
        assert restart.files.keys() & {"wordchip.sav", SAVE + ".1"} == set()
        seen.add(was_won)
    assert seen == {False, True}
    assert cut.files[SAVE].startswith(b"wordchip save 2\n")


def test_a_save_that_is_copied_to_the_root_is_played_and_the_former_one_kept(format_1, image):
    former = play(image, "/new shark\nabout\n").files
    run = play(image_with_tools(former | format_1), "")
    assert rows_in(run.output) == ["ABOUT ----+"]
    assert (run.files[SAVE + ".1"], run.files[JOURNAL + ".1"]) == (former[SAVE], former[JOURNAL])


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
