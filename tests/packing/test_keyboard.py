import pytest

from wordchip_tools.packing.checking import opened
from wordchip_tools.packing.keyboard import keyboard_rows
from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.resources import find_pack


def rows_of(path):
    with opened(path) as pack:
        return ["".join(pack.alphabet.letters[key] for key in row) for row in keyboard_rows(pack)]


@pytest.fixture
def packed(wordchip, tmp_path):
    def pack(words, rules, succeeds=True):
        (tmp_path / "rules.toml").write_text(rules, "utf-8")
        options = ("--rules", tmp_path / "rules.toml", "-o", tmp_path / "own.wpk")
        output = wordchip("pack", "-", *options, stdin=words, succeeds=succeeds)
        return rows_of(tmp_path / "own.wpk") if succeeds else output

    return pack


@pytest.mark.parametrize("language", shipped_languages().values(), ids=lambda each: each.code)
def test_a_shipped_layout_has_every_letter(language):
    assert sorted(key for row in language.keyboard for key in row) == sorted(language.letters)


def test_a_pack_gets_its_languages_layout():
    assert rows_of(find_pack("fr")) == ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]
    assert rows_of(find_pack("de")) == ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"]


def test_other_latin_letters_go_above_qwerty(packed):
    rows = packed("ŝanĝo", 'letters = "abcĉdefgĝhijklmnoprsŝtuvz"')
    assert rows == ["ĈĜŜ", "ERTUIOP", "ASDFGHJKL", "ZCVBNM"]


def test_an_unknown_script_is_in_alphabetical_order(packed):
    assert packed("աբգդե", 'letters = "աբգդեզէըթժիլ"') == ["ԱԲԳԴԵԶ", "ԷԸԹԺԻԼ"]


def test_a_makers_own_layout_travels_in_the_pack(packed):
    rules = 'letters = ["a", "b", "c", "ch", "d"]\nkeyboard = ["d ch", "BA"]'
    assert packed("abcda", rules) == ["C", "DCH", "BA"]


@pytest.mark.parametrize(("row", "cause"), [("abx", "'x', which is not"), ("aba", "'a' twice")])
def test_a_wrong_key_is_named(packed, row, cause):
    assert cause in packed("abcab", f'letters = "abc"\nkeyboard = ["{row}"]', succeeds=False)
