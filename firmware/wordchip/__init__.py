"""wordchip: a word game for MicroPython. The same files run on a board and on CPython."""

__version__ = "1.0.0"
