"""Meanings, from a maker's file to the firmware's reader."""

import random
from pathlib import Path

import pytest

from pack.second_reader import SecondReader
from wordchip.pack.glyphs import Glyphs
from wordchip.pack.meanings import MEANINGS, MEANINGS_SUFFIX, meaning_of
from wordchip_tools.packing.checking import check_and_describe, opened
from wordchip_tools.packing.writing.meanings import split_meanings
from wordchip_tools.resources import find_pack

WANTED = {"ZEBRA": "a horse, but striped", "APPLE": "a fruit: red or green"}


def meanings(path="p.wpk"):
    with opened(Path(path)) as pack:
        check_and_describe(pack)
        words = (word for length in pack.lengths for word in pack.answers(length))
        found = {pack.alphabet.decode(word): meaning_of(pack, word) for word in words}
    return {word: text for word, text in found.items() if text}


@pytest.fixture
def build(run_pack):
    def build(text, name="m.txt", words="zebra\napple\nmango\n", *options):
        Path("words.txt").write_text(words, "utf-8")
        Path(name).write_text(text, "utf-8")
        result = run_pack("words.txt", "--meanings", name, "-o", "p.wpk", *options)
        return result.output

    return build


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("m.tsv", "zebra\ta horse, but striped\napple\ta fruit: red or green"),
        ("m.txt", "Zebra: a horse, but striped\n\nApple: a fruit: red or green\n"),
        ("m.txt", "My words\nzebra - a horse, but striped\napple - a fruit: red or green"),
        ("m.csv", 'word,meaning\nzebra,"a horse, but striped"\napple,a fruit: red or green'),
        ("m.csv", "zebra,a horse, but striped\napple,a fruit: red or green\nlemon,sour"),
        ("m.csv", "1;zebra;a horse, but striped\n2;apple;a fruit: red or green"),
        ("m.csv", "Definition;Word;N\na horse, but striped;ZEBRA;1\na fruit: red or green;APPLE;2"),
        ("m.json", '{"zebra": "a horse, but striped", "apple": "a fruit: red or green"}'),
        ("m.yaml", 'zebra: a horse, but striped\napple: "a fruit: red or green"'),
        (
            "m.json",
            '[{"word": "zebra", "meaning": "a horse, but striped"},'
            '{"word": "apple", "meaning": "a fruit: red or green"}]',
        ),
    ],
)
def test_a_file_of_meanings_in_any_usual_form(build, name, text):
    assert "Meanings: 2 of 3 answers; none for MANGO" in build(text, name)
    assert meanings() == WANTED


@pytest.mark.parametrize(
    "text",
    [
        "word,count,meaning\nzebra,1,a horse, but striped\napple,2,a fruit: red or green",
        "Wort;Bedeutung\nzebra;a horse, but striped\napple;a fruit: red or green",
        "answer;clue;meaning\nzebra;z;a horse, but striped\napple;a;a fruit: red or green",
        '[[answers]]\nanswer = "zebra"\nmeaning = "a horse, but striped"\n'
        '[[answers]]\nanswer = "apple"\nclue = "a"\nmeaning = "a fruit: red or green"',
    ],
)
def test_a_column_beside_the_words(run_pack, text):
    Path("list.txt").write_text(text)
    run_pack("list.txt", "-o", "p.wpk")
    assert meanings() == WANTED


def test_a_phrase_of_a_theme_has_its_meaning(build):
    build("Ohm's law\tV = IR", "m.tsv", "answer,clue\nOhm's Law,volts\nDiode,one way")
    assert meanings() == {"OHMSLAW": "V = IR"}


def test_the_answers_own_spelling_wins(build):
    build("abîmé\tdamaged\nabîme\tan abyss", "m.tsv", "abîme", "--language", "fr")
    assert meanings() == {"ABIME": "an abyss"}


def test_long_and_unsafe_meanings_are_reported(build):
    report = build(f"zebra\t{'stripes ' * 30}\napple\t\x1b[2J\nmango\tsw\u202eeet", "m.tsv")
    assert "1 of over 120 characters (zebra)" in report
    assert "1 with unreadable characters (apple)" in report
    assert meanings() == {"ZEBRA": " ".join(["stripes"] * 14) + "...", "MANGO": "sweet"}


def test_a_file_without_meanings_is_refused(build):
    assert "has no meanings" in build("zebra\napple")


def test_the_pack_brings_only_the_glyphs_that_a_screen_lacks(build):
    build("zebra\tngựa vằn, é, ж", "m.tsv")
    with opened(Path("p.wpk")) as pack:
        assert Glyphs(pack.container, b"FONT", 12).characters() == "ằự"
    assert meanings() == {"ZEBRA": "ngựa vằn, é, ж"}


def test_inspect_prints_what_meanings_reads(build, wordchip):
    build("zebra\ta horse, but striped\napple\ta fruit: red or green", "m.tsv")
    build(wordchip("inspect", "p.wpk", "--meanings"))
    assert meanings() == WANTED


def test_a_lookup_takes_three_small_reads(monkeypatch):
    with opened(find_pack("en")) as pack:
        expected = SecondReader(find_pack("en").read_bytes()).meanings()
        sizes, read = [], pack.container.read
        monkeypatch.setattr(pack.container, "read", lambda at, n: sizes.append(n) or read(at, n))
        assert {word: meaning_of(pack, word) for word in expected} == expected
        assert len(sizes) == 3 * len(expected) == 3 * 5198
        assert max(sizes) == 512
        assert meaning_of(pack, pack.alphabet.encode("soare")) == ""


def test_meanings_can_move_to_a_file_of_their_own(build):
    build("zebra\ta horse, but striped\napple\ta fruit: red or green", "m.tsv")
    light, moved = split_meanings(Path("p.wpk").read_bytes())
    Path("light.wpk").write_bytes(light)
    assert meanings("light.wpk") == {}
    Path("light.wpk" + MEANINGS_SUFFIX).write_bytes(moved)
    assert meanings("light.wpk") == WANTED
    assert split_meanings(light) == (light, b"")


def test_damaged_meanings_never_stop_the_game(build):
    build("zebra\ta horse, a horse, a horse\napple\ta fruit", "m.tsv")
    sound, chance = Path("p.wpk").read_bytes(), random.Random(1)
    with opened(Path("p.wpk")) as pack:
        offset, size, _ = pack.container.locate(MEANINGS, 2)
    for _ in range(300):
        data = bytearray(sound)
        for _ in range(chance.choice([1, 40])):
            data[offset + chance.randrange(size)] = chance.randrange(256)
        Path("p.wpk").write_bytes(data)
        with opened(Path("p.wpk")) as pack:
            text = meaning_of(pack, pack.alphabet.encode("zebra"))
            assert min(text, default=" ") >= " "
