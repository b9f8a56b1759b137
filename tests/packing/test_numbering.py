"""Puzzle numbers after an edit."""

import random
from datetime import date, timedelta
from itertools import product
from pathlib import Path

import pytest

from pack.second_reader import SecondReader
from wordchip_tools.errors import ToolError
from wordchip_tools.packing.build import build_pack
from wordchip_tools.packing.checking import check_and_describe, opened
from wordchip_tools.packing.numbering.schedule import Schedule, last_kept
from wordchip_tools.packing.recipe import read_recipe

WORDS = ["".join(letters) + "ED" for letters in product("BCDF", "AEIO", "LMNR")]
KEPT = last_kept(date.today())


def puzzles(path="p.wpk", last=KEPT, length=5):
    with opened(Path(path)) as pack:
        check_and_describe(pack)
        return [pack.puzzle(length, number).spelling for number in range(1, last + 1)]


@pytest.fixture
def build(run_pack):
    def build(words, *options, output="p.wpk"):
        Path("words.txt").write_text("\n".join(words), "utf-8")
        result = run_pack("words.txt", "-o", output, *options)
        assert result.exit_code == 0, result.output
        return result.output

    return build


def test_removing_an_answer_changes_only_its_puzzles_for_good(build):
    build(WORDS)
    before = puzzles(last=2 * KEPT)
    report = build(WORDS[1:])
    after = puzzles(last=2 * KEPT)
    assert {old for old, new in zip(before, after, strict=True) if old != new} == {WORDS[0]}
    assert set(after) == set(WORDS[1:])
    number = before.index(WORDS[0])
    assert f"puzzle {number + 1} was {WORDS[0]}, and is {after[number]}" in report
    assert after[number : number + 20].count(after[number]) == 1


def test_new_answers_take_the_freed_places_and_the_rest_come_after_a_year(build):
    build(WORDS[:40])
    before = puzzles()
    report = build(WORDS[2:45])
    after = puzzles(last=KEPT + 3)
    freed = {new for old, new in zip(before, after, strict=False) if old != new}
    assert len(freed) == 2
    assert freed | set(after[KEPT:]) == set(WORDS[40:45])
    assert f"in turn from puzzle {KEPT + 1}" in report
    with opened(Path("p.wpk")) as pack:
        dealt = [pack.puzzle(5, pack.deck_number(5, place)).spelling for place in range(43)]
    assert sorted(dealt) == sorted(WORDS[2:45])
    second = SecondReader(Path("p.wpk").read_bytes())
    spellings = [answer[0] for answer in second.answers(5)]
    numbers = range(1, KEPT + 200)
    assert [spellings[second.puzzle(5, n)] for n in numbers] == puzzles(last=numbers[-1])
    assert second.version == 3


