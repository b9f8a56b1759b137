"""Making way for the game's files. Only what a release of the game wrote is ever removed."""

from wordchip_tools.installer.config import CONFIG, read_config
from wordchip_tools.installer.layout import BUNDLE_LISTING, CODE_FOLDER, MAIN, PACK_FOLDER

if False:
    from wordchip_tools.installer.host import Host, Listing, Move

_LANGUAGES = CODE_FOLDER + "/languages/"  # where a catalogue may be the owner's own
_CATALOGUE = ".wmc"
_COMPILED = (".mpy", ".bin", _CATALOGUE)
_LONGEST_MAIN = 1024
# How each line of main.py has begun in any release. A file with another line has been edited.
_MAIN_LINES = (
    b"# wordchip: the installer knows",
    b"from wordchip.start import main",
    b"main()",
    b"from machine import Pin",
    b"import gc",
    b"gc.threshold(4096)",
    b"# Collecting often keeps code",
    b"# lie scattered among garbage",
)
_HOLD_POWER = b", Pin.OUT, value=1, hold=True)  # stay on"


def spare_name(path: str, listing: "Listing") -> str:
    """A free name in the root folder for one of the owner's files."""
    stem, dot, suffix = path.partition(".")
    mark = "_edited" if path == CODE_FOLDER else "_before_wordchip"
    name, number = stem + mark + dot + suffix, 1
    while name in listing:
        number += 1
        name = f"{stem}{mark}_{number}{dot}{suffix}"
    return name


def is_unedited_main(source: bytes) -> bool:
    lines = [line for line in source.replace(b"\r", b"").split(b"\n") if line]
    known = [line for line in lines if line.startswith(_MAIN_LINES) or line.endswith(_HOLD_POWER)]
    return source.startswith(_MAIN_LINES[0]) and known == lines


class Clearance:
    """The `moves` that go before an update's files, and the `notes` that report them."""

    def __init__(self, host: "Host", listing: "Listing", source_digests: "list[str]") -> None:
        self._host = host
        self._listing = listing
        self._source_digests = source_digests
        self.moves: list[Move] = []
        self.notes: list[str] = []

    async def plan(self, bundle: "list[str]", sent: "list[str]") -> None:
        """For a bundle with these paths, of which `sent` differ from the board's."""
        await self._clear_root(bundle, sent)
        await self._clear_code(bundle, sent)

    async def _clear_root(self, bundle: "list[str]", sent: "list[str]") -> None:
        listing = self._listing
        in_the_way = set(sent)
        # An old .py would be imported in place of a new .mpy.
        in_the_way.update(path[:-3] + "py" for path in bundle if path.endswith(".mpy"))
        in_the_way.update(
            name for name in (CODE_FOLDER, PACK_FOLDER) if listing.get(name) is not None
        )
        for path in sorted(in_the_way):
            if "/" not in path and path in listing and not await self._is_ours(path):
                new_path = spare_name(path, listing)
                self.moves.append((path, new_path))
                self.notes.append(f"The board's own {path} is kept as {new_path}.")

    async def _clear_code(self, bundle: "list[str]", sent: "list[str]") -> None:
        refuge = spare_name(CODE_FOLDER, self._listing)
        rescued: list[Move] = []
        removed: list[Move] = []
        for path in sorted(path for path in self._listing if path.startswith(CODE_FOLDER + "/")):
            is_language = path.startswith(_LANGUAGES) and path.endswith(_CATALOGUE)
            if self._listing[path] is None:
                if not any(wanted.startswith(path + "/") for wanted in bundle):
                    removed.append((path, None))
            elif path in sent or not (path in bundle or is_language):
                if not await self._is_our_code(path, bundle):
                    rescued.append((path, refuge + path[len(CODE_FOLDER) :]))
                elif path not in bundle:
                    removed.append((path, None))
        self.moves += rescued + removed
        if rescued:
            self.notes.append(
                f"Files in {CODE_FOLDER}/ that are not this version's, and may have been edited, "
                f"are kept in {refuge}/."
            )

    async def _is_ours(self, path: str) -> bool:
        size = self._listing[path]
        if size is None or path not in (MAIN, CONFIG):
            return False
        if path == CONFIG:  # one that can be read has been taken into the new one
            return not size or bool(await read_config(self._host))
        return size <= _LONGEST_MAIN and is_unedited_main(await self._host.read(path, size))

    async def _is_our_code(self, path: str, bundle: "list[str]") -> bool:
        if not self._listing[path]:
            return True  # there is nothing to lose
        if path.endswith(".py"):
            return await self._host.call("digest", path) in self._source_digests
        return path in bundle or path.endswith(_COMPILED) or path == BUNDLE_LISTING
