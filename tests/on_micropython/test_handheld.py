"""The compiled handheld, with MicroPython's own `framebuf`, on the simulated chip and panel."""

from pathlib import Path

import pytest

from player import rows_in
from wordchip_tools.bench.memory import HANDHELD_HEAP_KB as HEAP_KB
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.onboard.moves import SNAPSHOT
from wordchip_tools.resources import BOARDS
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.flash_run import MOUNT, image_with_tools, run_on_flash
from wordchip_tools.simulator.handheld import fresh_handheld
from wordchip_tools.simulator.panel import Panel
from wordchip_tools.simulator.replay import replay, snapshots, tour_bundle
from wordchip_tools.simulator.tour import tour

T_DISPLAY = "ttgo-t-display"
SQUARE = str(Path(__file__).parents[1] / "screen" / "square.toml")

# Stand-ins with the constructors of the two well-known drivers, which are on no package index.
DRIVER = """
import struct, time

class ST7789:
    def __init__(self, spi, width, height, dc, cs=None, backlight=None, rotation=0, **pins):
        assert (width, height) == (135, 240)
        {take_reset}
        self.spi, self.dc, self.cs, self.reset = spi, dc, cs, reset
        {start}

    def init(self):
        print("the other driver starts")
        if self.reset:
            self.reset.off()
            self.reset.on()
        for command, data in ((0x01, b""), (0x11, b""), (0x3A, b"U"), (0x21, b""), (0x29, b"")):
            time.sleep_ms(150)
            self.send(command, data)

    def blit_buffer(self, pixels, x, y, width, height):
        self.send(0x2A, struct.pack(">HH", 52 + x, 51 + x + width))
        self.send(0x2B, struct.pack(">HH", 40 + y, 39 + y + height))
        self.send(0x2C, pixels)

    def send(self, command, data):
        self.cs.off()
        self.dc.off()
        self.spi.write(bytes([command]))
        if data:
            self.dc.on()
            self.spi.write(data)
        self.cs.on()
"""
DRIVERS = {
    # The C driver does without a reset pin, but answers None with "invalid pin".
    "st7789": DRIVER.format(
        take_reset="reset = pins.get('reset'); assert reset or not pins, 'invalid pin'",
        start="pass",
    ),
    "st7789py": DRIVER.format(
        take_reset="reset = pins['reset']", start="self.init_cmds = (); self.init()"
    ),
}

SCRIPT = """\
import gc, random, sys
from wordchip_tools.onboard.chip import DeepSleep
from wordchip_tools.onboard.stand_ins import Trace, stand_in
wire = Trace('trace')
{mount}
def player(chip):
{player}
random.seed(1)
chip = stand_in({wire}, player)
{then}
"""


@pytest.fixture(scope="module")
def files(micropython):
    return tour_bundle()


def pictures(run, board=T_DISPLAY):
    assert "Traceback" not in run.output, run.output[-2000:]
    return list(snapshots(run, Panel(load_board(board).hardware["panel"])))


def run_script(image, player, then="import main", wire="wire", heap_kb=HEAP_KB):
    player = "\n".join("    " + line for line in player.strip().split("\n"))
    script = SCRIPT.format(mount=MOUNT, player=player, then=then, wire=wire)
    return run_on_flash(image, script, heap_kb=heap_kb)


def pressing(presses):
    return f"for press in {presses!r}:\n    yield chip.press(press)\nwire('!', 0, b'')"


@pytest.mark.parametrize("board", [T_DISPLAY, SQUARE], ids=["t-display", "square"])
def test_every_screen_has_the_same_pixels_as_on_cpython(micropython, board):
    expected = {}
    with fresh_handheld(Request(), board) as rig:
        for name in tour(rig):
            rig.pressed += SNAPSHOT
            expected[name] = rig.picture()
    run = replay(tour_bundle(board), rig.pressed, heap_kb=HEAP_KB)
    shown = dict(zip(expected, pictures(run, board), strict=True))
    assert [name for name in expected if shown[name] != expected[name]] == []


