"""The pages that open by themselves and wait for an answer. With no input, none of them opens."""

from wordchip.loader import on_demand
from wordchip.screen import routes

_NO_PAGE = on_demand("screen.controls.unasked:no_page")
UNASKED = {routes.HOW_TO_PLAY: _NO_PAGE, routes.NEW_DAILY: _NO_PAGE, routes.PLAY_DAILY: _NO_PAGE}


def no_page(*arguments: object) -> None:
    pass
