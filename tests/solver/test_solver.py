import re
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import Player, make_pack, rows_in
from wordchip.rules.scoring import mark_bits, score
from wordchip.solver.candidates import Candidates
from wordchip.solver.splits import Split
from wordchip_tools.packing.writing import strategy
from wordchip_tools.resources import find_pack, shipped_packs
from wordchip_tools.solving.bot import open_bot
from wordchip_tools.solving.record import every_deal, play_all


@st.composite
def word_lists(draw, most, longest):
    length = draw(st.integers(3, longest))
    word = st.lists(st.integers(0, 3), min_size=length, max_size=length).map(bytes)
    return sorted(draw(st.sets(word, min_size=1, max_size=most)))


@given(word_lists(most=20, longest=12))
def test_the_numpy_scorer_is_the_firmwares(words):
    def in_base_3(marks):
        return sum("-=+".index(mark) * 3**i for i, mark in enumerate(marks))

    expected = [[in_base_3(score(answer, guess)) for guess in words] for answer in words]
    assert strategy.marks_table(words, words).tolist() == expected


def split(answers, guess):
    groups = {}
    for answer in set(answers) - {guess}:
        groups.setdefault(mark_bits(answer, guess), set()).add(answer)
    return groups


@given(word_lists(most=10, longest=4))
def test_the_tree_of_a_small_list_is_the_best_there_is(words):
    @cache
    def fewest(answers):
        splits = [split(answers, guess).values() for guess in words]
        useful = [groups for groups in splits if answers not in groups]
        return len(answers) + min(sum(fewest(frozenset(g)) for g in groups) for groups in useful)

    def total(node, answers):
        groups = split(answers, node.guess).items()
        return len(answers) + sum(
            total(node.after[marks], g) if len(g) > 2 else 2 * len(g) - 1 for marks, g in groups
        )

    assert total(strategy.best_trees(words, [], 12).normal, words) == fewest(frozenset(words))


def test_every_english_answer_is_found_and_the_tree_helps():
    with open_bot(find_pack("en"), 5, None) as bot:
        answers = every_deal(bot)
        on_tree = play_all(bot, answers)
        off_tree = play_all(bot, answers[::8], bot.opening_guess("about"))
    assert (on_tree.games, on_tree.lost, off_tree.lost) == (len(answers), 0, 0)
    assert on_tree.mean < 3.45 < off_tree.mean < 3.7


def suggestion(player):
    return re.match(r"Try: (.*)\n\d+ answers? left\.$", player.say("/suggest"))[1]


@pytest.mark.parametrize("mode", ["hard", "ultra"])
def test_suggestions_keep_to_the_mode(player, mode):
    player.say(f"/set mode {mode}", "/set tries 12")
    for number in range(1, 13):
        player.say(f"/new {number}", "/hint" if number % 3 else "fuzzy")
        while not player.game.round.over:
            assert rows_in(player.say(suggestion(player)))
        assert player.game.round.won


def test_a_suggestion_follows_from_the_marks_and_not_the_answer(player):
    replies = set()
    for answer in ("shark", "grand", "llama", "quips"):
        if player.say(f"/new {answer}", "civet").endswith("-----"):
            replies.add((answer, player.say("/suggest")))
    assert len(replies) == 3
    assert len({reply for _, reply in replies}) == 1


def test_an_excluded_word_is_never_suggested(tmp_path):
    """It would be the perfect probe."""
    words = ["batch", "catch", "hatch", "latch", "match", "patch", "clamp"]
    (tmp_path / "answers").write_text("\n".join(words[:-1]))
    (tmp_path / "blocked").write_text("clamp")
    openers = []
    for exclude in ([], [tmp_path / "blocked"]):
        choices = {"answers": [tmp_path / "answers"], "exclude": exclude, "strategy": True}
        with Player(tmp_path, {"en": make_pack(tmp_path / "a.wpk", words, **choices)}) as player:
            openers.append(suggestion(player))
    assert openers[0] == "CLAMP" != openers[1]


def test_a_friends_rare_word_is_beyond_it(player):
    reply = player.say("/new quips", "quits", "/suggest")
    assert reply == "No answer in this pack fits the marks."
    assert not player.game.round.assisted


def test_it_works_in_many_slices_with_rising_progress(player):
    player.say("/new shark", "fuzzy")
    percentages = list(player.game.helper.suggest())
    assert len(percentages) > 10
    assert all(earlier <= later < 100 for earlier, later in pairwise(percentages))


