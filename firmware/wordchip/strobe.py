"""The inner loop of an 8-bit bus, as viper: machine code that writes the chip's registers."""

import micropython

if False:
    from typing import Any

    ptr8: Any = None  # viper has these built in
    ptr32: Any = None


@micropython.viper
def strobe(data: ptr8, size: int, table: ptr32):  # type: ignore[no-untyped-def]
    """Send `size` bytes. The panel takes each as the write pin rises.

    `table` is from `parallel_start`. Its registers set or clear only the pins whose bits are
    written to them, so the backlight and other pins keep their levels.
    """
    set_data = ptr32(table[32])
    clear_data = ptr32(table[33])
    set_write = ptr32(table[34])
    clear_write = ptr32(table[35])
    write_pin = table[36]
    data_pins = table[15] | table[31]
    for at in range(size):
        byte = data[at]
        clear_write[0] = write_pin
        clear_data[0] = data_pins
        set_data[0] = table[byte & 15] | table[16 + (byte >> 4)]
        set_write[0] = write_pin
