"""The save of `wordchip play`."""

from pathlib import Path

from wordchip.saving.files import MAIN
from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_whole
from wordchip_tools.messages.languages import in_english
from wordchip_tools.saves.save_file import INCOMING, PARTS, Save, join
from wordchip_tools.simulator.desktop import alone_in, state_folder, store_in


class ComputerSave:
    def __init__(self, state: Path | None) -> None:
        self._folder = state_folder(state)
        self._store = store_in(self._folder)
        self._paths = {part: Path(f"{self._folder}{part}") for part in PARTS}
        self._paths[INCOMING] = Path(self._store.incoming)
        self.name = f"this computer's game ({self._folder})"

    def require_apart_from(self, file: Path) -> None:
        if file.resolve() in (path.resolve() for path in self._paths.values()):
            raise ToolError(f"{file} is one of the save's own files. Choose another.")

    def read(self) -> Save:
        if not self._folder.is_dir():
            return join({}, self.name)
        with alone_in(self._folder):
            parts = {part: path.read_bytes() for part, path in self._paths.items() if path.exists()}
        return join(parts, f"The save of {self.name}")

    def replace(self, save: Save) -> bool:
        """True if there was a former save, which is kept."""
        store, incoming = self._store, self._paths[INCOMING]
        with alone_in(self._folder):
            try:
                store.open()  # which takes in a file that is waiting already
                had_one = self._paths[MAIN].exists()
                if not incoming.exists():
                    store.close()
                    write_whole(incoming, save.data)
                    store.open()
            finally:
                store.close()
            if incoming.exists():
                raise ToolError(" ".join(map(in_english, store.notices)))
        return had_one
