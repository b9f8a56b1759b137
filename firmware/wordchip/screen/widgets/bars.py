"""The top and bottom edges of a page: its header, the battery, and what the buttons do."""

from wordchip import const
from wordchip.screen.drawing import style
from wordchip.screen.drawing.frame import CENTRE, RIGHT, Frame
from wordchip.screen.drawing.style import BAR_HEIGHT, CARD, FAINT, MARGIN, PAPER
from wordchip.screen.drawing.text import columns_in

_LABEL_WIDTH = const(42)


def header(frame: Frame, title: str, page: int = 0, pages: int = 1) -> None:
    count = f"{page + 1}/{pages}" if pages > 1 else ""
    room = columns_in(frame.width - MARGIN) - (len(count) + 1 if count else 0)
    frame.text(MARGIN, 0, title[:room], FAINT)
    frame.text(frame.width - MARGIN, 0, count, FAINT, align=RIGHT)
    frame.box(0, BAR_HEIGHT, frame.width, 1, CARD)


def labels(frame: Frame, left: str, right: str, both: str = "") -> None:
    y = frame.height - BAR_HEIGHT
    start = max(_LABEL_WIDTH, _padded_width(left))  # of the gap between the two
    end = frame.width - max(_LABEL_WIDTH, _padded_width(right))
    for x, width, text in ((0, start, left), (end, frame.width - end, right)):
        if text:
            frame.box(x, y, width, BAR_HEIGHT, CARD, 4)
            frame.text(x + width // 2, y, text, style.INK, CARD, align=CENTRE)
    if both:  # joined to both
        line = (end - start - _padded_width(both)) // 2
        for x in (start, end - line):
            frame.box(x, y + BAR_HEIGHT // 2, line, 1, style.LINE)
        frame.text((start + end) // 2, y, both, FAINT, align=CENTRE)


def _padded_width(text: str) -> int:
    return len(text) * style.CHARACTER_WIDTHS[style.TEXT] + 6


def battery(frame: Frame, bars: int) -> None:
    """`bars` goes from 0 to 4."""
    x = frame.width - 21 - MARGIN
    frame.box(x, 3, 19, 9, FAINT if bars else style.ALERT)
    frame.box(x + 1, 4, 17, 7, PAPER)
    frame.box(x + 19, 5, 2, 5, FAINT)
    frame.box(x + 2, 5, max(1, 4 * bars - 1), 5, style.GOOD if bars > 1 else style.ALERT)
