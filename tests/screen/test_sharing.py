"""The sharing screen, and its QR code as a real encoder makes it and a real decoder reads it."""

import random

import pytest
import segno
import zxingcpp
from PIL import ImageFilter, ImageOps

from wordchip.screen.drawing.frame import ITEM_SIZE
from wordchip.screen.drawing.qr import CAPACITY, QrCode
from wordchip.screen.pages.result import ResultPage
from wordchip.screen.pages.share import SharePage
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.resources import ROOT
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld

SCREENS = [path.stem for path in sorted(ROOT.glob("boards/*")) if load_board(path.stem).has_screen]
NEAR_MISSES = ["spare", "spear", "pares", "reaps", "rapes"]  # of puzzle 10, PARSE


def shared(guesses, board=None, settings=(), **request):
    """A round's sharing screen, and its text. `?` is a hint, and an open round is given up."""
    request = Request(**request or {"puzzle": 10}, settings={"intro": "off", **dict(settings)})
    with fresh_handheld(request, board) as rig:
        game = rig.app.game
        for guess in guesses:
            game.helper.hint() if guess == "?" else game.guess(game.pack.alphabet.encode(guess))
        if not game.round.over:
            game.helper.give_up()
        rig.wait(2000)
        rig.choose("Share")
        return rig.picture(), rig.text()


def scan(picture):
    (code,) = zxingcpp.read_barcodes(picture, try_invert=False)
    return code.text


@pytest.mark.parametrize("size", range(CAPACITY + 1))
def test_the_code_is_segnos_module_for_module(size, monkeypatch):
    # Where the data ends on a byte's border, segno adds a zero byte that the standard lacks.
    monkeypatch.setattr(segno.encoder, "write_padding_bits", lambda *arguments: None)
    data = random.Random(size).randbytes(size)
    theirs = segno.make_qr(data, error="L", mode="byte", mask=0, boost_error=False)
    dark, expected = int.from_bytes(QrCode(data).dark, "little"), b"".join(theirs.matrix)
    assert [dark >> at & 1 for at in range(len(expected))] == list(expected)


def test_too_much_for_a_code_is_refused():
    with pytest.raises(ValueError, match="too long"):
        QrCode(bytes(CAPACITY + 1))


@pytest.mark.parametrize("board", SCREENS)
def test_the_smallest_and_largest_codes_are_read_at_true_size_and_through_a_poor_camera(board):
    rows = "🟨🟨🟨🟨🟩\n🟨🟨🟨🟨🟨\n🟩🟩🟩🟨🟨\n"
    if board.startswith("oled"):  # its code is too small for the squares
        rows = "====+\n=====\n+++==\n"
    for guesses, text in [
        ([], "wordchip en #10 X/6"),
        ([*NEAR_MISSES[:4], "parse"], "wordchip en #10 5/6\n" + rows),
    ]:
        picture, _ = shared(guesses, board)
        assert scan(picture).startswith(text)
        in_its_case = ImageOps.expand(ImageOps.scale(picture, 3), 90)
        photo = in_its_case.rotate(12).filter(ImageFilter.GaussianBlur(2))
        assert scan(photo) == scan(picture)


def test_the_result_leads_to_a_screen_with_no_letters_and_the_consoles_text(rig):
    for word in ("about", "shark"):
        rig.type(word)
    rig.press("..l")
    assert isinstance(rig.handheld.page, SharePage)
    assert rig.text() == "2/6 OK OK"
    contents = [each for part in rig.handheld.frame.parts for each in part.items[5::ITEM_SIZE]]
    assert not any(isinstance(each, int) for each in contents)  # as a tile's letter is
    assert scan(rig.picture()) == "wordchip en friend 2/6\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
    rig.press("r")
    assert isinstance(rig.handheld.page, ResultPage)


def test_the_screen_depends_on_the_marks_alone():
    one, other = (shared([word], answer=word)[0] for word in ("shark", "about"))
    assert one == other != shared(["about", "shark"], answer="shark")[0]


def test_six_bright_rows_take_shorter_emoji():
    picture, text = shared([*NEAR_MISSES, "parse"], settings={"check": "off"})
    assert text.startswith("#10 6/6")
    assert scan(picture).split("\n")[1::5] == ["⭐⭐⭐⭐✅", "✅✅✅✅✅"]


@pytest.mark.parametrize(("rows", "first"), [(10, "====+"), (20, "...")])
def test_long_rounds_take_plain_marks_and_then_lose_their_first_rows(rows, first):
    settings = {"tries": "20", "careful": "off"}
    picture, _ = shared(["spare"] * (rows - 1) + ["parse"], settings=settings)
    lines = scan(picture).split("\n")
    assert (*lines[:2], lines[-1]) == (f"wordchip en #10 {rows}/20", first, "+++++")


def test_a_themes_spaces_and_hints_are_kept():
    picture, _ = shared(["?", "soldering iron"], pack="maker", answer="soldering iron")
    assert scan(picture).split("\n")[1:] == ["💡", "🟩" * 9 + " " + "🟩" * 4]
