"""Themed packs on the handheld: the free clue is shown, and nothing else is given away."""

import pytest

from wordchip.pack.emoji import PICTURE_SIZE, SIDE
from wordchip_tools.bench.buttons import picking_wins
from wordchip_tools.packing.checking import all_answers, check_and_describe, opened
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


def colours_above_the_grid(rig):
    return {colour for _, colour in rig.picture().crop((0, 15, 135, 39)).getcolors()}


def has_colour(rig, is_it):
    return any(is_it(*colour[:3]) for colour in colours_above_the_grid(rig))


def red(r, g, b):
    return r > 180 and g < 80 and b < 90


def blue(r, g, b):
    return b > 130 and r < 40


@pytest.mark.parametrize(
    ("answer", "colours"), [("apple", [red]), ("sweden", [blue]), ("plain", [])]
)
def test_emoji_are_drawn_in_colour_flags_too(theme, answer, colours):
    with playing(theme(["apple,🍎", "sweden,🇸🇪", "plain"]), answer) as rig:
        assert [colour for colour in (red, blue) if has_colour(rig, colour)] == colours


def test_a_round_that_is_taken_up_again_has_its_emoji(theme):
    with playing(theme(["apple,🍎", "lemon,🍋"]), "apple") as rig:
        rig.type("lemon")
        rig.app.game.roll_back()
        rig.app.game.show()
        rig.wait(50)
        assert len(rig.app.game.round.grid.rows) == 1
        assert has_colour(rig, red)


@pytest.mark.parametrize(
    ("clue", "shown"),
    [("🍎 + 🥧", "[red apple] + [pie]"), ("🪉", "[harp]"), ("a fruit", "a fruit")],
)
def test_what_cannot_be_drawn_is_named(theme, clue, shown):
    with playing(theme([f"apple,{clue}"]), "apple") as rig:
        assert rig.handheld.page is rig.handheld.play
        assert shown in rig.text()


@pytest.mark.parametrize("is_open", [False, True])
def test_the_text_clue_is_beside_the_grid_only_if_it_is_free(theme, is_open):
    with playing(
        theme(["apple,🍎,It keeps doctors away"], *["--open-clues"] * is_open), "apple"
    ) as rig:
        assert rig.handheld.page is rig.handheld.play
        assert ("It keeps doctors away" in rig.text()) == is_open


def test_a_long_open_clue_gets_a_page(theme):
    clue = "One of these each day is said to keep the doctor away, and one fell near Newton"
    with playing(theme([f'apple,🍎,"{clue}"'], "--open-clues"), "apple") as rig:
        assert clue in rig.text()
        rig.press("r")
        assert "One of these each day is said to k..." in rig.text()


def test_pictures_need_no_new_format_and_bring_their_credit(theme):
    with opened(theme(["apple,🍎🍎", "cider,🍎"])) as pack:
        description = check_and_describe(pack)
        assert pack.container.locate(b"PICT", SIDE)[1] == PICTURE_SIZE
    assert description.format == 2
    assert "Twemoji" in description.notice


def test_a_theme_of_the_first_release_plays_without_pictures():
    request = Request(pack=str(ROOT / "tests/released/1/theme.wpk"), settings={"intro": "off"})
    with fresh_handheld(request) as rig:
        rig.guess(rig.app.game.round.grid.answer.spelling)
        assert rig.app.game.round.won