def t_display_with(driver, folder, without=""):
    wiring = (BOARDS / f"{T_DISPLAY}.toml").read_text()
    (folder / "mine.toml").write_text(wiring.replace(without, "").replace("builtin", driver))
    return str(folder / "mine.toml")


@pytest.mark.parametrize("without", ["", "reset = 23"], ids=["whole", "no-reset-pin"])
@pytest.mark.parametrize("name", DRIVERS)
def test_the_same_screens_draw_through_another_driver(files, name, without, tmp_path):
    board = t_display_with(name, tmp_path, without)
    theirs = replay(tour_bundle(board) | {f"{name}.py": DRIVERS[name].encode()}, "!rlr!b!")
    assert theirs.output.count("the other driver starts") == 1
    assert pictures(theirs, board) == pictures(replay(files, "!rlr!b!"))


def test_without_its_driver_the_game_goes_on_over_serial(micropython, tmp_path):
    output = replay(tour_bundle(t_display_with("st7789", tmp_path)), ".").output
    assert "The screen did not start (no module named 'st7789')" in output
    assert "1/6> " in output


def test_waking_goes_back_into_the_round(files):
    on_battery = "chip.battery_millivolts = 3900\n"
    then = on_battery + "try:\n    import main\nexcept DeepSleep:\n    print('asleep')"
    asleep = run_script(image_with_tools(files), pressing("rrrrrrr.") + "\nyield 200_000", then)
    assert "asleep" in asleep.output
    # The button that woke the board is still down when the game starts.
    held = on_battery + "chip.levels[35] = 0\nchip.plan(900, 35, 1)\nimport main"
    awake = run_script(asleep.image, pressing(".."), held)
    assert len(rows_in(awake.output)) == 1
    assert pictures(awake) == pictures(asleep)


def test_starting_twice_without_a_reset_fits_the_heap(files):
    again = "import main\ndel sys.modules['main']\n"
    again += "sys.modules['select']._player = player(chip)\nimport main"
    run = run_script(image_with_tools(files), pressing("rrrrrrr.b"), again)
    assert len(pictures(run)) == 2
    assert run.output.count("Stopped.") == 2


def test_an_unexpected_error_leaves_a_message_on_the_screen(files):
    fault = "from wordchip.rules.round import Round\nRound.add_guess = lambda *_: 1 // 0\n"
    image = image_with_tools(files)
    ending = "import main\nwire('!', 0, b'')"
    guess = pressing("rrrrrrr.")
    failed, stopped = (run_script(image, guess, start + ending) for start in (fault, ""))
    assert "ZeroDivisionError" in failed.output
    message = list(snapshots(failed, Panel(load_board(T_DISPLAY).hardware["panel"])))[-1]
    assert len(message.getcolors()) > 5
    assert message not in pictures(stopped)


def test_100000_random_edges_while_the_ticks_wrap(files):
    noise = """
levels = {0: 1, 35: 1}
edges = 0
while edges < 100_000:
    pin, delay = random.choice((0, 35)), 0
    for _ in range(random.choice((1, 1, 2, 3, 31, 100))):  # clean, or chattering
        levels[pin] ^= 1
        edges += 1
        delay += random.choice((0, 0, 0, 1))
        chip.plan(delay, pin, levels[pin])
    yield delay + random.choice((5, 40, 40, 100, 500))
print("ticks wrapped:", chip.now >> 30)
"""
    start = "chip.now = 2**30 - 100_000\nimport main"
    run = run_script(image_with_tools(files), noise, start, "lambda *signal: None", HEAP_KB)
    assert "Traceback" not in run.output, run.output[-2000:]
    assert "ticks wrapped: 1" in run.output
    assert rows_in(run.output)
    assert "wordchip.sav" not in replay(run.files, ".").output