@given(word_lists(most=30, longest=20))
def test_scoring_by_table_parts_the_answers_as_the_marks_do(words):
    size, joined = len(words[0]), bytearray(b"".join(words))
    pack = SimpleNamespace(alphabet="ABCD", lengths=[])
    parts = Split(Candidates(pack, SimpleNamespace(size=size, length=size)), len(words))
    for guess in words:
        parts.start(guess)
        parts.add(joined, range(0, len(joined), size))
        assert sorted(parts.sizes()) == sorted(map(len, split(words, guess).values()))
        assert parts.could_win


def test_the_review_gives_each_line_before_it_works_on_the_next(player):
    player.say("/new shark", "fuzzy", "vivid", "shark")
    kinds = "".join("." if isinstance(part, int) else "L" for part in player.game.helper.review())
    assert re.fullmatch(r"(\.+L){3}", kinds)


def test_on_the_last_try_it_only_suggests_what_can_win(player):
    player.say("/set tries 2", "/new shark", "stone")
    assert score(suggestion(player).encode(), b"STONE") == "+----"


def test_the_review_counts_the_answers_left(player):
    player.say("/new shark", "about", "/hint", "there", "shark")
    pack = player.game.pack
    left = [pack.alphabet.decode(word).encode() for word in pack.answers(5)]
    counts = [len(left)]
    for fits in (
        lambda word: score(word, b"ABOUT") == "=----",
        lambda word: word.startswith(b"S"),
        lambda word: score(word, b"THERE") == "-+-+-",
        lambda word: word == b"SHARK",
    ):
        left = list(filter(fits, left))
        counts.append(len(left))
    rows = [line.split() for line in player.say("/review").split("\n")[1:5]]
    assert [row[1] for row in rows] == ["ABOUT", "(hint)", "THERE", "SHARK"]
    assert [(int(row[2]), int(row[3])) for row in rows] == list(pairwise(counts))
    player.say("/new shark", "about")
    assert rows[1][4] == suggestion(player)


def reviewed(player, *lines):
    player.say(*lines)
    return [part for part in player.game.helper.review() if not isinstance(part, int)]


def test_skill_and_luck_are_as_the_manual_defines_them(player):
    steps = reviewed(player, "/new shark", "fuzzy", "about", "snare", "shark")
    left, answer = list(player.game.pack.answers(5)), player.game.round.grid.answer.letters

    def merit(guess):
        return len(split(left, guess)) - 1 + 2 * (guess in left)

    for step in steps[:-1]:
        assert step.skill == min(99, 99 * merit(step.guess) // merit(step.suggestion))
        groups = split(left, step.guess)
        after = groups[mark_bits(answer, step.guess)]
        sizes = [len(group) for group in groups.values() for other in group if other != answer]
        points = sum(100 if size > len(after) else 50 * (size == len(after)) for size in sizes)
        assert step.luck == min(99, points // (len(left) - 1))
        assert set(step.words) == (after if len(after) <= 5 else set())
        left = list(after)
    assert steps[0].skill < 40
    assert steps[2].words


def test_a_hole_in_one_is_all_luck_and_a_hint_is_not_rated(player):
    assert reviewed(player, "/new shark", "shark")[0].luck == 99
    hint, _ = reviewed(player, "/new shark", "/hint", "shark")
    assert (hint.skill, hint.luck) == (None, None)


def test_the_solvers_own_play_has_full_skill(player):
    player.say("/new 7")
    while not player.game.round.over:
        player.say(suggestion(player))
    assert {step.skill for step in reviewed(player, "?")} == {99}


def test_the_hard_tree_avoids_a_trap_that_the_normal_one_can_probe(tmp_path):
    """After ?IGHT, hard mode could only try the rhymes one by one."""
    rhymes = [first + "ight" for first in "eflmnrst"]
    path = make_pack(tmp_path / "a.wpk", [*rhymes, "films", "stern"], strategy=True)
    with open_bot(path, 5, "hard") as bot:
        assert play_all(bot, every_deal(bot)).lost == 0


@pytest.mark.parametrize("name", sorted(shipped_packs()))
def test_no_game_of_a_shipped_pack_is_lost(name):
    with open_bot(find_pack(name), None, None) as bot:
        assert play_all(bot, every_deal(bot)).lost == 0
