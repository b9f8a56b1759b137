"""The packs in packs/ hold what their recipes say. If one fails here, run `make packs`."""

import json
import re
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from wordchip.pack.meanings import meaning_of
from wordchip.pack.reader import Pack
from wordchip_tools import resources
from wordchip_tools.packing.gather import gather
from wordchip_tools.packing.numbering.choice import numbered
from wordchip_tools.packing.rebuild import recipe_folders
from wordchip_tools.packing.recipe import read_recipe
from wordchip_tools.packing.writing.emoji_clues import CREDIT

NAMES = ["de", "en", "en-tough", "es", "fr", "maker", "nl", "pl", "pt", "ru"]


@pytest.fixture(scope="module", params=NAMES)
def shipped(request):
    contents, _ = gather(read_recipe(recipe_folders()[request.param]))
    with closing(Pack(resources.find_pack(request.param))) as pack:
        yield pack, contents


def test_every_pack_has_a_recipe_and_every_recipe_a_pack():
    assert sorted(resources.shipped_packs()) == sorted(recipe_folders()) == NAMES


def test_words_match_the_sources(shipped):
    pack, contents = shipped
    assert {n: list(map(bytes, pack.words(n))) for n in pack.word_lengths} == contents.words


def test_answers_and_clues_match_the_sources(shipped):
    pack, contents = shipped
    for length, expected in contents.answers.items():
        answers = pack.answers(length)
        assert [
            (a.letters, a.spelling, a.shape, a.emoji, a.clue)
            for a in map(answers.get, range(len(answers)))
        ] == [(a.letters, a.spelling, a.shape or "_" * length, a.emoji, a.clue) for a in expected]


def test_meanings_and_puzzles_match_the_sources(shipped):
    pack, contents = shipped
    recipe = read_recipe(recipe_folders()[pack.name])
    schedules = numbered(contents, recipe, Path(pack.container.path), date.min)[0].schedules
    assert sorted(pack.container.keys(b"ORDR")) == sorted(schedules)
    for length, schedule in schedules.items():
        numbers = range(1, len(schedule.listed) + 2)
        assert all(pack.puzzle(length, n).letters == schedule.word(n) for n in numbers)
    for word in (answer.letters for group in contents.answers.values() for answer in group):
        assert meaning_of(pack, word) == contents.meanings.get(word, "")


@pytest.mark.parametrize("name", ["en", "en-tough"])
def test_every_english_answer_has_a_short_and_fair_meaning(name):
    with closing(Pack(resources.find_pack(name))) as pack:
        words = (word for length in pack.lengths for word in pack.answers(length))
        meanings = {pack.alphabet.decode(word): meaning_of(pack, word) for word in words}
        assert "Princeton University" in json.loads(pack.container.load(b"NOTE"))["notice"]
    assert all(0 < len(text) <= 80 and text.isascii() for text in meanings.values())
    assert "bird" in meanings["CRANE"]
    assert "snow" in meanings["WHITE"]
    unfit = re.compile(r"\b(Caucasoid|Negro|Eskimo|retard|derogatory|genital|intercourse|whore)")
    assert [word for word, text in meanings.items() if unfit.search(text)] == []


def test_brazilian_words_can_be_guessed():
    with closing(Pack(resources.find_pack("pt"))) as pack:
        assert all(map(pack.has_word, ["ducha", "zerar", "carma", "coala", "truco"]))


def test_letters_and_credits_match_the_sources(shipped):
    pack, contents = shipped
    assert pack.alphabet.letters == contents.letters
    assert {typed: pack.alphabet.encode(typed) for typed in contents.folds} == contents.folds
    described = (pack.name, pack.title, pack.language, tuple(pack.lengths), pack.tries)
    assert described == (
        contents.name,
        contents.title,
        contents.language,
        contents.lengths,
        contents.tries,
    )
    credits = json.loads(pack.container.load(b"NOTE"))
    assert credits["notice"].removesuffix(f"\n{CREDIT}") == contents.notice != ""
    for key in ("licence", "credit"):
        assert credits[key] == getattr(contents, key) != ""


def test_there_is_enough_to_play_and_only_answers_are_suggested(shipped):
    pack, contents = shipped
    assert len(contents.answers[pack.lengths[0]]) >= (100 if pack.is_themed else 800)
    assert len(contents.words[5]) >= 3000
    assert not contents.probes


@pytest.mark.parametrize(
    ("name", "words"), [("en", "mochi soare roate"), ("es", "sushi email"), ("de", "gamer")]
)
def test_loanwords_and_obscure_openers_can_be_guessed(name, words):
    with closing(Pack(resources.find_pack(name))) as pack:
        assert all(map(pack.has_word, words.split()))
        assert pack.has_word("which") == (name == "en")
