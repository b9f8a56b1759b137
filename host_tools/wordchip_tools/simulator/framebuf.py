"""The part of MicroPython's `framebuf` that the firmware uses. A test compares their pixels."""

MONO_VLSB = 0
RGB565 = 1
GS4_HMSB = 2

Buffer = bytearray | memoryview


def _frame_buffer(buffer: Buffer, width: int, height: int, pixel_format: int) -> "_Rows | _Pages":
    if pixel_format == MONO_VLSB:
        return _Pages(buffer, width, height)
    return _Rows(buffer, width, height, pixel_format)


FrameBuffer = _frame_buffer  # which is a class in MicroPython


class _Rows:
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

    def blit(self, source: "_Rows", x: int, y: int, key: int, palette: "_Rows") -> None:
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


class _Pages:
    """One bit a pixel, in rows of upright bytes."""

    def __init__(self, buffer: Buffer, width: int, height: int) -> None:
        self._buffer, self._width, self._height = buffer, width, height
        if len(buffer) < (height + 7) // 8 * width:
            raise ValueError("the buffer is too small")

    def fill_rect(self, x: int, y: int, width: int, height: int, color: int) -> None:
        rows = (1 << max(0, y + height)) - (1 << max(0, y)) if height > 0 else 0
        for column in range(max(0, x), min(x + width, self._width)):
            self._paint(column, rows, rows if color else 0)

    def blit(
        self, source: "_Pages", x: int, y: int, key: int = -1, palette: "_Pages | None" = None
    ) -> None:
        """`key` is the colour, after the palette, to skip."""
        colors = [palette._column(at) & 1 if palette else at for at in (0, 1)]
        for column in range(max(0, -x), min(source._width, self._width - x)):
            lit = source._column(column)
            for color, rows in zip(colors, (lit ^ (1 << source._height) - 1, lit), strict=True):
                rows = rows << y if y > 0 else rows >> -y
                if color != key:
                    self._paint(x + column, rows, rows if color else 0)

    def _column(self, x: int) -> int:
        pages = self._buffer[x : (self._height + 7) // 8 * self._width : self._width]
        return int.from_bytes(pages, "little") & (1 << self._height) - 1

    def _paint(self, x: int, rows: int, lit: int) -> None:
        rows &= (1 << self._height) - 1
        while rows:
            if mask := rows & 255:
                self._buffer[x] = self._buffer[x] & ~mask | lit & mask
            x, rows, lit = x + self._width, rows >> 8, lit >> 8
