"""The ends of the installer's messages, which tell the user of each host what to do next."""

COMMAND = {
    "install": "Install it with `wordchip flash` first.",
    "make room": "`wordchip packs remove NAME` makes room.",
    "replace pack": "`wordchip packs add {name}` replaces it.",
    "wrong board": "Check --board and --port.",
    "repair": "Run `wordchip flash`, which repairs what it can and keeps the save.",
    "repair pack": "`wordchip packs add` replaces it.",
    "choose board": "`wordchip flash --board NAME` sets it up as the board that you name.",
    "no MicroPython": (
        "On a new board, run `wordchip flash` without --app-only first. Otherwise press its "
        "reset button, which makes it forget the date, and try again."
    ),
}

PAGE = {
    "install": "Press Install to put it there.",
    "make room": "Removing a pack makes room.",
    "replace pack": "To replace it, remove it and add it again.",
    "wrong board": "Check the board and the port that you chose.",
    "repair": "Press Install, which repairs what it can and keeps the save.",
    "repair pack": "Remove it and add it again.",
    "choose board": "Choose your board in the list, and press Install.",
    "no MicroPython": "On a new board, press Install.",
}