@pytest.mark.parametrize("seed", range(20))
def test_years_of_edits_keep_every_promise(seed):
    chance = random.Random(seed)
    pool = [b"%d" % n for n in range(chance.choice([5, 60, 4000]))]
    answers = set(chance.sample(pool, len(pool) // 2))
    schedule, today = Schedule.shuffled(answers), date(2027, 1, 1)
    for _ in range(6):
        today += timedelta(chance.choice([0, 7, 900]))
        answers = (answers ^ set(chance.sample(pool, chance.randint(1, 4)))) or {pool[0]}
        edited = schedule.edited(answers, today)
        assert set(edited.cycle) == set(edited.listed) == answers
        for number in range(1, max(last_kept(today), len(schedule.listed)) + 1):
            assert schedule.word(number) not in answers - {edited.word(number)}
        assert edited.edited(answers, today + timedelta(999)) == edited
        schedule = edited


def test_an_unchanged_list_rebuilds_byte_for_byte(build):
    for words in (WORDS[:40], WORDS[3:50]):
        build(words)
        first = Path("p.wpk").read_bytes()
        assert "keep their words" in build(words)
        assert Path("p.wpk").read_bytes() == first


def test_after_names_the_earlier_pack_and_renumber_forgets_it(build):
    build(WORDS[:40], output="old.wpk")
    build(WORDS[:41], output="fresh.wpk")
    build(WORDS[:41], "--after", "old.wpk")
    assert puzzles() == puzzles("old.wpk") != puzzles("fresh.wpk")
    build(WORDS[:41], "--renumber")
    assert Path("p.wpk").read_bytes() == Path("fresh.wpk").read_bytes()


def test_another_list_or_a_damaged_pack_starts_afresh(build):
    build(WORDS[30:], output="fresh.wpk")
    build(WORDS[:33])
    assert "start afresh" in build(WORDS[30:])
    assert Path("p.wpk").read_bytes() == Path("fresh.wpk").read_bytes()
    Path("p.wpk").write_bytes(Path("p.wpk").read_bytes()[:-9])
    assert "unreadable" in build(WORDS[30:])


def test_a_pack_of_other_words_is_kept_and_an_earlier_build_is_not(build):
    build(WORDS[:20])
    build(WORDS[:21])
    edited = Path("p.wpk").read_bytes()
    assert "kept as p.wpk.1" in build(WORDS[30:])
    assert Path("p.wpk.1").read_bytes() == edited


def test_a_list_in_order_follows_its_file(build):
    build(WORDS[:4], "--in-order")
    assert "puzzle 1 was BALED, and is BOLED" in build(["BOLED", *WORDS[:4]], "--in-order")
    assert puzzles(last=6) == ["BOLED", *WORDS[:4], "BOLED"]


def test_numbers_survive_a_change_of_alphabet(build):
    words = ["añejo", "anexo", "aorta", "zorro", "nieve", "oeste"]
    build(words, "--language", "qaa")
    before = puzzles()
    build([*words, "bálsa"], "--language", "qaa")
    assert puzzles() == before


def test_a_pack_of_the_first_release_keeps_its_numbers(build):
    old = Path(__file__).parents[1] / "released/1/words.wpk"
    before = puzzles(old)
    build([*set(before), "ZZZZZ"], "--after", old, "--language", "en")
    assert puzzles() == before


def test_a_theme_keeps_its_numbers(build):
    build(["answer,clue", "Red fox,sly", "Owl,wise", "Polar bear,white"])
    before = puzzles(length=0)
    build(["answer,clue", "Ant,small", "Red fox,sly", "Owl,wise", "Polar bear,white"])
    assert puzzles(length=0) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--after", "words.txt"], "not a"),
        (["--after", "absent.wpk"], "absent.wpk"),
        (["--after", "p.wpk"], "none of this pack's answers"),
        (["--after", "p.wpk", "--renumber"], "only one"),
    ],
)
def test_a_wrong_after_is_explained(build, run_pack, options, message):
    build(WORDS)
    Path("words.txt").write_text("zebra apple mango lemon")
    assert message in run_pack("words.txt", "-o", "q.wpk", *options).stderr


def test_a_recipe_replays_its_edits(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("recipe")

    def rebuilt(words, edits=""):
        (tmp_path / "words.txt").write_text("\n".join(words))
        (tmp_path / "recipe.toml").write_text(f'title = "T"\nwords = ["words.txt"]\n{edits}')
        build_pack(read_recipe(tmp_path), tmp_path / "p.wpk", strategy=False)
        return puzzles(tmp_path / "p.wpk", last_kept(date(2027, 3, 1)))

    first = rebuilt(WORDS[:40])
    edits = f'[[edits]]\ndate = 2027-01-05\nremoved = ["{WORDS[0].lower()}"]\n'
    second = rebuilt(WORDS[1:40], edits)
    assert {old for old, new in zip(first, second, strict=True) if old != new} == {WORDS[0]}
    edits += f'[[edits]]\ndate = 2027-03-01\nadded = ["{WORDS[40]}"]\n'
    assert rebuilt(WORDS[1:41], edits) == second
    data = (tmp_path / "p.wpk").read_bytes()
    (tmp_path / "p.wpk").unlink()
    rebuilt(WORDS[1:41], edits)
    assert (tmp_path / "p.wpk").read_bytes() == data
    with pytest.raises(ToolError, match=f"2027-01-05 does not agree .* {WORDS[0]}"):
        rebuilt(WORDS[:41], edits)


@pytest.mark.parametrize("name", ["x.aff", "x.dic", "notes.txt"])
def test_only_a_pack_is_ever_replaced(run_pack, name):
    files = {"x.dic": "1\nzebra\n", "x.aff": "SET UTF-8\n", "notes.txt": "mine"}
    for each, text in files.items():
        Path(each).write_text(text)
    assert "would be lost" in run_pack("x.dic", "-o", name).stderr
    assert Path(name).read_text() == files[name]


def test_a_long_list_in_order_loses_no_word_for_its_length_unasked(wordchip, tmp_path):
    words, pack = tmp_path / "week.txt", tmp_path / "week.wpk"
    words.write_text("because\nsaid\n" + "which\ntheir\n" * 300)
    options = ("--in-order", "-o", pack)
    refusal = wordchip("pack", words, *options, succeeds=False)
    assert "would lose 2 of another length (because, said)" in refusal
    assert not pack.exists()
    assert "with 2 answers" in wordchip("pack", words, "--length", 5, *options)
    assert "4 answers" in wordchip("pack", "--theme", words, *options)
