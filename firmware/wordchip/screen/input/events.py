"""What the player did, in terms that belong to no device."""

NEXT = "next"
PREVIOUS = "previous"
SELECT = "select"
BACK = "back"  # takes a letter back, or leaves a page
MENU = "menu"  # opens the menu, or closes every page


class Event:
    def __init__(self, kind: str, time: int) -> None:
        self.kind = kind
        self.time = time  # in ticks; it may be earlier than now, if the game was busy

    @property
    def step(self) -> int:
        """How far it moves along a list: 1, -1 or not at all."""
        return 1 if self.kind == NEXT else -1 if self.kind == PREVIOUS else 0
