"""Works a handheld's parts through the game's own drivers. The doctor sends it to the raw REPL.

A build has only its own board's drivers, so each is imported where it is used.
"""

if False:
    from collections.abc import Iterator
    from typing import Any

_LOOK_EVERY_MS = 10
_TIMEOUT_MS = 10_000  # for the owner's next move
_KNOB_RESTS_MS = 1500
_ROWS_AT_ONCE = 8
_NOTES = (523, 659, 784)  # hertz
_NOTE_MS = 250


class Parts:
    def __init__(self) -> None:
        from wordchip.hardware.rtc import best_clock

        self._clock = best_clock()
        self._device: Any = None

    def start_parts(self, board: "dict[str, Any]") -> int | None:
        """As the game would on a board with these tables. Returns the battery's millivolts."""
        import esp32
        import machine

        from wordchip.assembly import open_device

        self.stop_parts()
        self._device = device = open_device(board, self._clock, machine, esp32)
        device.finish_start()
        return device.battery.millivolts() if device.battery else None

    def stop_parts(self) -> None:
        device, self._device = self._device, None
        if device:
            device.close()

    def show_boxes(self, boxes: "list[list[int]]", is_oled: bool) -> None:
        """Each box is x, y, width, height and a colour in RGB565."""
        from wordchip.hardware.device import BRIGHT

        (_paint_pages if is_oled else _paint_rows)(self._device.panel, boxes)
        self._device.set_light(BRIGHT)

    def held_buttons(self, count: int) -> list[int]:
        return [button for button in range(count) if self._device.input.is_down(button)]

    def await_button(self, count: int, stuck: list[int]) -> int | None:
        """The first that goes down, once it has come up again."""
        pressed: list[int] = []
        for _ in self._looks(_TIMEOUT_MS):
            held = [button for button in self.held_buttons(count) if button not in stuck]
            if pressed and not held:
                break
            pressed = pressed or held
        self._clock.pause(3 * _LOOK_EVERY_MS)  # or its bounce would be the next press
        return pressed[0] if pressed else None

    def await_turn(self) -> int:
        """In edges, clockwise."""
        knob = self._device.input
        first = last = knob.position()
        wait_ms = _TIMEOUT_MS
        while any(knob.position() != last for _ in self._looks(wait_ms)):
            last, wait_ms = knob.position(), _KNOB_RESTS_MS
        return int(last - first)

    def await_keys(self, wanted: list[int]) -> list[int]:
        """Those that were not pressed."""
        while wanted and (pressed := self._await_notes()):
            wanted = [key for key in wanted if key not in pressed]
        return wanted

    def await_touch(self) -> "list[int] | str | None":
        """The panel's own readings, or what its button means."""
        self._device.input.take()
        for noted in self._await_notes():
            return noted if isinstance(noted, str) else [noted.x, noted.y]
        return None

    def play_notes(self, wiring: "dict[str, Any]") -> None:
        import machine

        from wordchip.hardware.buzzer import Buzzer

        buzzer = Buzzer(machine, wiring, self._clock)
        try:
            for hertz in _NOTES:
                buzzer.sound(hertz)
                self._clock.pause(_NOTE_MS)
        finally:
            buzzer.sound(0)

    def _await_notes(self) -> "Any":
        for _ in self._looks(_TIMEOUT_MS):
            if noted := self._device.input.take():
                return noted
        return ()

    def _looks(self, wait_ms: int) -> "Iterator[None]":
        print(end=" ")  # the host takes a long silence for a pulled cable
        for _ in range(wait_ms // _LOOK_EVERY_MS):
            yield
            self._clock.pause(_LOOK_EVERY_MS)


def _paint_rows(panel: "Any", boxes: "list[list[int]]") -> None:
    for x, y, width, height, color in boxes:
        pixels = memoryview(color.to_bytes(2, "big") * (width * _ROWS_AT_ONCE))
        for done in range(0, height, _ROWS_AT_ONCE):
            rows = min(_ROWS_AT_ONCE, height - done)
            panel.blit_buffer(pixels[: 2 * width * rows], x, y + done, width, rows)


def _paint_pages(panel: "Any", boxes: "list[list[int]]") -> None:
    import framebuf

    pixels = bytearray(panel.width)
    page = framebuf.FrameBuffer(pixels, panel.width, 8, framebuf.MONO_VLSB)
    for top in range(0, panel.height, 8):
        for x, y, width, height, color in boxes:
            page.fill_rect(x, y - top, width, height, int(color > 0))
        panel.write_page(top // 8, 0, pixels)
