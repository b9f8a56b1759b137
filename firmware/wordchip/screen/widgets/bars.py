"""The top and bottom edges of a page: its header, the battery, and what the buttons do."""

from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import RIGHT, Frame
from wordchip.screen.drawing.style import BAR_HEIGHT, CARD, FAINT, MARGIN, PAPER
from wordchip.screen.drawing.text import columns_in


def header(frame: Frame, title: str, page: int = 0, pages: int = 1) -> None:
    count = f"{page + 1}/{pages}" if pages > 1 else ""
    room = columns_in(frame.width - MARGIN) - (len(count) + 1 if count else 0)
    frame.text(MARGIN, 0, title[:room], FAINT)
    frame.text(frame.width - MARGIN, 0, count, FAINT, align=RIGHT)
    frame.box(0, BAR_HEIGHT, frame.width, 1, CARD)


def labels(frame: Frame, left: str, right: str, both: str = "") -> None:
    """Say what NEXT, SELECT and MENU do on this page, as suits the board's controls."""
    frame.draw_labels(frame, left, right, both)


def key_cap(frame: Frame, x: int, y: int, legend: str, meaning: str = "") -> None:
    frame.box(x, y, cap_width(legend), 14, style.LINE, 3)
    frame.text(x + 2, y, legend, style.INK, style.LINE)
    frame.text(x + cap_width(legend) + 3, y, meaning, FAINT)


def cap_width(legend: str) -> int:
    return len(legend) * style.CHARACTER_WIDTHS[style.TEXT] + 5


def battery(frame: Frame, bars: int) -> None:
    """`bars` goes from 0 to 4."""
    x = frame.width - 21 - MARGIN
    frame.box(x, 3, 19, 9, FAINT if bars else style.ALERT)
    frame.box(x + 1, 4, 17, 7, PAPER)
    frame.box(x + 19, 5, 2, 5, FAINT)
    frame.box(x + 2, 5, max(1, 4 * bars - 1), 5, style.GOOD if bars > 1 else style.ALERT)
