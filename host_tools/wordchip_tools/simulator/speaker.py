"""Plays the simulated buzzer's note on this computer."""

import pygame

_RATE = 44_100  # samples a second
_LOW, _HIGH = 120, 136  # of 255, which is quiet


class Speaker:
    """A computer with no sound stays silent. The mixer starts at the first note."""

    def __init__(self) -> None:
        self.hertz = 0

    def sound(self, hertz: int) -> None:
        if hertz == self.hertz:
            return
        self.hertz = hertz
        try:
            pygame.mixer.init(_RATE, size=8, channels=1, allowedchanges=0)
            pygame.mixer.stop()
            if hertz:
                second = bytes(
                    _HIGH if 2 * at * hertz // _RATE % 2 else _LOW for at in range(_RATE)
                )
                pygame.mixer.Sound(buffer=second).play(loops=-1)
        except pygame.error:
            pass
