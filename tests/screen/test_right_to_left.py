from unicodedata import lookup

import pytest

from player import make_pack
from wordchip.screen.drawing.frame import ITEM_SIZE
from wordchip.screen.drawing.right_to_left import RightToLeft
from wordchip_tools.packing.checking import opened
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld


def arranged(tmp_path, language, word, text):
    with opened(make_pack(tmp_path / "p.wpk", [word], language=language)) as pack:
        return "".join(map(chr, RightToLeft(pack.container).arrange(list(map(ord, text)))))


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("אב גד!", "!דג בא"),
        ("אב (12) ג", "ג (12) בא"),
        ("אבגדה ab c ו", "ו ab c הדגבא"),
        ("אב גד is unknown.", "דג בא is unknown."),
        ("א 1978", "1978 א"),
        ("אָב", "בא"),
    ],
)
def test_text_is_put_in_drawing_order(tmp_path, typed, drawn):
    assert arranged(tmp_path, "he", "שולחן", typed) == drawn


def test_arabic_letters_join(tmp_path):
    forms = ["KAF INITIAL", "TEH MEDIAL", "ALEF FINAL"]
    expected = "".join(lookup(f"ARABIC LETTER {form} FORM") for form in forms) + "ب"
    assert arranged(tmp_path, "ar", "مكتبة", "كتاب") == expected[::-1]


def test_tiles_run_from_the_right_and_end_in_a_final_form(tmp_path):
    path = make_pack(tmp_path / "he.wpk", ["שולחן", "ארנון"], language="he")
    with fresh_handheld(Request(str(path), "שולחן", settings={"intro": "off"})) as rig:
        rig.guess("ארנון")
        row = rig.handheld.frame.parts[1].items
        tiles = sorted(zip(row[::ITEM_SIZE], row[ITEM_SIZE - 1 :: ITEM_SIZE], strict=True))
        faces = rig.app.game.pack.alphabet.faces
        assert [faces[face] for _, face in tiles] == ["ן", "ו", "נ", "ר", "א"]


def test_an_open_clue_is_shown_first_and_stays_in_the_summary(tmp_path):
    path = make_pack(tmp_path / "t.wpk", "answer,clue\nzebra,striped", open_clues=True)
    with fresh_handheld(Request(str(path), settings={"intro": "off"})) as rig:
        assert "striped" in rig.text()
        rig.press("r")
        assert "1/6" in rig.text()
        rig.choose("Summary")
        assert "striped" in rig.text()
