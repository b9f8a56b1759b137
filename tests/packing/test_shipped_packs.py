"""The packs in packs/ hold what their recipes say. If one fails here, run `make packs`."""

import json
from contextlib import closing

import pytest

from wordchip.pack.reader import Pack
from wordchip_tools import resources
from wordchip_tools.packing.gather import gather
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
