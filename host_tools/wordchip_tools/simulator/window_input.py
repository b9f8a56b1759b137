"""What the mouse and a computer's keys do to each kind of simulated board."""

import pygame

from wordchip_tools.simulator.hands import ESCAPE
from wordchip_tools.simulator.rig import Rig

CASE = (34, 36, 42)
_BUTTON, _PRESSED = (96, 102, 116), (232, 236, 240)
_BUTTON_SIZE = (96, 40)
_BUTTON_KEYS = {
    "left": (pygame.K_LEFT, pygame.K_DOWN),
    "right": (pygame.K_RIGHT, pygame.K_DOWN),
    "back": (pygame.K_UP,),
}
_KNOB_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_KNOB_RADIUS = 26
_CLICKS_IN_TURN = 20
_NAMED_KEYS = {
    pygame.K_RETURN: "\n",
    pygame.K_KP_ENTER: "\n",
    pygame.K_BACKSPACE: "\b",
    pygame.K_ESCAPE: ESCAPE,
    pygame.K_TAB: "\t",
}
_CARDPUTER_ARROWS = {pygame.K_UP: ";", pygame.K_DOWN: ".", pygame.K_LEFT: ",", pygame.K_RIGHT: "/"}
_SHORTEST_TOUCH_MS = 60


class WindowInput:
    """Typing, which works on every board."""

    advice = ""
    height_below_screen = 0

    def __init__(self, rig: Rig, screen: pygame.Rect) -> None:
        """`screen` is where the window shows the board's."""
        self._rig = rig
        self._screen = screen

    @property
    def held(self) -> list[str]:
        """All that `draw` depends on."""
        return []

    def take(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _NAMED_KEYS:
            self._rig.key(_NAMED_KEYS[event.key])
        elif event.type == pygame.TEXTINPUT:
            for character in event.text:
                self._rig.key(character)

    def draw(self, surface: pygame.Surface) -> None:
        """Any controls below the screen."""


class Keys(WindowInput):
    advice = "In the window, your keys are the board's, and Esc opens the menu."

    def take(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _CARDPUTER_ARROWS:
            self._rig.key(_CARDPUTER_ARROWS[event.key])
        super().take(event)


class Touch(WindowInput):
    advice = "In the window, a click is a touch. You can also type."

    def take(self, event: pygame.event.Event) -> None:
        chip, screen = self._rig.chip, self._screen
        if event.type == pygame.MOUSEBUTTONDOWN and screen.collidepoint(event.pos):
            scale = screen.width // self._rig.handheld.frame.width
            chip.touch.put((event.pos[0] - screen.x) // scale, (event.pos[1] - screen.y) // scale)
            self._rig.wait(_SHORTEST_TOUCH_MS)  # a quicker click would pass for noise
        elif event.type == pygame.MOUSEBUTTONUP:
            chip.touch.lift()
            self._rig.wait(_SHORTEST_TOUCH_MS)
        super().take(event)


class Buttons(WindowInput):
    advice = "In the window, type, or use the arrows as buttons: left, right, and down for both."
    height_below_screen = _BUTTON_SIZE[1] + 24

    def __init__(self, rig: Rig, screen: pygame.Rect) -> None:
        super().__init__(rig, screen)
        self._keys_down: set[int] = set()
        self._clicked: list[str] = []
        if "back" in rig.chip.buttons.pins:
            self.advice += " Up is the third."

    @property
    def held(self) -> list[str]:
        return [
            name
            for name, keys in _BUTTON_KEYS.items()
            if name in self._clicked or self._keys_down.intersection(keys)
        ]

    def take(self, event: pygame.event.Event) -> None:
        before, chip = self.held, self._rig.chip
        if event.type == pygame.KEYDOWN:
            self._keys_down.add(event.key)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            third = 3 * event.pos[0] // (2 * self._screen.centerx)
            self._clicked = [["left"], ["left", "right"], ["right"]][third]
        elif event.type == pygame.MOUSEBUTTONUP:
            self._clicked = []
        if self.held != before:
            for name, pin in chip.buttons.pins.items():
                chip.plan(0, pin, int(name not in self.held))
            # A key or a touchpad can be quicker than any button, and would pass for a bounce.
            self._rig.wait(80 if len(self.held) == 2 else 35)
        super().take(event)

    def draw(self, surface: pygame.Surface) -> None:
        screen = self._screen
        for name, left in (("left", screen.left), ("right", screen.right - _BUTTON_SIZE[0])):
            area = pygame.Rect((left, screen.bottom + screen.top), _BUTTON_SIZE)
            color = _PRESSED if name in self.held else _BUTTON
            pygame.draw.rect(surface, color, area, border_radius=10)
            x, y = area.center
            tip = 9 if name == "right" else -9
            pygame.draw.polygon(surface, CASE, [(x + tip, y), (x - tip, y - 10), (x - tip, y + 10)])


class Knob(WindowInput):
    advice = "In the window, type, or turn the knob by wheel or arrows. A click or down presses."
    height_below_screen = 2 * _KNOB_RADIUS + 24

    def __init__(self, rig: Rig, screen: pygame.Rect) -> None:
        super().__init__(rig, screen)
        self._clicks = 0
        self._is_down = False

    @property
    def held(self) -> list[str]:
        return [str(self._clicks), "button" * self._is_down]

    def take(self, event: pygame.event.Event) -> None:
        is_key = event.type in (pygame.KEYDOWN, pygame.KEYUP)
        is_mouse = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if event.type == pygame.MOUSEWHEEL:
            self._turn(-event.y)
        elif event.type == pygame.KEYDOWN and event.key in _KNOB_KEYS:
            self._turn(_KNOB_KEYS[event.key])
        elif (is_key and event.key == pygame.K_DOWN) or (is_mouse and event.button == 1):
            self._is_down = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
            self._rig.chip.plan(0, self._rig.chip.buttons.button, int(not self._is_down))
            self._rig.wait(35)  # any quicker, it would pass for a bounce
        super().take(event)

    def draw(self, surface: pygame.Surface) -> None:
        screen = self._screen
        middle = pygame.Vector2(screen.centerx, screen.bottom + screen.top + _KNOB_RADIUS)
        pygame.draw.circle(surface, _PRESSED if self._is_down else _BUTTON, middle, _KNOB_RADIUS)
        mark = pygame.Vector2(0, 9 - _KNOB_RADIUS).rotate(360 * self._clicks / _CLICKS_IN_TURN)
        pygame.draw.circle(surface, CASE, middle + mark, 4)

    def _turn(self, clicks: int) -> None:
        self._clicks += clicks
        self._rig.wait(self._rig.chip.buttons.turn(clicks))


class SerialOnly(WindowInput):
    advice = "This board has no input of its own, so type your guesses here."
