"""Makes the pictures in the README and docs: `make pictures`."""

import sys
from itertools import pairwise
from pathlib import Path

from PIL import Image

from wordchip.record.days import put_days
from wordchip.rules.dates import parse_date
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import SCREEN_BOARDS, Moves, fresh_handheld, screenshot
from wordchip_tools.simulator.tour import tour

_GAP = 8
_NO_INTRO = {"intro": "off"}
_SCREENS = ("how-to-play", "game", "menu", "summary", "result", "review")
_PACKS = (
    ("fr", "coeur", ("tarie", "corps")),
    ("pl", "żółty", ("karta", "złoty")),
    ("ru", "книга", ("океан", "капля")),
    ("maker", "soldering iron", ("alligator clip",)),
)
_PUZZLE = 10
_GUESSES = ("COAST", "SPARE")
_MONTH = "34-x43345--43443x44-344533"  # as `record.days` keeps it
_GAMES = (
    ("/set game two", "/new crisp plant", "coast", "spare", "crisp"),
    ("/set game four", "/new shark plant mouse brick", "coast", "spare"),
    ("blimp", "mouse", "think"),
    ("brick", "shark", "plant"),
    ("/set game dodge", "/new 1", "coast", "biker", "fully"),
)
_SHARED = ("coast spare parse", "about there large raise pause parse")


def stills() -> dict[str, Image.Image]:
    with fresh_handheld(Request()) as rig:
        screens = {name: rig.picture() for name in tour(rig)}
    packs = [
        screenshot(Request(pack, answer, settings=_NO_INTRO), None, Moves(guesses))
        for pack, answer, guesses in _PACKS
    ]
    return {
        "sharing.png": _side_by_side([_sharing_screen(guesses) for guesses in _SHARED]),
        "screens.png": _side_by_side([screens[name] for name in _SCREENS]),
        "packs.png": _side_by_side(packs),
        "games.png": _side_by_side(_other_games()),
        "days.png": _side_by_side([each for board in SCREEN_BOARDS[:2] for each in _days(board)]),
        "boards.png": _side_by_side([_round_on(board) for board in SCREEN_BOARDS[:5]]),
        "oled.png": _in_rows(_on_oled(), 3),
    }


def animation() -> tuple[list[Image.Image], list[int]]:
    """The frames of a game played on the buttons, and the ms that each is shown."""
    with fresh_handheld(Request(puzzle=_PUZZLE, settings=_NO_INTRO)) as rig:
        frames, times = [rig.picture(2)], [rig.chip.now]
        sent = rig.chip.spi_bytes

        def film() -> None:
            nonlocal sent
            if rig.chip.spi_bytes != sent:
                sent = rig.chip.spi_bytes
                frames.append(rig.picture(2))
                times.append(rig.chip.now)

        rig.after_step = film
        for word in (*_GUESSES, rig.app.game.round.grid.answer.spelling):
            rig.guess(word)
        rig.press(".")
    pauses = [later - earlier for earlier, later in pairwise(times)]
    # Only the presses are hurried: the reveal, whose frames are short, keeps its own speed.
    return frames, [max(20, ms // 2 if ms > 200 else ms) for ms in pauses] + [3000]


def _sharing_screen(guesses: str) -> Image.Image:
    moves = Moves(guesses.split(), presses="..l")
    return screenshot(Request(puzzle=_PUZZLE, settings=_NO_INTRO), None, moves)


def _other_games() -> list[Image.Image]:
    """Two words; four, early, late and won; and dodge."""
    pictures = []
    with fresh_handheld(Request(settings=_NO_INTRO)) as rig:
        for lines in _GAMES:
            for line in lines:
                rig.type(line)
            rig.press("..")
            pictures.append(rig.picture())
    return pictures


def _days(board: str) -> list[Image.Image]:
    """A daily's result, and the month that it ends."""
    with fresh_handheld(Request(settings=_NO_INTRO), board) as rig:
        game = rig.app.game
        put_days(game.store, game.round.series, parse_date("2027-03-01"), _MONTH)
        for line in ("/set date 2027-03-27 09:00", "/daily", *_GUESSES):
            rig.type(line)
        rig.type(game.round.grid.answer.spelling)
        rig.press("..")
        result = rig.picture()
        rig.choose("Calendar")
        return [result, rig.picture()]


def _on_oled() -> list[Image.Image]:
    moves = [Moves(_GUESSES, keys="par"), Moves(presses="b")]
    request = Request(puzzle=_PUZZLE, settings=_NO_INTRO)
    pictures = [screenshot(request, "oled", each) for each in moves] + _days("oled")
    with fresh_handheld(request, "oled") as rig:
        for lines in (
            _GAMES[0][:-1],
            ("/set game classic", f"/new {_PUZZLE}", *_SHARED[0].split()),
        ):
            for line in lines:
                rig.type(line)
            rig.press("..")
            if rig.app.game.round.over:
                rig.choose("Share")
            pictures.append(rig.picture())
    return [picture.resize((256, 128), Image.Resampling.NEAREST) for picture in pictures]


def _in_rows(pictures: list[Image.Image], columns: int) -> Image.Image:
    rows = [_side_by_side(pictures[at : at + columns]) for at in range(0, len(pictures), columns)]
    pitch = rows[0].height + _GAP
    sheet = Image.new("RGBA", (rows[0].width, len(rows) * pitch - _GAP))
    for index, row in enumerate(rows):
        sheet.paste(row, (0, index * pitch))
    return sheet


def _round_on(board: str) -> Image.Image:
    request = Request(puzzle=_PUZZLE, settings=_NO_INTRO)
    return screenshot(request, board, Moves(_GUESSES, keys="par"))


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    height = max(picture.height for picture in pictures)
    sheet = Image.new("RGBA", (sum(picture.width + _GAP for picture in pictures) - _GAP, height))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, (height - picture.height) // 2))
        left += picture.width + _GAP
    return sheet


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in stills().items():
        picture.save(folder / name, optimize=True)
    frames, durations = animation()
    frames[0].save(
        folder / "game.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
