"""The console's input rules: line endings, typing, and bytes that make no sense."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import Player, rows_in
from wordchip.clock import TICKS_MASK

ABOUT = ["ABOUT =----"]


@pytest.fixture
def player(player):
    player.say("/new shark")
    return player


@pytest.mark.parametrize("ending", [b"\r", b"\n", b"\r\n", b""])
@pytest.mark.parametrize("byte_by_byte", [False, True])
def test_each_line_ending_gives_one_guess(player, ending, byte_by_byte):
    output = ""
    for line in (b"/new quips" + ending, b"about" + ending, b"there" + ending):
        for piece in [bytes([byte]) for byte in line] if byte_by_byte else [line]:
            output += player.send(piece, then_wait=1)
        output += player.send(b"")
    assert rows_in(output) == ["ABOUT ---=-", "THERE -----"]
    assert "Waiting" not in output


def test_a_burst_ends_after_150_ms_of_quiet(player):
    assert not rows_in(player.send(b"about", then_wait=149))
    assert rows_in(player.send(b"", then_wait=1)) == ABOUT


def test_a_burst_ends_while_the_ticks_wrap(player):
    player.time.now = TICKS_MASK - 50
    assert not rows_in(player.send(b"about", then_wait=149))
    assert rows_in(player.send(b"", then_wait=1)) == ABOUT


@pytest.mark.parametrize(
    "line",
    [
        "AbOuT",
        " a-b 0o.u\tt! ",
        "ab\x1b[Aou\x1bOBt",
        "\x1b[200~about\x1b[201~",
        "a\x1b]0;title\x07bout",
        "ab\x1b[[Aout",
        "aboutface",
        "àbóüt",
        "a\u0300bout",
        "ab😀out",
    ],
)
def test_only_the_first_letters_count_with_careful_off(player, line):
    player.say("/set careful off")
    assert player.say(line) == "ABOUT\n=----"
    assert player.say("there") == "THERE\n-+-+-"


def test_too_few_letters_wait_for_the_rest(player):
    assert player.say("ab") == "Waiting for 3 more letters, or / to start over."
    assert not rows_in(player.send(b"ou"))
    assert player.say("t") == "ABOUT\n=----"


def test_a_slash_clears_waiting_letters(player):
    assert player.say("th", "/set mode", "about") == "ABOUT\n=----"


def test_a_lone_slash_does_only_that(player):
    assert player.say("th", "/") == ""
    player.send(b"th")
    player.send(b"/")
    assert "mode: normal" in player.send(b"/set mode")
    assert player.say("about") == "ABOUT\n=----"


def test_a_line_in_another_script_gets_a_reply(player):
    assert "English has no letter п" in player.say("привет")
    assert "no letters of this pack" in player.say("/set careful off", "привет")


def test_typing_is_echoed_and_the_last_letter_can_be_taken_back(player):
    assert player.type("abous", gap=400) == "ABOUS"
    assert player.type("\x7f") == "\b \b"
    assert player.type("\bu") == "\b \bU"
    assert rows_in(player.type("t\r")) == ABOUT


def test_an_escape_sequence_or_an_accent_is_one_key_and_no_burst(player):
    player.say("/set careful off")
    player.type(["a", "b", "o", "u", "t"])
    assert not rows_in(player.type(["\x1b[C", "é"], gap=400))
    assert rows_in(player.type("\r")) == ABOUT


def test_keys_that_piled_up_are_no_burst(player):
    console = player.app.console
    console.step(b"about", player.time.now, unheard_ms=700)
    assert not rows_in(player.send(b"", then_wait=1000))
    assert rows_in(player.type("\r")) == ABOUT


def test_an_empty_enter_does_nothing(player):
    assert player.type("\r\n\r\x7f") == ""


def test_the_summary_needs_no_enter_but_is_text_in_a_command(player):
    player.say("about", "blips", "there")
    summary = "\nWell placed: -H-R-\nElsewhere: AS\nNot in the word: BEILOPTU\n"
    assert player.send(b"?", then_wait=0) == summary
    output = player.send(b"/set mode ?\n")
    assert "mode must be" in output
    assert "Well placed" not in output


@pytest.mark.parametrize(
    "broken", [b"\xff", b"\xe9", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\x80"]
)
def test_broken_utf8_discards_the_line_and_waiting_letters(player, broken):
    player.say("th")
    output = player.send(b"ere" + broken + b"\n")
    assert "not UTF-8" in output
    assert not rows_in(output)
    assert player.say("about") == "ABOUT\n=----"


@pytest.mark.parametrize("half", [b"\x1b", b"\x1b[1;", b"\x1b]0;", b"\xe2\x82"])
def test_half_a_sequence_expires(player, half):
    player.send(half)
    assert player.say("about") == "ABOUT\n=----"


@pytest.mark.parametrize("filler", ["x", "é"])
def test_the_line_limit_counts_characters(player, filler):
    assert "more than 80" in player.say("about" + filler * 76)
    assert player.say("/set careful off", "about" + filler * 75) == "ABOUT\n=----"


def test_a_huge_paste_is_one_message(player):
    assert player.send(b"about" * 2000).count("more than 80") == 1
    assert player.say("about") == "ABOUT\n=----"


def test_a_friends_word_is_not_echoed(player):
    assert "quips" not in player.type("/new quips\r").lower()
    assert player.answer == "QUIPS"


@given(st.lists(st.tuples(st.binary(max_size=30), st.sampled_from([0, 5, 200])), max_size=8))
def test_after_any_bytes_a_clean_line_is_played(tmp_path_factory, pieces):
    with Player(tmp_path_factory.mktemp("noise")) as player:
        output = "".join(player.send(*piece) for piece in pieces) + player.send(b"\n")
        assert player.say("/new shark", "about") == "ABOUT\n=----"
    assert "\x1b" not in output
