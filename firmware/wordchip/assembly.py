"""Puts the game together from wordchip.json. It runs once, and then leaves the heap.

A panel needs a quarter of a second after its reset, so it is reset first, and the game's code
loads meanwhile.
"""

import gc
import json
import os

from wordchip.loader import keep, load, on_demand, resident
from wordchip.parts import CLOCK, DEVICE, EXTRA, INPUT, PANEL, parts_of

if False:
    from collections.abc import Callable
    from typing import Any

    from wordchip.app import App
    from wordchip.clock import Clock
    from wordchip.hardware.device import Device
    from wordchip.loader import Entry
    from wordchip.rules.message import Message
    from wordchip.saving.store import Store
    from wordchip.wifi import Wifi

_BEST_CLOCK: "Entry[Callable[[], Clock]]" = resident("hardware.rtc:best_clock")
_NEW_APP: "Entry[Callable[..., App]]" = resident("on_board:new_app")
_WIFI: "Entry[type[Wifi]]" = on_demand("wifi:Wifi")


def assemble(
    config_path: str, wifi_folder: str, write: "Callable[[str], object]", store: "Store | None"
) -> "App":
    import machine

    # Collecting now and then keeps the code packed at one end of the heap. Left alone, it would
    # lie scattered among garbage, and a small heap would have no gap large enough for a buffer.
    gc.threshold(12_000)
    config = _read_config(config_path)
    clock = _open_clock(config, machine)
    device = trouble = None
    try:
        if "panel" in config:
            import esp32

            device = open_device(config, clock, machine, esp32)
    except Exception as error:  # whatever the panel's trouble is, serial play needs none of it
        trouble = error
    notice = _fetch_date(wifi_folder, config, clock, device)
    defaults = {"pack": str(config.get("pack", "en")), "language": str(config.get("language", ""))}
    app = keep(_NEW_APP)(clock, defaults, write, store)
    if notice:
        app.game.notices.append(notice)
    if not app.languages.catalogue("en").container:
        print("The game's messages are missing or damaged. Run `wordchip flash`.")
    if not config:
        app.console.say("start.no-config", path=config_path)
    try:
        if device:
            import framebuf

            attach_screen(app, config, device, machine, framebuf)
    except Exception as error:
        trouble = error
    if trouble:
        app.report_no_screen(trouble)
    return app


def open_device(board: "dict[str, Any]", clock: "Clock", machine: "Any", esp32: "Any") -> "Device":
    """A handheld's hardware. Its panel has begun to start."""
    drivers: dict[str, Any] = {}
    for part in parts_of(board):
        if part.role == DEVICE:
            device: Device = keep(part.driver)(drivers, clock, machine, esp32)
        elif part.role not in (CLOCK, EXTRA):
            open_driver = (load if part.role == PANEL else keep)(part.driver)
            drivers[part.role] = open_driver(machine, board[part.table], clock)
    return device


def attach_screen(
    app: "App",
    board: "dict[str, Any]",
    device: "Device",
    machine: "Any",
    framebuf: "Any",
    *font: str,
) -> None:
    """`font` is the path of the screen's font, if it is not where a board has it."""
    device.continue_start()
    styles = {part.role: keep(part.style) for part in parts_of(board) if part.style}
    game, display, controls = app.game, styles[PANEL], styles[INPUT]
    app.attach(styles[DEVICE](game, app.languages, device, display, controls, framebuf, *font))
    for part in parts_of(board):
        if part.role == EXTRA and part.style:
            keep(part.style)(app, keep(part.driver)(machine, board[part.table], game.clock))


def _read_config(path: str) -> "dict[str, Any]":
    try:
        with open(path, "rb") as file:
            config = json.loads(file.read())
    except (OSError, ValueError):
        return {}
    return config if isinstance(config, dict) else {}


def _open_clock(board: "dict[str, Any]", machine: "Any") -> "Clock":
    clock = keep(_BEST_CLOCK)()
    for part in parts_of(board):
        if part.role == CLOCK:
            clock = keep(part.driver)(machine, board[part.table], clock)
    return clock


def _fetch_date(
    folder: str, config: "dict[str, Any]", clock: "Clock", device: "Device | None"
) -> "Message | None":
    try:
        os.stat(folder)
    except OSError:
        return None
    return load(_WIFI)(folder, clock).start(device, config.get("language", "en"))
