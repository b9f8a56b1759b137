"""What every screen has in common."""

from wordchip.screen.frame import Frame


class Page:
    stays_open = False  # when the round changes behind it
    busy = False  # it wants `tick` called as soon as can be

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def press(self, gesture: int, time: int) -> None:
        raise NotImplementedError

    def tick(self, now: int) -> bool:
        """Let time pass. True if the page now looks different."""
        return False
