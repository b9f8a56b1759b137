"""`--everyday`, on small dictionaries that are written here."""

import sys
from contextlib import closing

import pytest

from wordchip.pack.reader import Pack
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.languages.everyday import selection
from wordchip_tools.packing.languages.everyday.dictionary import Dictionary
from wordchip_tools.packing.recipe import Recipe

AFFIXES = """SET UTF-8
NOSUGGEST !
SFX O Y 1
SFX O o i o
SFX F Y 1
SFX F o a o
SFX A Y 1
SFX A a e a
"""
FAIR = "gatto/O libro/O donna/A bello/FO città"
UNFAIR = "cazzo/O Paolo paolo james house hsupa vuole fiore/! Roma"


@pytest.fixture
def dictionary(tmp_path):
    def dictionary(entries=f"{FAIR} {UNFAIR}", affixes=AFFIXES, encoding="utf-8"):
        (tmp_path / "words.aff").write_text(affixes, encoding)
        lines = [str(len(entries.split())), *entries.split()]
        (tmp_path / "words.dic").write_text("\n".join(lines) + "\n", encoding)
        return tmp_path / "words.dic"

    return dictionary


def spelt(contents, words):
    return {"".join(contents.letters[n] for n in word) for word in words}


def answers(contents):
    return {answer.spelling for answer in contents.answers[5]}


def test_forms_are_guesses_and_fair_base_words_are_answers(dictionary):
    contents, _ = gather(Recipe(words=[dictionary()], language="it", everyday=100))
    assert spelt(contents, contents.words[5]) >= {"GATTI", "BELLA", "LIBRI", "DONNE", "CAZZI"}
    assert answers(contents) == {"GATTO", "LIBRO", "DONNA", "BELLO", "CITTÀ"}
    probes = spelt(contents, contents.probes[5])
    assert "GATTI" in probes
    assert probes.isdisjoint({"CAZZO", "CAZZI"})


def test_the_commonest_are_taken_after_exclusions(dictionary, write):
    recipe = Recipe(
        words=[dictionary()], exclude=[write("not.txt", "città")], language="it", everyday=2
    )
    assert answers(gather(recipe)[0]) == {"DONNA", "BELLO"}


def test_a_base_word_may_be_listed_only_as_a_form_of_a_rarer_one(dictionary):
    verbs = AFFIXES + "SFX V Y 2\nSFX V are o are\nSFX V are i are\n"
    path = dictionary("librare/V campare/V parlare/V", verbs)
    contents, _ = gather(Recipe(words=[path], language="it", everyday=9))
    assert answers(contents) == {"LIBRO", "CAMPO"}


def test_slurs_that_the_packaged_lists_lack_are_no_answers(dictionary):
    contents, _ = gather(Recipe(words=[dictionary("neger hoved")], language="da", everyday=9))
    assert answers(contents) == {"HOVED"}


def test_the_command_makes_a_pack_named_after_its_language(dictionary, run_pack, write):
    more = write("more.txt", "emoji")
    result = run_pack(dictionary(), more, "--language", "it", "--everyday", 9, "-o", "it.wpk")
    assert "only 5 fair answers" in result.output
    assert "no list of obscenities" not in result.output
    with closing(Pack("it.wpk")) as pack:
        assert pack.title == "Italiano"
        assert all(map(pack.has_word, ["gatti", "emoji"]))


def test_a_letter_that_takes_no_tile_is_passed_over(dictionary):
    contents, _ = gather(Recipe(words=[dictionary("taula cel·la")], language="ca", everyday=5))
    assert spelt(contents, contents.words[5]) == {"TAULA", "CELLA"}


def test_everyday_words_are_answers_and_names_and_rude_words_are_not(dictionary):
    verbs = AFFIXES + "SFX V Y 2\nSFX V are o are\nSFX V are a are\n"
    stems = "mondare/V pizzare/V pastare/V portare/V testare/V pesce"
    path = dictionary(f"{stems} fadda nenni oropa spett godro coito orgia negro", verbs)
    contents, report = gather(Recipe(words=[path], language="it", everyday=1000))
    assert answers(contents) >= {"MONDO", "PIZZA", "PASTA", "PESCE", "PORTA", "TESTA"}
    assert answers(contents) <= spelt(contents, contents.words[5]) - {
        *["FADDA", "NENNI", "OROPA", "SPETT", "GODRO", "COITO", "ORGIA", "NEGRO"]
    }
    assert any("fair answers of 5 letters" in note for note in report.notes)


