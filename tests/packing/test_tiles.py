"""Words are cut into tiles as their readers count letters."""

import struct

import pytest
from PIL import Image

from pack.second_reader import SecondReader
from player import make_pack
from wordchip.pack.alphabet import Alphabet
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.checking import opened
from wordchip_tools.packing.languages.rules_file import shipped_languages
from wordchip_tools.packing.writing.glyphs import Typeface
from wordchip_tools.packing.writing.writer import write_pack
from wordchip_tools.resources import FONT

A_TO_Z = list("abcdefghijklmnopqrstuvwxyz")
THEME = "answer,clue\nzebra,striped\napple,red\nmango,sweet\n"


def tiles(gathered):
    letters = gathered.contents.letters
    return {" ".join(letters[n] for n in word) for word in gathered.contents.words[5]}


def written(gathered):
    return write_pack(gathered.contents, strategy=False)


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("he", "שולחן שׁוּלְחָן", {"ש ו ל ח נ"}),
        ("fa", "باران كتابی کتابی", {"ب ا ر ا ن", "ک ت ا ب ی"}),
        ("fa", "می\u200cرود", {"م ی ر و د"}),
        ("ar", "مكتبة أسبوع حَديقة", {"م ك ت ب ة", "ا س ب و ع", "ح د ي ق ة"}),
        ("cy", "ysgol llaeth llyfr", {"Y S G O L"}),
        ("cy", "Llygad DDRAIG", {"LL Y G A D", "DD R A I G"}),
        ("nl", "blijft krijgt water", {"W A T E R"}),
        ("ca", "taula cel·la plaça", {"T A U L A", "C E L L A", "P L A Ç A"}),
        ("tli", "lax̱ha hax̱ol", {"L A X̱ H A", "H A X̱ O L"}),
        ("yi", "שולחן", {"ש ו ל ח נ"}),
    ],
)
def test_tiles(read, language, words, expected):
    assert tiles(read(words.replace(" ", "\n"), language=language)) == expected


@pytest.mark.parametrize(
    ("letters", "words", "expected"),
    [
        ([*A_TO_Z, "ij"], "blijft krijgt water", {"B L IJ F T", "K R IJ G T", "W A T E R"}),
        ([*A_TO_Z, "'"], "ha'ni sa’ap", {"H A ' N I", "S A ' A P"}),
        ([*A_TO_Z, "ʻ"], "'okin kana'", {"ʻ O K I N", "K A N A ʻ"}),
        ([*A_TO_Z, "x̱"], "lax̱ha HAX̱OL", {"L A X̱ H A", "H A X̱ O L"}),
        ("ahloxx̱", "lax̱ha laxha", {"L A X̱ H A", "L A X H A"}),
    ],
)
def test_tiles_from_a_rules_file(read, write, letters, words, expected):
    rules = write("rules.toml", f"letters = {letters!r}")
    assert tiles(read(words.replace(" ", "\n"), language=None, rules=rules)) == expected


@pytest.mark.parametrize(
    ("words", "code"), [("שולחן", "he"), ("مكتبة", "ar"), ("کتابی", "fa"), ("لڑکیا", "und")]
)
def test_a_right_to_left_list_needs_no_flag(read, words, code):
    contents = read(words, language=None).contents
    assert (contents.language, contents.right_to_left) == (code, True)


def test_a_theme_counts_long_tiles(read):
    (answer,) = read("answer,clue\nLlyn Tegid,a lake", "t.csv", language="cy").contents.answers[0]
    assert (answer.shape, answer.spelling) == ("___ _____", "LLYN TEGID")


@pytest.mark.parametrize(
    ("words", "language", "is_shaped"),
    [("zebra", "en", False), ("größe", "de", False), ("ysgol", "cy", True), ("مكتبة", "ar", True)],
)
def test_only_an_alphabet_that_needs_it_loads_the_shaping(tmp_path, words, language, is_shaped):
    with opened(make_pack(tmp_path / "p.wpk", words, language=language)) as pack:
        assert pack.container.version == 2
        assert (type(pack.alphabet) is not Alphabet) == is_shaped


@pytest.mark.parametrize(("words", "length"), [("zebra\napple\nmango\nzebra", 5), (THEME, 0)])
def test_the_order_of_the_file_is_kept(read, words, length):
    pack = SecondReader(written(read(words, in_order=True)).data)
    spellings = [answer[0] for answer in pack.answers(length)]
    order = struct.unpack("<3I", pack.sections["ORDR", length])
    assert [spellings[index] for index in order] == ["ZEBRA", "APPLE", "MANGO"]


def test_open_clues_need_clues(read):
    with pytest.raises(ToolError, match="no answer has one"):
        read("zebra", open_clues=True)


@pytest.mark.parametrize(
    ("words", "choices", "title"),
    [
        ("gatto", {"language": "it"}, "Italiano"),
        ("gatto", {"language": "it", "title": "Gatti"}, "Gatti"),
        (THEME, {"language": "it"}, "Custom"),
        ("zebra", {"language": "en"}, "Custom"),
        ("zebra", {"language": "fo"}, "Custom"),
    ],
)
def test_the_default_title(read, words, choices, title):
    assert read(words, **choices).contents.title == title


@pytest.mark.parametrize("code", shipped_languages())
def test_the_shipped_fonts_have_every_letter(code):
    language = shipped_languages()[code]
    shown = [*language.alphabet, *language.finals.values(), *language.own_name]
    assert Typeface(FONT).lacking(shown) == []


@pytest.mark.parametrize("pair", ["CĆ", "SŚ", "ZŹ", "ZŻ"])
def test_an_accent_does_not_shrink_its_capital(pair):
    data = Typeface(FONT).tile_sections(list(pair))[0].data
    width, height = data[:2]
    levels = bytes(level for byte in data[6:] for level in divmod(byte, 16))
    both = Image.frombytes("L", (width, 2 * height), levels)
    plain, accented = (both.crop((0, top, width, top + height)) for top in (0, height))
    letter = plain.getbbox()
    assert accented.crop(letter).tobytes() == plain.crop(letter).tobytes()
    assert accented.getbbox()[1] < letter[1]
