from contextlib import suppress
from pathlib import Path

import click

from wordchip.limits import MAX_PUZZLE, MAX_TRIES
from wordchip_tools.cli.options import (
    at_most_one,
    game_option,
    language_option,
    length_option,
    mode_option,
    pack_option,
    port_option,
)


@click.command()
@pack_option
@click.option("--answer", metavar="WORD", help="Play this word. It is not counted.")
@click.option("--puzzle", type=click.IntRange(1, MAX_PUZZLE), metavar="N", help="Play puzzle N.")
@click.option(
    "--daily",
    is_flag=False,
    flag_value="today",
    metavar="[DATE]",
    help="Play today's puzzle, or that of YYYY-MM-DD.",
)
@game_option
@length_option
@click.option("--tries", type=click.IntRange(1, MAX_TRIES), metavar="N", help="Tries in a round.")
@mode_option
@language_option
@click.option("--no-check", is_flag=True, help="Accept guesses that are not in the word list.")
@click.option(
    "--state", type=click.Path(path_type=Path), metavar="DIR", help="Keep the save in this folder."
)
@click.option(
    "--window", is_flag=True, help="Show the handheld's screen; arrow keys are its buttons."
)
@click.option(
    "--board", metavar="BOARD", help="The handheld for --window. [default: ttgo-t-display]"
)
@click.option("--web", is_flag=True, help="Serve the game to this computer's browser, and open it.")
@port_option
def play(
    pack: str | None,
    answer: str | None,
    puzzle: int | None,
    daily: str | None,
    game: str | None,
    length: int | None,
    tries: int | None,
    mode: str | None,
    language: Path | None,
    no_check: bool,
    state: Path | None,
    window: bool,
    board: str | None,
    web: bool,
    port: str | None,
) -> None:
    """Play in this terminal, in a window, in a browser, or on a board."""
    at_most_one(answer=answer, puzzle=puzzle, daily=daily)
    check = "off" if no_check else None
    rules = {"game": game, "length": length, "tries": tries, "mode": mode, "check": check}
    settings = {name: str(value) for name, value in rules.items() if value is not None}
    if web:
        if any((answer, tries, mode, language, no_check, state, window, board, port)):
            raise click.UsageError(
                "--web takes only --pack, --puzzle, --daily, --game and --length."
                " The page has the rest."
            )
        day = daily != "today" and daily
        _play_in_browser(pack, length, {"puzzle": puzzle, "day": day, "game": game})
        return
    if port is not None:
        if settings or any((pack, answer, puzzle, daily, language, state, window, board)):
            raise click.UsageError("--port takes no other option. On the board, use /set and /new.")
        from wordchip_tools.device.console.terminal import play_on_board

        play_on_board(port)
        return
    if board and not window:
        raise click.UsageError("--board chooses the screen for --window. Add --window.")

    from wordchip_tools.simulator import desktop

    request = desktop.Request(pack, answer, puzzle, daily, settings, language)
    if window:
        from wordchip_tools.simulator.window import play_in_window

        play_in_window(request, state, board)
    else:
        desktop.play(request, state)


def _play_in_browser(pack: str | None, length: int | None, round_: dict[str, object]) -> None:
    import threading
    import time
    import webbrowser

    from wordchip_tools.site.local import USUAL_PORT, local_site

    with local_site(pack, length, round_) as address, suppress(KeyboardInterrupt):
        click.echo(f"The game is at {address}\nCtrl-C stops serving it.")
        if f":{USUAL_PORT}/" not in address:
            click.echo(f"Port {USUAL_PORT} is in use, so this address has a save of its own.")
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            time.sleep(60)
