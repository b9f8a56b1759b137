"""The part of MicroPython's `framebuf` that the firmware uses. A test compares their pixels."""

RGB565 = 1
GS4_HMSB = 2


class FrameBuffer:
    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, pixel_format: int
    ) -> None:
        self._width, self._height = width, height
        self._buffer = buffer
        self._is_color = pixel_format == RGB565
        self._row_size = 2 * width if self._is_color else (width + 1) // 2
        if len(buffer) < self._row_size * height:
            raise ValueError("the buffer is too small")

    def pixel(self, x: int, y: int, color: int) -> None:
        self.fill_rect(x, y, 1, 1, color)

    def fill_rect(self, x: int, y: int, width: int, height: int, color: int) -> None:
        columns = range(max(0, x), min(x + width, self._width))
        for row in range(max(0, y), min(y + height, self._height)):
            start = row * self._row_size
            if self._is_color:
                start += 2 * columns.start
                self._buffer[start : start + 2 * len(columns)] = color.to_bytes(2, "little") * len(
                    columns
                )
                continue
            for column in columns:
                keep, shift = (0xF0, 0) if column % 2 else (0x0F, 4)
                at = start + column // 2
                self._buffer[at] = self._buffer[at] & keep | color << shift

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int, palette: "FrameBuffer") -> None:
        """A 4-bit source through a palette. `key` is the colour, after the palette, to skip."""
        target = memoryview(self._buffer).cast("H")
        colors = memoryview(palette._buffer).cast("H").tolist()
        columns = range(max(0, -x), min(source._width, self._width - x))
        for row in range(max(0, -y), min(source._height, self._height - y)):
            pairs = source._buffer[row * source._row_size : (row + 1) * source._row_size]
            start = (y + row) * self._width + x
            for column in columns:
                color = colors[pairs[column >> 1] & 15 if column & 1 else pairs[column >> 1] >> 4]
                if color != key:
                    target[start + column] = color
