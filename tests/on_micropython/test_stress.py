"""Long and hostile play on the console, under the serial game's heap cap."""

import json
import random
import re
from pathlib import Path

import pytest

from on_micropython.serial_play import play
from player import rows_in
from wordchip_tools.bench import random_play
from wordchip_tools.bench.large_save import large_save_files
from wordchip_tools.bench.memory import HANDHELD_HEAP_KB, SERIAL_HEAP_KB
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.simulator.flash_run import MOUNT, image_with_tools, run_on_flash

SAVE = "wordchip.saves/wordchip.sav"
MANY_ROUNDS = """
import gc, os
from wordchip.start import assemble

app = assemble(len)
app.start()
for number in range(1, 401):
    ending = app.game.round.grid.answer.spelling if number % 7 else "/giveup"
    for line in ["blips", "chars"][: number % 3] + [ending, "/new"]:
        app.step(line.encode() + b"\\n")
        for _ in range(20):
            app.step(b"")
    if number % 100 == 0:
        played = app.game.results.stats().played
        while app.game.tidy():
            pass
        app.heap.release()
        print(played, gc.mem_alloc(), os.stat("wordchip.saves/wordchip.sav")[6])
"""
CLEAN_GAME = (
    b"\n\n/set pack en\n/set length 5\n/set color off\n/set tries 6\n/set game classic\n"
    b"/giveup\n/new shark\nabout\n"
)


def test_the_heap_does_not_grow_with_the_save(image):
    output = run_on_flash(image, MOUNT + MANY_ROUNDS, heap_kb=SERIAL_HEAP_KB).output
    played, heap, save = zip(*(map(int, line.split()) for line in output.splitlines()), strict=True)
    assert played == (100, 200, 300, 400)
    assert save[-1] - save[0] > 3000
    assert max(heap) - heap[0] <= 1024


def test_100000_random_bytes(image):
    chance = random.Random(1)
    noise = chance.randbytes(100_000).replace(b"\x03", b"\n")
    assert rows_in(play(image, noise + CLEAN_GAME).output)[-1] == "ABOUT =----"


def test_thousands_of_different_characters_leave_nothing_in_the_heap(image):
    lines = ("".join(map(chr, range(first, first + 40))) for first in range(0x100, 0x8000, 40))
    noise = "".join(f"{line}\n/{line}\n/new {line}\n/set pack {line}\n" for line in lines)
    assert rows_in(play(image, noise.encode() + CLEAN_GAME).output)[-1] == "ABOUT =----"


def test_random_commands_among_20_packs(bundle):
    sources = [path for path in shipped_packs().values() if path.stat().st_size < 120_000]
    packs = {f"packs/p{n}.wpk": sources[n % len(sources)].read_bytes() for n in range(18)}
    chance = random.Random(1)
    lines = [
        *(f"/set pack p{n}" for n in range(18)),
        *["/new", "/hint", "/hint", "/giveup", "/daily 2030-01-01", "/daily"] * 4,
        *("/packs", "/stats", "/set", "/help", "?", "/share", "/set mode hard"),
    ]
    every_slot = [f"/set pack p{n}\n/new\n/hint\n/daily\n/hint" for n in range(18)]
    typed = "\n".join(["/daily 2030-01-01", *every_slot, *chance.choices(lines, k=400)]).encode()
    run = play(image_with_tools(bundle | packs), typed + CLEAN_GAME)
    assert rows_in(run.output)[-1] == "ABOUT =----"
    assert rows_in(play(run.image, "/packs\n").output) == ["ABOUT =----"]


def test_packs_and_saves_cut_or_flipped(bundle, image):
    files = play(image, "/new 1\n/giveup\n/new 2\nabout\n").files
    chance = random.Random(1)
    messages = set()
    for name in ["packs/en.wpk"] * 24 + [SAVE] * 8:
        data = bytearray(files[name])
        if chance.random() < 0.2:
            del data[chance.randrange(len(data)) :]
        for _ in range(chance.choice([1, 10, 1000])):
            data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        typed = "there\nzebra\n/suggest\n/new\n/giveup\n/set pack fr\n/new coeur\ncorps\n"
        run = play(image_with_tools(files | {name: data}), typed)
        assert rows_in(run.output)[-1] == "CORPS ++=--"
        if name.endswith(".sav"):
            assert run.files[SAVE + ".1"] == data
        else:
            assert b"stats/en/5/classic\t" in run.files[SAVE]
        messages.update(re.findall(r"(\S+) is damaged", run.output))
    assert messages == {"packs/en.wpk", SAVE}


