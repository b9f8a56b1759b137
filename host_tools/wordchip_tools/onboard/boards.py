"""Puts a simulated board together. A model is loaded only if the board has its part."""

from wordchip_tools.onboard.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def chip_for(
    board: "dict[str, Any]",
    wire: "Callable[[str, int, bytes], object]",
    batch: "dict[str, Any] | None" = None,
) -> Chip:
    """`batch` has, by table, the keys in which this very board differs from its description."""
    can_be_asked = board["panel"].get("miso") is not None
    if not (can_be_asked or "buttons" not in board or "power" in board or "clock" in board):
        return Chip(board, wire)
    from wordchip_tools.onboard.fitted_chip import FittedChip

    def wiring(table: str) -> "dict[str, Any]":
        return dict(board[table], **(batch or {}).get(table, {}))

    chip = FittedChip(board, wire)
    if can_be_asked:
        from wordchip_tools.onboard.panel_id_model import PanelIdModel

        PanelIdModel(chip, wiring("panel"))
    if "touch" in board:
        from wordchip_tools.onboard.touch_model import TouchModel

        chip.touch = TouchModel(chip, wiring("touch"))
    if "keyboard" in board:
        from wordchip_tools.onboard.keyboard_models import MatrixModel, ScannerModel

        keys = wiring("keyboard")
        chip.keyboard = (ScannerModel if keys.get("adv") else MatrixModel)(chip, keys)
    if "clock" in board:
        from wordchip_tools.onboard.clock_model import ClockModel

        ClockModel(chip, wiring("clock"))
    return chip
