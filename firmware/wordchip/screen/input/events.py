"""What the player did, in terms that belong to no device."""

NEXT = "next"
PREVIOUS = "previous"
SELECT = "select"
BACK = "back"  # takes a letter back, or leaves a page
MENU = "menu"  # opens the menu, or closes every page
OTHER_KEY = "other"  # one that means none of those
TOUCH = "touch"  # anywhere but on a button that means one of those

# The codes of the keys that are no letters.
ENTER, BACKSPACE, TAB, ESCAPE = 10, 8, 9, 96
UP, DOWN, LEFT_ARROW, RIGHT_ARROW = 59, 46, 44, 47  # on ; . , and /


class Event:
    code = 0  # of the character on a key
    x = y = 0  # of a touch

    def __init__(self, kind: str, time: int) -> None:
        self.kind = kind
        self.time = time  # in ticks; it may be earlier than now, if the game was busy

    @property
    def step(self) -> int:
        """How far it moves along a list: 1, -1 or not at all."""
        return 1 if self.kind == NEXT else -1 if self.kind == PREVIOUS else 0
