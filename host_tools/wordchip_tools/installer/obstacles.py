"""What on a board would keep the game from starting, or its screen dark."""

if False:
    from wordchip_tools.installer.host import Board, Host, Listing

BOOT = "boot.py"

_LIST_MODULES = "try: help('modules')\nexcept NameError: pass"
# A build for boards with PSRAM keeps these for it, even on a board that has none.
_PSRAM_PINS = {"esp32": (16, 17), "esp32s2": (26,), "esp32s3": (26, 33, 34, 35, 36, 37)}
_LONGEST_STOCK_BOOT = 1024


async def has_frozen_main(host: "Host") -> bool:
    """A main.py that is built into the firmware runs in place of the one in the filesystem."""
    return "main" in (await host.run(_LIST_MODULES)).split()


async def missing_pins(host: "Host", board: "Board") -> "list[int]":
    """Those of the board's pins that its MicroPython will not give out."""
    numbers: list[object] = []
    for table in board["hardware"].values():
        for key, value in table.items():
            if not key.endswith(("offset", "height")):  # the only other numbers that are so small
                numbers += value if isinstance(value, list) else [value]
    at_risk = [pin for pin in _PSRAM_PINS.get(board["chip"], ()) if pin in numbers]
    return list(await host.call("refused_pins", at_risk)) if at_risk else []


async def has_boot_code(host: "Host", root: "Listing") -> bool:
    """MicroPython gives each new board a boot.py, with nothing but comments in it."""
    size = root.get(BOOT) or 0
    if size > _LONGEST_STOCK_BOOT:
        return True
    lines = (await host.read(BOOT, size)).split(b"\n")
    return any(line.strip()[:1] not in (b"", b"#") for line in lines)
