"""Themed packs on the handheld: the free clue is shown, and nothing else is given away."""

import pytest

from wordchip_tools.bench.buttons import picking_wins
from wordchip_tools.packing.checking import all_answers, opened
from wordchip_tools.resources import ROOT
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld

SPELLING_WORDS = [
    *("said", "because", "friend", "people", "would", "their", "again", "write", "answer"),
    *("island", "early", "enough", "heart", "build", "caught", "eight", "guard", "often"),
    *("minute", "busy"),
]
ALPHABET = bytes(range(26))


@pytest.fixture
def theme(tmp_path, wordchip):
    def build(rows, *options):
        source, pack = tmp_path / "theme.csv", tmp_path / "theme.wpk"
        source.write_text("\n".join(["answer,emoji,clue", *rows]), encoding="utf-8")
        wordchip("pack", "--theme", source, "--language", "en", *options, "-o", pack)
        return pack

    return build


def playing(pack, answer, **settings):
    return fresh_handheld(
        Request(pack=str(pack), answer=answer, settings={"intro": "off"} | settings)
    )


@pytest.mark.parametrize("with_english", [False, True])
def test_only_pressing_pick_rarely_wins_a_list_of_spelling_words(theme, with_english):
    english = [ROOT / "data/packs/en/words.txt"] * with_english
    with opened(theme(SPELLING_WORDS, *english)) as pack:
        won = [picking_wins(pack, answer) for answer in all_answers(pack, 0)]
    assert len(won) == 20
    assert sum(won) < 3


def test_the_strip_does_not_tell_which_letters_a_small_theme_has(theme):
    with playing(theme(SPELLING_WORDS), "because") as rig:
        for letter in "because":
            assert (rig.handheld.play.entry.choices, rig.handheld.play.entry.chosen) == (
                ALPHABET,
                0,
            )
            rig.spell(letter)


def test_with_checking_off_the_strip_does_not_lead(rig):
    rig.type("/set check off")
    rig.spell("shar")
    assert rig.handheld.play.entry.choices == ALPHABET
