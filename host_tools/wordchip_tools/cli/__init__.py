"""The `wordchip` command: arguments and messages, no logic.

Each command is a module here, and imports what it needs when it runs, so `--help` stays quick.
"""

import importlib
import sys

import click

import wordchip
from wordchip_tools.errors import ToolError, printable

COMMANDS = (
    "play",
    "flash",
    "packs",
    "pack",
    "inspect",
    "solve",
    "bundle",
    "image",
    "simulate",
    "screenshot",
    "bench",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except ToolError as error:
            raise click.ClickException(printable(str(error))) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{where}{error.strerror or error}.")) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(wordchip.__version__, prog_name="wordchip")
def wordchip_command() -> None:
    """A word game for ESP32 boards: play it, pack your own words, and flash it."""


def main() -> None:
    # Words are UTF-8 everywhere, also in a Windows pipe.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    wordchip_command(prog_name="wordchip")
