"""Whole games in Hebrew, Welsh and Arabic (a theme, with emoji), on the compiled firmware."""

import pytest

from on_micropython.serial_play import play
from on_micropython.test_handheld import HEAP_KB, T_DISPLAY, pictures
from player import make_pack, rows_in
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.onboard.moves import SNAPSHOT
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.flash_run import image_with_tools
from wordchip_tools.simulator.handheld import fresh_handheld
from wordchip_tools.simulator.replay import replay

# Each pack is in order, so its first word is the first answer. Then comes a wrong guess.
GAMES = {
    "he": ("שולחן\nמנורה", "מנורה -==--", "שולחן +++++"),
    "cy": ("llygad\nddraig", "DDRAIG - -=-=", "LLYGAD + ++++"),
    "ar": (
        "answer,clue,emoji\nمكتبة,فيها 100 كتاب,📚🏫\nحديقة,زهور,🌷",
        "حديقة ----+",
        "مكتبة +++++",
    ),
}


@pytest.fixture(params=GAMES)
def game(request, tmp_path, micropython):
    words, *rows = GAMES[request.param]
    return make_pack(tmp_path / "p.wpk", words, language=request.param, in_order=True), rows


def test_a_game_is_won_over_serial(game):
    pack, rows = game
    image = image_with_tools(build_bundle(load_board("esp32"), [pack]))
    output = play(image, "".join(row.split()[0].lower() + "\n" for row in rows)).output
    assert rows_in(output) == rows
    assert "Won in 2" in output


def test_a_game_is_won_by_buttons_with_the_same_pixels_as_on_cpython(game):
    pack, rows = game
    expected = []
    with fresh_handheld(Request(pack=str(pack))) as rig:
        rig.press("r")  # closes "How to play"
        for row in rows:
            rig.guess(row.split()[0])
            rig.press(".")
            rig.pressed += SNAPSHOT
            expected.append(rig.picture())
        assert "Won in 2" in rig.text()
    run = replay(build_bundle(load_board(T_DISPLAY), [pack]), rig.pressed, heap_kb=HEAP_KB)
    assert pictures(run) == expected


def test_german_is_spelt_out_over_serial(tmp_path, micropython):
    pack = make_pack(tmp_path / "p.wpk", ["größe"], language="de")
    image = image_with_tools(build_bundle(load_board("esp32"), [pack]))
    assert rows_in(play(image, "groesse\n").output) == ["GRÖßE +++++"]
