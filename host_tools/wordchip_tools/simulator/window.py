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
from wordchip_tools.simulator.rig import ChipClock

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
try:
    import pygame
except ImportError as error:
    raise ToolError("The window needs pygame. Run `pip install pygame-ce`.") from error

_FRAME_MS = 15
_BEZEL = 24
_BUTTON_SIZE = (96, 40)
_CASE, _BUTTON, _PRESSED = (34, 36, 42), (96, 102, 116), (232, 236, 240)
_KEYS = {"left": (pygame.K_LEFT, pygame.K_DOWN), "right": (pygame.K_RIGHT, pygame.K_DOWN)}


class Window:
    def __init__(self, handheld: SimulatedHandheld) -> None:
        self._handheld = handheld
        width, height = handheld.picture().size
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" != os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display was found")
            tall_screen = pygame.display.get_desktop_sizes()[0][1] > 3 * height + 200
            self._scale = 3 if tall_screen else 2
            width, height = width * self._scale, height * self._scale
            size = (width + 2 * _BEZEL, height + 3 * _BEZEL + _BUTTON_SIZE[1])
            self._surface = pygame.display.set_mode(size)
        except pygame.error as error:
            raise ToolError(f"No window can be opened ({error}). Leave out --window.") from error
        pygame.display.set_caption("wordchip")
        top = height + 2 * _BEZEL
        self._buttons = {
            "left": pygame.Rect((_BEZEL, top), _BUTTON_SIZE),
            "right": pygame.Rect((_BEZEL + width - _BUTTON_SIZE[0], top), _BUTTON_SIZE),
        }
        self._keys_down: set[int] = set()
        self._clicked: list[str] = []
        self._shown: object = None

    def take_input(self) -> bool:
        """Move the buttons' pins. False when the window has been closed."""
        chip = self._handheld.chip
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            before = self._held()
            if event.type == pygame.KEYDOWN:
                self._keys_down.add(event.key)
            elif event.type == pygame.KEYUP:
                self._keys_down.discard(event.key)
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._clicked = self._buttons_under(event.pos[0])
            elif event.type == pygame.MOUSEBUTTONUP:
                self._clicked = []
            elif event.type == pygame.WINDOWEXPOSED:
                self._shown = None
            if self._held() != before:
                for name in self._buttons:
                    chip.plan(0, chip.board["buttons"][name], int(name not in self._held()))
                # A key or a touchpad can be quicker than any button, and would pass for a bounce.
                self._handheld.wait(80 if len(self._held()) == 2 else 35)
        return True

    def draw(self) -> None:
        state = (self._handheld.chip.spi_bytes, self._handheld.panel.brightness, self._held())
        if state == self._shown:
            return
        self._shown = state
        picture = self._handheld.picture(self._scale)
        self._surface.fill(_CASE)
        screen = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        self._surface.blit(screen, (_BEZEL, _BEZEL))
        for name, area in self._buttons.items():
            color = _PRESSED if name in self._held() else _BUTTON
            pygame.draw.rect(self._surface, color, area, border_radius=10)
            x, y = area.center
            tip = 9 if name == "right" else -9
            pygame.draw.polygon(
                self._surface, _CASE, [(x + tip, y), (x - tip, y - 10), (x - tip, y + 10)]
            )
        pygame.display.flip()

    def _held(self) -> list[str]:
        return [
            name
            for name, keys in _KEYS.items()
            if name in self._clicked or self._keys_down.intersection(keys)
        ]

    def _buttons_under(self, x: int) -> list[str]:
        """A click in the middle third presses both."""
        return [["left"], ["left", "right"], ["right"]][3 * x // self._surface.get_width()]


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
            app.console.output.say("In the window: the left and right arrows, and down for both.")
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
