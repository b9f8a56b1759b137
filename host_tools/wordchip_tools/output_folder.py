"""A folder that a command fills, and may later fill again. Only its own files are replaced.

A listing in the folder holds the SHA-256 of each file that the command wrote. A file that is not
listed, or that has changed since, is somebody's work.
"""

import contextlib
import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_whole

_Digests = dict[str, set[str]]  # by path; a run that was cut short leaves two for a file
_NAMES_SHOWN = 3


@dataclass(frozen=True)
class OutputFolder:
    path: Path
    listing: str  # its path within the folder
    contents: str  # what messages call it, such as "site"

    def check(self) -> None:
        """Refuse a folder that is not new, empty or the command's own."""
        self._read_listing()

    def write(self, files: Mapping[str, bytes], inputs: Iterable[Path | None] = ()) -> None:
        """Make the folder hold `files`, beside whatever its owner has added, or change nothing."""
        earlier = self._read_listing()
        new = {name: {_digest(data)} for name, data in files.items()}
        present = {name: self._digest_of(name) for name in sorted(earlier.keys() | new.keys())}
        outdated = {
            name: digest
            for name, digest in present.items()
            if digest is not None and digest not in new.get(name, ())
        }
        self._require_not_inputs(outdated, inputs)
        self._require_own([n for n, d in outdated.items() if not d or d not in earlier.get(n, ())])

        # Listed first, so that the next run can finish this one if it is cut short.
        self._write_listing({n: earlier.get(n, set()) | new.get(n, set()) for n in present})
        for name in outdated.keys() - new.keys():
            self._remove(name)
        for name in sorted(files, key=lambda name: name.endswith(".html")):  # a page goes last
            if present[name] not in new[name]:
                self._write(name, files[name])
        self._write_listing(new)

    def _digest_of(self, name: str) -> str | None:
        """None if nothing is there. A folder, or a file behind a link, matches no digest."""
        path = self.path / name
        if path.resolve() != self.path.resolve() / name or not path.is_relative_to(self.path):
            return ""
        if not path.exists():
            return None
        return _digest(path.read_bytes()) if path.is_file() else ""

    def _require_not_inputs(self, names: Iterable[str], inputs: Iterable[Path | None]) -> None:
        sources = {path.resolve() for path in inputs if path}
        for path in (self.path / name for name in names):
            if path.resolve() in sources:
                raise ToolError(f"{path} is one of the inputs. Move it out of {self.path}.")

    def _require_own(self, others: list[str]) -> None:
        if others:
            more = len(others) - _NAMES_SHOWN
            names = ", ".join(others[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
            raise ToolError(
                f"In {self.path}, this would overwrite or delete what was edited, or is not from "
                f"an earlier {self.contents}: {names}. Nothing was changed. "
                "Move that out of the way, or choose a new folder."
            )

    def _read_listing(self) -> _Digests:
        if not self.path.exists() or (self.path.is_dir() and not any(self.path.iterdir())):
            return {}
        try:
            files = json.loads((self.path / self.listing).read_bytes())["files"]
            if isinstance(files, list):
                return self._unchanged_since_listed(files)
            return {name: set(digests) for name, digests in files.items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise ToolError(
                f"{self.path} is neither empty nor an earlier {self.contents} with its "
                f"{self.listing}. Choose a new folder."
            ) from error

    def _unchanged_since_listed(self, names: list[str]) -> _Digests:
        """Release 1.1 listed a site's files without digests, just after it had written them."""
        listed = (self.path / self.listing).stat().st_mtime_ns
        return {
            name: {digest} if (self.path / name).stat().st_mtime_ns <= listed else set()
            for name in names
            if (digest := self._digest_of(name))
        }

    def _write_listing(self, digests: _Digests) -> None:
        files = {name: sorted(digests[name]) for name in sorted(digests)}
        self._write(self.listing, json.dumps({"files": files}, indent=1).encode())

    def _write(self, name: str, data: bytes) -> None:
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path / name, data)

    def _remove(self, name: str) -> None:
        (self.path / name).unlink()
        with contextlib.suppress(OSError):  # at the first folder that is not empty
            for folder in Path(name).parents[:-1]:
                (self.path / folder).rmdir()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
