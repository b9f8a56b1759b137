"""A picker whose numbers can also be typed."""

from wordchip.screen.controls.step_picker import StepPicker
from wordchip.screen.input.events import BACKSPACE, DOWN, ENTER, LEFT_ARROW, OTHER_KEY, UP, Event
from wordchip.screen.widgets.page import CLOSE, Next


class KeyPicker(StepPicker):
    hints = ("picker.type",)
    _typed = b""  # digits

    def _take(self, event: Event) -> Next | None:
        picker, code = self._picker, event.code
        if code == ENTER:
            self._typed = b""
            return picker.finish()
        if code == BACKSPACE and not self._typed:
            return CLOSE
        if code == BACKSPACE or ord("0") <= code <= ord("9"):
            self._type(self._typed[:-1] if code == BACKSPACE else self._typed + bytes([code]))
        elif code in (UP, DOWN):
            self._typed = b""
            picker.fields[picker.at].move(-event.step)
        elif event.kind != OTHER_KEY or (self._typed and code == ord("-")):
            self._typed = b""
            picker.at = (picker.at + (-1 if code == LEFT_ARROW else 1)) % len(picker.fields)
        return None

    def _labels(self) -> tuple[str, str]:
        return "", "key.ok"

    def _type(self, digits: bytes) -> None:
        """Fields of one name are the digits of one number. Other fields fill one after another."""
        picker = self._picker
        fields = picker.fields
        if fields[0].name == fields[-1].name and len(fields) > 1:
            self._typed, picker.at = digits[-len(fields) :], len(fields) - 1
            for field, digit in zip(fields, b"0" * (len(fields) - len(self._typed)) + self._typed):
                field.value = digit - ord("0")
            return
        field = fields[picker.at]
        field.value, self._typed = int(digits.decode() or 0), digits
        if len(digits) == len(field.digits):
            self._typed, picker.at = b"", min(picker.at + 1, len(fields) - 1)
