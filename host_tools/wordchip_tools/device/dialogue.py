"""What a long job says to the person who started it, and asks of them."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from wordchip_tools.errors import ToolError, printable

Advance = Callable[[int, int], None]  # called with the amount done and the total


class Dialogue:
    def __init__(self, *, assume_yes: bool = False) -> None:
        self._assume_yes = assume_yes

    def say(self, message: str) -> None:
        # Not click.echo, which would go round the wrapper that keeps text above a progress bar.
        print(printable(message), flush=True)

    def confirm(self, warning: str, refusal: str) -> None:
        """Return if the user agrees to what `warning` describes, or else raise `refusal`."""
        self.say(warning)
        if self._assume_yes:
            return
        if not sys.stdin.isatty():
            raise ToolError(f"There is no terminal to ask in. {refusal} Add --yes to go ahead.")
        if not click.confirm("Go ahead?"):
            raise ToolError(refusal)

    def choose(self, question: str, choices: Sequence[str]) -> int | None:
        """The index of the user's choice, or None if there is nobody to ask."""
        if not sys.stdin.isatty():
            return None
        self.say(question)
        for number, choice in enumerate(choices, 1):
            self.say(f"  {number}. {choice}")
        return int(click.prompt("Your choice", type=click.IntRange(1, len(choices)))) - 1

    @contextlib.contextmanager
    def progress(self, activity: str) -> Iterator[Advance]:
        """A bar that pulses until it is first advanced. In a log, just the activity's name."""
        console = Console()
        if not console.is_terminal:
            self.say(f"{activity}...")
        with Progress(
            TextColumn("{task.description:<32}", markup=False),
            BarColumn(bar_width=30),
            TaskProgressColumn(),
            TimeElapsedColumn(),
            console=console,
            disable=not console.is_terminal,
        ) as bar:
            task = bar.add_task(printable(activity), total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
            bar.update(task, completed=1, total=1)