def test_an_unexpected_error_shows_its_traceback_and_ends_at_the_repl(image):
    fault = "from wordchip.rules.round import Round\nRound.add_hint = lambda self, hint: 1 // 0\n"
    script = f"{MOUNT}{fault}import main\nprint('at the REPL')"
    run = run_on_flash(image, script, stdin=b"/new shark\nabout\n/hint\nthere\n")
    assert re.search(
        r"Traceback.*ZeroDivisionError.*game is saved.*at the REPL", run.output, re.DOTALL
    )
    assert rows_in(play(run.image, "").output) == ["ABOUT =----"]


def test_without_its_configuration_or_a_panel_serial_play_goes_on(bundle):
    for config, message in {
        b"{": "damaged",
        json.dumps({"panel": {}}).encode(): "did not start",
    }.items():
        output = play(image_with_tools(bundle | {"wordchip.json": config}), CLEAN_GAME).output
        assert message in output
        assert rows_in(output) == ["ABOUT =----"]


@pytest.mark.parametrize("pack", ["maker", "pl", "ru"])
def test_long_random_play_never_runs_short(micropython, pack):
    typed = random_play.typed(pack, 500, SERIAL_HEAP_KB).output
    pressed = random_play.pressed(pack, 1500, HANDHELD_HEAP_KB).output
    for output in (typed, pressed):
        assert not random_play.ran_short(output)
        assert "Traceback" not in output
        assert "The word was" in output


def test_presses_that_once_ran_out_of_memory(micropython):
    presses = "".join(Path(__file__).with_name("maker_presses.txt").read_text().split())
    image = random_play.image_of("ttgo-t-display", "maker")
    output = random_play.replayed(image, presses, HANDHELD_HEAP_KB).output
    assert not random_play.ran_short(output)
    assert "Stopped." in output


def test_in_any_heap_that_can_start_a_shortage_refuses_one_action_and_no_more(bundle):
    files = bundle | {"packs/maker.wpk": find_pack("maker").read_bytes()} | large_save_files()
    begun = play(image_with_tools(files), "/set pack maker\n/new 1\n", heap_kb=1024).image
    typed = b"/suggest\n/stats\n/calendar\n/giveup\n/review\n/daily 2037-01-01\n/help\n/hint\n"
    refusals = []
    for kb in range(SERIAL_HEAP_KB, 100, -4):
        run = run_on_flash(begun, MOUNT + "import main", heap_kb=kb, stdin=typed)
        if "Puzzle 1," not in run.output:
            break
        assert "Traceback" not in run.output, kb
        refusals.append(random_play.ran_short(run.output))
    assert refusals[-1]
    assert not refusals[0]


def test_a_flipped_code_archive_or_catalogue_never_runs_wrong_code_or_loses_the_save(image):
    files = play(image, "/new shark\nabout\n").files
    chance = random.Random(1)
    endings = set()
    for name in ["wordchip/code.bin"] * 16 + ["wordchip/languages/en.wmc"] * 8:
        data = bytearray(files[name])
        for _ in range(chance.choice([1, 1, 30])):
            data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        script = f"{MOUNT}try:\n import main\nexcept ImportError as error:\n print(error)"
        run = run_on_flash(image_with_tools(files | {name: data}), script, stdin=b"/suggest\n")
        assert not re.search(r"(?<!Import)Error:", run.output), run.output
        endings.add("code.bin is damaged" in run.output)
        assert rows_in(play(image_with_tools(run.files | {name: files[name]}), "").output) == [
            "ABOUT =----"
        ]
    assert endings == {False, True}


def test_the_public_names_can_be_imported_at_the_repl(image):
    script = """
import wordchip
from wordchip.pack.reader import Pack, PackError
from wordchip.rules.scoring import score
pack = Pack(path="packs/en.wpk")
print(wordchip.__version__, score(answer=b"those", guess=b"geese"), pack.has_word(text="Shark"))
pack.close()
try:
    Pack("gone.wpk")
except PackError as error:
    print(error)
"""
    assert re.match(r"\d\.\S+ ---\+\+ True\n.*gone.wpk", run_on_flash(image, MOUNT + script).output)
