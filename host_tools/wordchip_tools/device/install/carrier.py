"""Carrying a board's files into the filesystem that a new MicroPython will look for."""

from pathlib import Path

import littlefs
import platformdirs

from wordchip.start import WIFI_FOLDER
from wordchip_tools.device.dialogue import Advance
from wordchip_tools.device.install.littlefs_image import build_image, read_image
from wordchip_tools.device.install.rom_loader import RomLoader
from wordchip_tools.files import write_whole
from wordchip_tools.installer.partitions import Partition
from wordchip_tools.onboard.update_agent import STAGING

_PRIVATE = (f"{WIFI_FOLDER}/", f"{STAGING}/")  # a cut transfer may have left a copy of the password


def backup_folder() -> Path:
    return platformdirs.user_data_path("wordchip") / "backups"


class FileCarrier:
    """A `Carrier`. While the flash is erased, the files are also on this computer's disk."""

    def __init__(self, loader: RomLoader, target: Partition, advance: Advance) -> None:
        self._loader = loader
        self._target = target
        self._advance = advance
        self._backup = backup_folder() / f"{loader.chip.address}.littlefs"
        self._refitted = self._without_password = b""

    def take_backup(self) -> bool:
        if self._backup.is_file() and self._backup.stat().st_size == self._target.size:
            self._refitted = self._without_password = self._backup.read_bytes()
        return bool(self._refitted)

    def take(self, offset: int, size: int) -> bool:
        try:
            files = read_image(self._loader.read(offset, size, self._advance))
        except (littlefs.LittleFSError, UnicodeError):
            return False
        public = {path: data for path, data in files.items() if not path.startswith(_PRIVATE)}
        self._refitted = build_image(files, self._target.size)
        self._without_password = build_image(public, self._target.size)
        return True

    def back_up(self) -> None:
        self._backup.parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._backup, self._without_password)

    def put_back(self) -> None:
        self._loader.write(self._target.offset, self._refitted, self._advance)
        self._backup.unlink(missing_ok=True)
