"""Wins by the tries that they took, as bars."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import RIGHT

if False:
    from wordchip.rules.round import Round
    from wordchip.screen.widgets.sheet import Flow

_BAR = const(14)  # its height, which is that of a line of text


def histogram_height(round_: "Round", wins: list[int]) -> int:
    return (len(wins) + 1 - len(round_.grids)) * _BAR


def histogram(flow: "Flow", round_: "Round", wins: list[int]) -> None:
    """It starts at the fewest tries in which the round's words could be found."""
    frame, x = flow.frame, flow.left
    most = max(1, max(wins))
    room = frame.width - x - 27 - style.MARGIN - style.CHARACTER_WIDTHS[style.TEXT] * len(str(most))
    for tries in range(len(round_.grids), len(wins) + 1):
        if flow.place(_BAR):
            is_latest = round_.won and round_.counted and tries == round_.used
            width = max(2, room * wins[tries - 1] // most)
            frame.text(x + 19, flow.y, str(tries), style.FAINT, align=RIGHT)
            frame.box(x + 23, flow.y + 1, width, _BAR - 2, style.GOOD if is_latest else style.LINE)
            frame.text(x + 26 + width, flow.y, str(wins[tries - 1]))
