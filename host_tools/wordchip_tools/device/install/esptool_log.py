"""Keeps esptool's narration off the screen, and passes on its progress."""

import contextlib
from collections.abc import Iterator

from esptool.logger import TemplateLogger, log

from wordchip_tools.device.dialogue import Advance


class _ProgressOnly(TemplateLogger):  # type: ignore[misc]
    advance: Advance | None = None

    def progress_bar(self, cur_iter: int, total_iters: int, *_: object, **__: object) -> None:
        if self.advance:
            self.advance(cur_iter, total_iters)

    def _ignore(self, *_: object, **__: object) -> None:
        """What matters also arrives as an exception."""

    print = note = warning = error = stage = set_verbosity = _ignore


_logger = _ProgressOnly()
_installed = False


@contextlib.contextmanager
def quiet_esptool(advance: Advance | None = None) -> Iterator[None]:
    global _installed
    if not _installed:  # esptool has one logger for the process, and lets it be set once
        log.set_logger(_logger)
        _installed = True
    _logger.advance = advance
    try:
        yield
    finally:
        _logger.advance = None
