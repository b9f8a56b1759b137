"""The `wordchip` command: arguments and messages, no logic.

Each command is a module here, and imports what it needs when it runs, so `--help` stays quick.
"""

import sys

import click

import wordchip
from wordchip_tools.cli.bench import bench
from wordchip_tools.cli.bundle import bundle
from wordchip_tools.cli.doctor import doctor
from wordchip_tools.cli.flash import flash
from wordchip_tools.cli.image import image
from wordchip_tools.cli.inspect import inspect
from wordchip_tools.cli.pack import pack
from wordchip_tools.cli.packs import packs
from wordchip_tools.cli.play import play
from wordchip_tools.cli.save import save
from wordchip_tools.cli.screenshot import screenshot
from wordchip_tools.cli.simulate import simulate
from wordchip_tools.cli.site import site
from wordchip_tools.cli.solve import solve
from wordchip_tools.cli.wifi import wifi
from wordchip_tools.errors import ToolError, printable

COMMANDS = [
    play,
    flash,
    packs,
    wifi,
    save,
    doctor,
    pack,
    inspect,
    solve,
    site,
    bundle,
    image,
    simulate,
    screenshot,
    bench,
]


class _Wordchip(click.Group):
    """Lists its commands in the order of COMMANDS, and reports errors without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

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


@click.group(
    cls=_Wordchip, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(wordchip.__version__, prog_name="wordchip")
def wordchip_command() -> None:
    """A word game for ESP32 boards: play it, pack your own words, and flash it."""


def main() -> None:
    # Words are UTF-8 everywhere, also in a Windows pipe.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    wordchip_command(prog_name="wordchip")
