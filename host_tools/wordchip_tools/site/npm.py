"""Pinned npm packages: fetched once, and checked every time they are used.

`python -m wordchip_tools.site.npm ARGUMENTS` runs npm itself, for the Makefile.
"""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from wordchip_tools.conda import conda_prefix
from wordchip_tools.errors import ToolError
from wordchip_tools.files import write_whole

_NODE_VERSION = "22"


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str  # as `npm view NAME@VERSION dist.integrity` prints it

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    def read(self, path: str) -> bytes:
        """One of the package's files."""
        with tarfile.open(fileobj=io.BytesIO(self._archive())) as archive:
            file = archive.extractfile(f"package/{path}")
            assert file is not None, path
            return file.read()

    def _archive(self) -> bytes:
        kept = cache_folder() / f"{str(self).replace('/', '-')}.tgz"
        if kept.is_file() and integrity_of(data := kept.read_bytes()) == self.integrity:
            return data
        data = self._download()
        if integrity_of(data) != self.integrity:
            raise ToolError(
                f"npm gave a {self} whose hash is not the expected one, so it was thrown away. "
                "Check npm's registry setting, and try again."
            )
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_whole(kept, data)
        return data

    def _download(self) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            done = run_npm("pack", "--ignore-scripts", str(self), folder=scratch, quietly=True)
            if done.returncode:
                cause = " ".join(done.stderr.splitlines()[:3])
                raise ToolError(f"npm could not fetch {self} ({cause}). Check the network.")
            return next(Path(scratch).glob("*.tgz")).read_bytes()


def cache_folder() -> Path:
    return platformdirs.user_cache_path("wordchip") / "npm"


def integrity_of(data: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode()


def run_npm(
    *arguments: str, folder: str | None = None, quietly: bool = False
) -> subprocess.CompletedProcess[str]:
    """Runs the npm on PATH, or else conda-forge's."""
    path = os.environ.get("PATH", os.defpath)
    if not shutil.which("npm", path=path):
        prefix = conda_prefix("nodejs", _NODE_VERSION, "install Node.js, which has npm")
        path = os.pathsep.join([str(prefix if sys.platform == "win32" else prefix / "bin"), path])
    return subprocess.run(
        [shutil.which("npm", path=path) or "npm", *arguments],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=quietly,
        text=True,
        errors="replace",
        check=False,
    )


if __name__ == "__main__":
    sys.exit(run_npm(*sys.argv[1:]).returncode)
