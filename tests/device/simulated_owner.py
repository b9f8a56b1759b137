"""A doctor's host for a simulated chip, with an owner who answers by what the glass shows."""

import contextlib
import io
import sys
import time

import numpy as np

from wordchip.hardware import rtc
from wordchip.parts import models_of
from wordchip_tools.device.install.command_host import finish
from wordchip_tools.installer import advice
from wordchip_tools.installer.doctor import controls, screen
from wordchip_tools.installer.doctor.findings import Findings
from wordchip_tools.installer.doctor.report import examine_parts
from wordchip_tools.installer.doctor.scripts import PARTS
from wordchip_tools.onboard.boards import chip_for
from wordchip_tools.onboard.keyboard_models import KEYS
from wordchip_tools.resources import ONBOARD
from wordchip_tools.simulator import framebuf
from wordchip_tools.simulator.panel import Panel
from wordchip_tools.simulator.parts import glass_for
from wordchip_tools.simulator.rig import ChipClock

NOISE = 0x8410


class ForgivingPanel(Panel):
    """It shows noise where nothing was drawn, and takes pixels that miss the glass."""

    def __init__(self, wiring):
        self._true = wiring
        size = (320, 240) if wiring["rotation"] % 2 else (240, 320)
        whole = {"width": size[0], "height": size[1], "column_offset": 0, "row_offset": 0}
        super().__init__(wiring, whole)
        self._memory[:] = NOISE

    def _write_pixels(self, data):
        left, right, top, bottom = self._window
        pixels = np.frombuffer(data, ">u2").reshape(bottom - top + 1, -1)
        self._addressed(self._memory_order)[top : bottom + 1, left : right + 1] = pixels

    def picture(self):
        x, y = self._true["column_offset"], self._true["row_offset"]
        return super().picture().crop((x, y, x + self._true["width"], y + self._true["height"]))


class Owner:
    """`truth` has, by table, the keys in which the real board differs from `hardware`."""

    advice = advice.COMMAND

    def __init__(self, monkeypatch, hardware, truth=None):
        self.hardware = hardware
        self.questions = []
        self.broken = set()  # the controls that do nothing
        real = {name: table | (truth or {}).get(name, {}) for name, table in hardware.items()}
        if real["panel"].get("controller") == "auto":
            real["panel"]["controller"] = "ili9341"
        is_oled = "sda" in real["panel"]
        self.glass = (glass_for(hardware) if is_oled else ForgivingPanel)(real["panel"])
        self.chip = chip_for(hardware, models_of(hardware), self.glass, truth)
        self._names = {}
        for name, module in {
            "machine": self.chip,
            "esp32": self.chip,
            "framebuf": framebuf,
        }.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setitem(sys.modules, "wordchip.strobe", sys.modules.get("wordchip.strobe"))
        monkeypatch.setattr(time, "sleep_ms", self.chip.advance, raising=False)
        monkeypatch.setattr(rtc, "best_clock", lambda: ChipClock(self.chip))

    def examine(self):
        findings = Findings("")
        finish(examine_parts(self, findings, finish(self.script(PARTS, "")), self.hardware))
        return "\n".join(findings.lines())

    async def script(self, name, names):
        return (ONBOARD / name).read_text("utf-8")

    async def run(self, script):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(script, self._names)
        return printed.getvalue()

    def say(self, message):
        pass

    def step(self, activity, size=0):
        chip, word = self.chip, activity.split()[2:3]
        if activity in self.broken:
            pass
        elif activity.startswith("Turn"):
            chip.buttons.turn(4)
        elif activity.startswith("Tap"):
            y, x = np.argwhere(self._pixels().any(axis=2)).mean(axis=0)
            chip.touch.tap(int(x), int(y))
        elif word == ["key"]:
            for at, key in enumerate(key for key in dict.fromkeys(KEYS) if key not in self.broken):
                chip.keyboard.strike(key, delay_ms=100 + 200 * at)
        elif word:
            name = {"third": "back", "knob": "button"}.get(word[0], word[0])
            pin = self.hardware["touch"]["button"] if name == "BOOT" else chip.buttons.pins[name]
            chip.plan(100, pin, 0)
            chip.plan(250, pin, 1)
        return contextlib.nullcontext()

    async def ask(self, question, yes, no):
        self.questions.append(question)
        if question.startswith("Try the screen"):
            return True
        if question == controls.HEARS_NOTES:
            return len({hertz for _, hertz, _ in self.chip.buzzer.notes}) == 3
        pixels = self._pixels()
        return any(question.endswith(asked) and seen for asked, seen in _looks(pixels).items())

    def _pixels(self):
        return np.asarray(self.glass.picture()).astype(int)


def _looks(pixels):
    """The answer to each question. The ground is the commonest colour."""
    codes = pixels @ [65536, 256, 1]
    colors, counts = np.unique(codes, return_counts=True)
    ground = colors[counts.argmax()]
    ink = (pixels.min(axis=2) > 200) if ground == 0 else (codes == 0)
    inner = ink[4:-4, 4:-4].copy()
    inner[inner.mean(axis=1) > 0.7] = False  # a frame that is out of place
    inner[:, inner.mean(axis=0) > 0.99] = False
    rows, columns = inner.any(axis=1), inner.any(axis=0)
    letter = inner[rows][:, columns]
    is_upright = (
        letter.size and letter[0].all() and letter[:, 0].all() and rows.sum() > columns.sum()
    )
    return {
        screen.SEES_LETTER: bool(letter.size),
        screen.IS_LIT: bool(pixels.any()),
        screen.IS_UPRIGHT: bool(is_upright),
        screen.HAS_FRAME: all(edge.all() for edge in (ink[:2], ink[-2:], ink[:, :2], ink[:, -2:])),
        screen.IS_BLACK: ground == 0,
        screen.IS_RED: 0xFF0000 in colors,
    }
