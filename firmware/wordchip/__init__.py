"""wordchip: a word game for MicroPython. The same files run on a board and on CPython."""

__version__ = "2.0.0"

__all__ = ["const"]

# MicroPython compiles a private `const` into the code that uses it, so its name takes no heap.
# For the same reason, imports that only the type checker needs stand under `if False`.
if False:
    from typing import TypeVar

    Value = TypeVar("Value")

try:
    from micropython import const
except ImportError:

    def const(value: "Value") -> "Value":  # type: ignore[misc]
        return value


if __file__.endswith(".mpy"):  # in a compiled bundle, the other modules are in one archive
    from wordchip.archive import mount

    __path__ = mount(__path__)  # type: ignore[arg-type, assignment]
