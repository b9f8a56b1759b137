"""The games `two` and `four`."""

import re
from collections import Counter
from functools import cache

import pytest

from player import make_pack
from wordchip.games import table
from wordchip.limits import MAX_PUZZLE
from wordchip.rules.scoring import score
from wordchip_tools.packing.checking import opened
from wordchip_tools.resources import find_pack

rules_of = cache(table.rules_of)
both = pytest.mark.parametrize("game", ["two", "four"])
FEW = ["about", "crane", "moist", "plumb", "shark", "vivid", "woken"]


def dealt(pack, game, number, length=5):
    return [answer.spelling for answer in rules_of(game).deal(pack, length, number)]


def assert_fair(pack, game, number):
    words = dealt(pack, game, number)
    assert len(set(words)) == rules_of(game).words
    assert pack.puzzle(5, number).spelling not in words


@both
def test_the_words_differ_and_are_not_the_classic_word_of_that_day_or_its_neighbours(game):
    with opened(find_pack("en")) as pack:
        for number in [*range(2, 2600), MAX_PUZZLE]:
            near = {pack.puzzle(5, number + step).spelling for step in (-1, 0, 1)}
            assert len(set(dealt(pack, game, number)) - near) == rules_of(game).words


@both
def test_words_seldom_come_again_within_a_year(game):
    with opened(find_pack("en")) as pack:
        uses = Counter(word for day in range(1537, 1902) for word in dealt(pack, game, day))
    assert len(uses) > 0.98 * uses.total()


@both
@pytest.mark.parametrize("in_order", [False, True])
def test_the_smallest_packs(tmp_path, game, in_order):
    rules = rules_of(game)
    for count in range(1, len(FEW) + 1):
        with opened(make_pack(tmp_path / f"{count}.wpk", FEW[:count], in_order=in_order)) as pack:
            assert rules.suits(pack, 5) == (count > rules.words)
            for number in range(1, 40) if count > rules.words else ():
                assert_fair(pack, game, number)


@both
def test_a_themed_pack_is_refused(player, game):
    assert "does not suit" in player.say("/set pack maker", f"/set game {game}")


@both
@pytest.mark.parametrize("edit", ["removed", "added"])
def test_an_edit_of_the_pack_changes_only_the_words_that_it_must(wordchip, tmp_path, game, edit):
    """The list grows past 2,048, or shrinks below it."""
    with opened(find_pack("en-tough")) as pack:
        words = list(map(pack.alphabet.decode, pack.answers(5)))[:2060]
    lists = [words, words[20:]] if edit == "removed" else [words[20:], words]
    source, path, deals = tmp_path / "words.txt", tmp_path / "words.wpk", []
    for each in lists:
        source.write_text("\n".join(each))
        wordchip("pack", source, "--language", "en", "--no-strategy", "-o", path)
        with opened(path) as pack:
            deals.append([word for day in range(1, 1900, 3) for word in dealt(pack, game, day)])
    changed = [old for old, new in zip(*deals, strict=True) if old != new]
    # A word that takes another's place may now and then push out a third.
    assert len(set(changed) - set(words[:20])) <= 2
    assert bool(changed) == (edit == "removed")


@pytest.mark.parametrize(("game", "tries"), [("two", 7), ("four", 9)])
def test_the_tries(player, game, tries):
    assert f"{tries} tries" in player.say(f"/set game {game}", "/new 3")


def test_a_found_word_takes_no_more_guesses_even_after_a_power_cut(player):
    player.say("/set game two", "/new shark label")
    assert player.say("label") == "LABEL\n-=---  +++++"
    assert "LABEL\n-=---  +++++" in player.restart(power_cut=True).replace("\r", "")
    assert player.say("crane") == "CRANE\n-=+--  ....."
    assert player.say("shark").startswith("SHARK\n+++++  .....")
    assert player.game.round.won


def advice(player):
    word, count = re.match(r"Try: (.*)\n(\d+) answers? left\.$", player.say("/suggest")).groups()
    return word, int(count)


@both
@pytest.mark.parametrize("length", [4, 5, 6])
def test_the_solver_wins_with_the_packs_answers(player, game, length):
    player.say(f"/set game {game}", f"/set length {length}", "/set tries 12")
    for number in range(1, 4):
        player.say(f"/new {number}")
        pack, round_ = player.game.pack, player.game.round
        player.say(advice(player)[0], "/hint")
        while not round_.over:
            word, _ = advice(player)
            assert pack.answers(length).find(pack.alphabet.encode(word))
            player.say(word)
        assert round_.won


def test_a_suggestion_follows_from_the_marks_and_not_the_answers(player):
    player.say("/set game two")
    rounds = ["shark grand", "llama shark", "grand llama"]
    assert len({player.say(f"/new {words}", "civet", "/suggest") for words in rounds}) == 1


def test_a_word_that_is_known_is_taken_at_once(player):
    player.say("/set game two", "/new crane moist", "hoist", "foist", "joist")
    assert advice(player)[0] == "MOIST"


def test_a_friends_rare_word_does_not_stop_the_search_for_the_other(player):
    player.say("/set game two", "/new quips crane", "quits")
    while not player.game.round.grids[1].found:
        assert not player.game.round.over
        player.say(advice(player)[0])
    assert player.say("/suggest") == "No answer in this pack fits the marks."


def test_with_no_try_to_spare_it_suggests_only_what_can_win(player):
    player.say("/set game two", "/set tries 3", "/new shark crane", "fuzzy")
    assert score(advice(player)[0].encode(), b"FUZZY") == "-----"


def test_the_review_counts_what_each_try_left_of_each_word(player):
    answers, guesses = [b"SHARK", b"LABEL", b"MOIST", b"CRANE"], [b"FUZZY", b"LABEL", b"ABOUT"]
    player.say("/set game four", "/new " + b" ".join(answers).decode(), "fuzzy", "label", "about")
    left_in_play = advice(player)[1]
    lines = player.say("/hint", "/giveup", "/review").split("\n")
    pack = player.game.pack
    words = [pack.alphabet.decode(word).encode() for word in pack.answers(5)]

    def left(answer, tried):
        fitting = [w for w in words if all(score(w, g) == score(answer, g) for g in tried)]
        return 0 if answer in tried else len(fitting)

    expected = [[left(answer, guesses[:used]) for answer in answers] for used in range(4)]
    steps = [part for part in player.game.helper.review() if not isinstance(part, int)]
    assert [step.each for step in steps[:3]] == expected[1:]
    assert steps[2].after == left_in_play
    assert lines[0].split() == ["Try", "Guess", "Before", "After", "By", "word"]
    assert lines[2].split() == ["2", "LABEL", *map(str, [*map(sum, expected[1:3]), *expected[2]])]
    assert (len(lines), lines[4].split()[1], steps[3].each[1:]) == (5, "(hint)", expected[3][1:])
