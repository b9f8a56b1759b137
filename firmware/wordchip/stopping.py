"""Tells the player why the game has stopped."""

from wordchip.loader import load, on_demand
from wordchip.pack.shelf import NoPack
from wordchip.rules.message import Message

if False:
    from collections.abc import Callable

    from wordchip.app import App
    from wordchip.loader import Entry

_PRINT_TRACEBACK: "Entry[Callable[[BaseException], bool]]" = on_demand("debug:print_traceback")


def say_why(app: "App", cause: BaseException) -> None:
    if isinstance(cause, KeyboardInterrupt):
        message = Message("start.stopped")
    elif isinstance(cause, NoPack):
        message = cause.message
    else:
        if not load(_PRINT_TRACEBACK)(cause):
            app.console.say("start.use-debug")
        message = Message("start.failed")
    app.console.say(message)
    try:
        if app.handheld:
            app.handheld.farewell(message)
    except (MemoryError, ImportError):
        pass  # the fault that stopped the game; the console has reported it
