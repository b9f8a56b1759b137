"""The simulated handheld in a window, in real time. The terminal is its serial port."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from wordchip.clock import Clock
from wordchip_tools.errors import ToolError
from wordchip_tools.simulator import desktop
from wordchip_tools.simulator.handheld import SimulatedHandheld, wire_up, with_screen
from wordchip_tools.simulator.keyboard import Keyboard
from wordchip_tools.simulator.parts import window_input_for
from wordchip_tools.simulator.rig import ChipClock

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
try:
    import pygame

    from wordchip_tools.simulator.speaker import Speaker
    from wordchip_tools.simulator.window_input import CASE
except ImportError as error:
    raise ToolError("The window needs pygame. Run `pip install pygame-ce`.") from error

_FRAME_MS = 15
_BEZEL = 24
_SMALL_PANEL = 100  # rows


class Window:
    def __init__(self, handheld: SimulatedHandheld) -> None:
        self._handheld = handheld
        width, height = handheld.picture().size
        kind = window_input_for(handheld.chip.board)
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" != os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display was found")
            tall_screen = pygame.display.get_desktop_sizes()[0][1] > 3 * height + 200
            self._scale = (3 if tall_screen else 2) * (2 if height < _SMALL_PANEL else 1)
            screen = pygame.Rect(_BEZEL, _BEZEL, width * self._scale, height * self._scale)
            size = (screen.right + _BEZEL, screen.bottom + _BEZEL + kind.height_below_screen)
            self._surface = pygame.display.set_mode(size)
        except pygame.error as error:
            raise ToolError(f"No window can be opened ({error}). Leave out --window.") from error
        pygame.display.set_caption("wordchip")
        self.input = kind(handheld, screen)
        self.speaker = Speaker()
        self._shown: object = None

    def take_input(self) -> bool:
        """False when the window has been closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.WINDOWEXPOSED:
                self._shown = None
            self.input.take(event)
        return True

    def draw(self) -> None:
        if buzzer := self._handheld.chip.buzzer:
            self.speaker.sound(buzzer.hertz)
        state = (self._handheld.chip.spi_bytes, self._handheld.panel.brightness, self.input.held)
        if state == self._shown:
            return
        self._shown = state
        picture = self._handheld.picture(self._scale)
        self._surface.fill(CASE)
        screen = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        self._surface.blit(screen, (_BEZEL, _BEZEL))
        self.input.draw(self._surface)
        pygame.display.flip()


def play_in_window(request: desktop.Request, state: Path | None, board: str | None) -> None:
    chip, panel = wire_up(board)
    clock = ChipClock(chip)
    if now := Clock().now():
        clock.set(*now)
    with (
        desktop.terminal_app(request, state, clock, with_glyphs=True) as app,
        with_screen(app, chip, panel) as handheld,
        Keyboard() as keyboard,
    ):
        try:
            window = Window(handheld)
            app.console.output.say(window.input.advice)
            desktop.start(app, request)
            with suppress(_Closed):
                app.run(_Input(handheld, window, keyboard).read)
        finally:
            app.console.output.leave_prompt()
            pygame.quit()


class _Closed(Exception):
    pass


class _Input:
    """What the firmware's loop waits on. Meanwhile it serves the window and moves time on."""

    def __init__(self, handheld: SimulatedHandheld, window: Window, keyboard: Keyboard) -> None:
        self._chip = handheld.chip
        self._window = window
        self._keyboard = keyboard
        self._has_terminal = sys.stdin.isatty()
        self._last_ms = int(1000 * time.monotonic())

    def read(self, timeout_ms: int) -> bytes | None:
        self._window.draw()
        if not self._window.take_input():
            raise _Closed
        data = self._keyboard.read(min(timeout_ms, _FRAME_MS))
        self._has_terminal = self._has_terminal or bool(data)
        if data is None and not self._has_terminal:  # started from a launcher, with no input
            time.sleep(min(timeout_ms, _FRAME_MS) / 1000)
            data = b""
        before, self._last_ms = self._last_ms, int(1000 * time.monotonic())
        self._chip.advance(self._last_ms - before)
        return data
