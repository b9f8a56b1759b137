"""How a build tells of its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import rich.progress
from rich.console import Console

from wordchip_tools.errors import printable

# Told what is being done, how much of it is done, and of how much, if that is known.
Progress = Callable[[str, int, int | None], None]


def no_progress(task: str, done: int, total: int | None) -> None:
    """The Progress that shows nothing."""


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on a terminal, which is gone when the work is done."""
    console = Console(stderr=True)
    with rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:

        def show(task: str, done: int, total: int | None) -> None:
            if not bar.tasks or bar.tasks[0].description != printable(task):
                for finished in bar.task_ids:
                    bar.remove_task(finished)
                bar.add_task(printable(task), total=total)
            bar.update(bar.task_ids[0], completed=done)

        yield show
