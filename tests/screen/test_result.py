"""What the end of a round shows, on each board."""

import numpy as np
import pytest

from wordchip.record.days import put_days
from wordchip.rules.dates import parse_date

POOR = ("fuzzy", "vivid", "queue", "mamma", "kayak", "jiffy")


def finish(rig, wrong):
    answer = rig.app.game.round.grid.answer.spelling
    for word in [*POOR[:wrong], answer][:6]:
        rig.type(word)
    rig.press("..")
    assert rig.page_name == "ResultPage"
    return answer


def all_text(rig):
    text = rig.text()
    while "More" in rig.text():
        rig.hand.next()
        text += " " + rig.text()
    return text


@pytest.mark.parametrize("wrong", [0, 3, 5, 6])
def test_the_grid_the_word_and_the_streak_fill_the_first_page(any_board, wrong):
    any_board.type("/new 5")
    answer = finish(any_board, wrong)
    assert any_board.tiles().endswith("".join(POOR[:wrong][-5:]).upper() + answer)
    assert f"Streak {int(wrong < 6)}" in any_board.text()
    lit = np.array(any_board.picture().convert("L"))[16 : any_board.handheld.frame.floor] > 70
    assert np.diff([0, *np.flatnonzero(lit.any(axis=1)), len(lit)]).max() < len(lit) // 4
    (meaning,) = any_board.app.game.results.meanings()
    assert meaning
    assert meaning in all_text(any_board)


@pytest.mark.parametrize(
    ("before", "banner"),
    [("-333333", "7-day streak!"), ("33-33", "A new best!"), ("333-3", "")],
)
def test_milestones_and_a_new_best_are_marked(any_board, before, banner):
    game, day = any_board.app.game, parse_date("2030-03-20")
    put_days(game.store, game.round.series, day - len(before), before)
    any_board.type("/daily 2030-03-20")
    finish(any_board, 2)
    shown = [each for each in ("7-day streak!", "A new best!") if each in any_board.text()]
    assert "".join(shown) == banner
