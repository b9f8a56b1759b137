import random
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from wordchip.rules.answer import Answer
from wordchip.rules.round import RANDOM, Round
from wordchip.screen.drawing.frame import Frame
from wordchip.screen.pages.layout import for_buttons
from wordchip_tools.bench.buttons import spi_bytes
from wordchip_tools.packing.checking import all_answers, opened
from wordchip_tools.resources import ROOT, find_pack
from wordchip_tools.simulator import gallery
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld
from wordchip_tools.simulator.tour import tour

SQUARE = str(Path(__file__).with_name("square.toml"))


@pytest.fixture(autouse=True)
def nothing_is_clipped(monkeypatch):
    add = Frame.add

    def checked(frame, x, y, width, height, *rest):
        assert 0 <= x <= frame.width - width, rest
        assert 0 <= y <= frame.height - height, rest
        add(frame, x, y, width, height, *rest)

    monkeypatch.setattr(Frame, "add", checked)


def drawn_afresh(rig):
    rig.handheld.redraw()
    rig.handheld._draw(rig.app.game.pack.container)
    return rig.picture()


@pytest.mark.parametrize("board", [None, SQUARE], ids=["t-display", "square"])
def test_every_screen_fits_and_differs_and_partial_redraws_leave_nothing_behind(board):
    with fresh_handheld(Request(), board) as rig:
        pictures = []
        for name in tour(rig):
            pictures.append(rig.picture().tobytes())
            assert pictures[-1] == drawn_afresh(rig).tobytes(), name
    assert len(set(pictures)) == len(pictures) > 20


@pytest.mark.parametrize(
    "size", [(135, 240), (240, 135), (240, 240), (128, 240), (240, 128), (240, 320), (170, 320)]
)
def test_the_grid_fits_any_word_and_any_number_of_tries(size):
    with opened(find_pack("maker")) as pack:
        shapes = {answer.shape for answer in all_answers(pack, 0)}
    with opened(find_pack("pl")) as pack:
        polish = pack
    for shape in shapes | {"_" * length for length in range(3, 13)}:
        for tries in range(1, 21):
            round_ = Round(RANDOM, "pl", 0, 1, [Answer(bytes(shape.count("_")), "", shape)])
            round_.tries = tries
            layout = for_buttons(polish, round_, *size)
            last_row = layout.grid_top + (layout.visible_rows - 1) * layout.word.height
            letters = shape.count("_")
            frame = Frame(*size)
            frame.part()
            layout.word.draw(frame, layout.grid_middle, last_row, bytes(letters), "+" * letters)
            if layout.grid_middle == size[0] // 2:
                assert last_row + layout.word.height - 6 <= layout.keys_top, (shape, tries)


@pytest.mark.parametrize("word", ["abc", "abcdefghijkl"])
def test_twenty_tries_scroll(rig, word):
    for line in ("/set check off", "/set tries 20", f"/new {word}"):
        rig.type(line)
    grids = set()
    for letter in "defghijklmnopqrstuv":
        rig.type(letter * len(word))
        rig.press(".")
        grids.add(rig.picture().crop((0, 15, 135, 160)).tobytes())
    assert len(grids) == 19
    rig.guess(word)
    rig.press(".")
    for page in ("Result", "Summary", "Statistics", "Review"):
        rig.choose(page)
        rig.press("llll")
        assert rig.picture() == drawn_afresh(rig)


def test_with_room_for_one_row_the_marks_stay_until_the_next_press(tmp_path):
    landscape = tmp_path / "landscape.toml"
    landscape.write_text(Path(SQUARE).read_text().replace("height = 240", "height = 135"))
    request = Request("maker", "light-emitting diode", settings={"intro": "off"})
    with fresh_handheld(request, str(landscape)) as rig:
        rig.guess("light emitting anode")
        marked = np.array(rig.picture())[:, :130, 1].mean()
        rig.press("l")
        assert marked > 1.5 * np.array(rig.picture())[:, :130, 1].mean()


@pytest.mark.parametrize("contrast", ["off", "on"])
def test_marks_differ_in_shape_alone(rig, contrast):
    """One letter in its three states, in black and white."""
    for line in (f"/set contrast {contrast}", "/set check off", "/new abaxx", "aaxax"):
        rig.type(line)
    rig.press(".")
    lit = np.array(rig.picture().convert("L")) > 70
    columns = np.flatnonzero(lit[16:38].any(axis=0))
    pitch = (columns[-1] - columns[0] + 3) // 5
    tiles = [lit[16:38, columns[0] + i * pitch :][:, :pitch] for i in (0, 1, 3)]
    assert all((one != other).sum() > 50 for one, other in combinations(tiles, 2))


def test_spi_bytes_stay_within_their_budget():
    tap, screen = spi_bytes()
    assert 0 < tap <= 12_000
    assert 135 * 240 * 2 < screen <= 70_000


def test_random_presses_leave_the_screen_right(rig):
    rig.chip.battery_millivolts = None
    for press in random.Random(1).choices("lrLRb.", (8, 8, 1, 1, 2, 1), k=600):
        rig.press(press)
        if press in "b.R":
            assert rig.picture() == drawn_afresh(rig)


def test_the_pictures_in_the_docs_are_current(tmp_path):
    """If not, run `make pictures`. Glyph edges vary a little with the version of FreeType."""
    gallery.main(tmp_path)
    for made in tmp_path.iterdir():
        with Image.open(made) as new, Image.open(ROOT / "docs" / "pictures" / made.name) as old:
            assert (new.size, new.n_frames) == (old.size, old.n_frames), made.name
            difference = np.array(new.convert("RGB"), int) - np.array(old.convert("RGB"))
            assert (abs(difference) > 128).sum() < 30, made.name
