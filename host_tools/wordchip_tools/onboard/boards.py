"""Puts a simulated board together. A model is loaded only if the board has its part.

A model is called with the chip and its table. One for a panel names the `glass` that decodes its
bus, and one for an input the `hand` and the `window` that work it, all in `simulator/`.
"""

import sys

from wordchip_tools.onboard.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


def find(name: str, package: str = "onboard") -> "Any":
    """What "module:name" names in that package of the host tools."""
    module, _, member = name.partition(":")
    module = f"wordchip_tools.{package}.{module}"
    __import__(module)
    return getattr(sys.modules[module], member)


def chip_for(
    board: "dict[str, Any]",
    models: "Sequence[Sequence[str]]",
    wire: "Callable[[str, int, bytes], object]",
    batch: "dict[str, Any] | None" = None,
) -> Chip:
    """`models` is from `wordchip.parts.models_of`, which code beside a build cannot import.

    `batch` has, by table, the keys in which this very board differs from its description.
    """
    is_plain = all(model.startswith("chip:") for _, model in models)
    chip = Chip(board, wire) if is_plain else find("fitted_chip:FittedChip")(board, wire)
    for table, model in models:
        wiring = dict(board[table], **(batch or {}).get(table, {}))
        find(model)(chip, wiring)
    return chip