def test_the_makers_answers_are_answers_too(dictionary, write):
    own = [write("own.txt", "emoji")]
    contents, _ = gather(Recipe(words=[dictionary()], answers=own, language="it", everyday=1))
    assert answers(contents) == {"EMOJI", "BELLO"}


def test_affixes_that_multiply_past_the_limit_are_refused(dictionary):
    parts = [a + b for a in "abcdefghilmnopqrst" for b in "abcdefghilmnopqrst"][:300]
    rules = [f"{kind} {kind[0]} Y 300" for kind in ("PFX", "SFX")]
    affixes = "\n".join(
        f"{rule}\n" + "\n".join(f"{rule[:5]} 0 {x} ." for x in parts) for rule in rules
    )
    with pytest.raises(ToolError, match="limit of 50,000 forms"):
        gather(Recipe(words=[dictionary("a/PS", affixes + "\n")], language="it", everyday=5))


def test_too_many_forms_are_cut_to_those_in_use(dictionary, monkeypatch):
    monkeypatch.setattr(selection, "MAX_WORDS", 3)
    recipe = Recipe(words=[dictionary("gatto/O xqzzo/O")], language="it", everyday=5)
    contents, report = gather(recipe)
    assert spelt(contents, contents.words[5]) == {"GATTO", "GATTI", "XQZZO"}
    assert "too many for a pack" in " ".join(report.notes)


@pytest.mark.parametrize(
    ("affixes", "entry", "forms"),
    [
        ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\nSFX 1 Y 1\nSFX 1 0 x .", "cat/12", "cat cats"),
        ("FLAG long\nSFX Ab Y 1\nSFX Ab y ies [^aeiou]y", "fly/Ab", "fly flies"),
        ("AF 2\nAF B\nAF S\nSFX S Y 1\nSFX S 0 s .", "cat/2", "cat cats"),
        ("PFX U Y 1\nPFX U 0 un .\nSFX S Y 1\nSFX S 0 s .", "tie/US", "tie ties untie unties"),
        ("PFX U N 1\nPFX U 0 un .\nSFX S Y 1\nSFX S 0 s .", "tie/US", "tie ties untie"),
        ("PFX U Y 1\nPFX U 0 un/S .\nSFX S Y 1\nSFX S 0 s .", "tie/U", "tie untie unties"),
        ("SFX R Y 1\nSFX R 0 er/S .\nSFX S Y 1\nSFX S 0 s .", "own/R", "own owner owners"),
        ("SFX S Y 1\nSFX S ology y .", "biology/S", "biy"),
        ("NEEDAFFIX N\nSFX S Y 1\nSFX S 0 s .", "alm/NS", "alms"),
        ("KEEPCASE K", "kg/K", ""),
        ("SET ISO8859-1\nSFX S Y 1\nSFX S e é .", "cafe/S", "cafe café"),
    ],
)
def test_affixes(dictionary, affixes, entry, forms):
    read = Dictionary(dictionary(entry, affixes + "\n", "latin-1"))
    found = {form for headword in read.headwords(6) for form in read.forms(headword, 6)}
    assert set(filter(read.accepts, found)) == set(forms.split())


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({}, "Add --language"),
        ({"language": "cy"}, "no figures for 'cy'"),
        ({"language": "ru"}, "no common base words"),
        ({"language": "it", "common": 5}, "Leave out --common"),
    ],
)
def test_what_cannot_work_is_explained(dictionary, choices, message):
    with pytest.raises(ToolError, match=message):
        gather(Recipe(words=[dictionary()], everyday=5, **choices))


def test_both_files_of_a_dictionary_are_needed(write):
    with pytest.raises(ToolError, match="one hunspell dictionary"):
        Recipe(words=[write("list.txt", "gatto")], language="it", everyday=5)
    with pytest.raises(ToolError, match=r"no file .*alone\.aff"):
        gather(Recipe(words=[write("alone.dic", "1\ngatto")], language="it", everyday=5))


def test_the_missing_extra_is_named(dictionary, monkeypatch):
    monkeypatch.delitem(sys.modules, selection.__name__)
    monkeypatch.delitem(sys.modules, Dictionary.__module__)
    monkeypatch.setitem(sys.modules, "hunspell", None)
    with pytest.raises(ToolError, match="needs the extra 'languages'"):
        gather(Recipe(words=[dictionary()], language="it", everyday=5))
