"""A picker whose numbers are stepped through, one after another."""

from wordchip.screen.controls.step_picker import StepPicker
from wordchip.screen.drawing.frame import CENTRE
from wordchip.screen.drawing.style import INK, PAPER
from wordchip.screen.mono.look import ADVANCE, LINE, TILE, TOP

if False:
    from typing import Any


class MonoPicker(StepPicker):
    def draw(self, frame: "Any") -> None:
        picker, middle = self._picker, frame.width // 2
        say, y = picker.context.say, TOP + (2 if self.hints else LINE)
        if frame.part():
            frame.header(say(picker.title))
            for line, hint in enumerate(self.hints):
                frame.text(middle, frame.height - (2 - line) * LINE, say(hint), align=CENTRE)
        if frame.part(self._presses):
            frame.text(middle, y, say(picker.fields[picker.at].name), align=CENTRE)
            texts = [field.digits for field in picker.fields]
            x = middle - sum([len(text) * ADVANCE + 6 for text in texts]) // 2
            for index, text in enumerate(texts):
                behind = INK if index == picker.at else PAPER
                frame.box(x, y + TILE, len(text) * ADVANCE + 5, TILE + 1, behind)
                frame.text(x + 3, y + TILE + 2, text, behind=behind)
                x += len(text) * ADVANCE + 6


class MonoKnobPicker(MonoPicker):
    hints = ()
