"""Where the game's files are on a board, and the few questions that are asked of them."""

if False:
    from wordchip_tools.installer.host import Host, Listing

MAIN = "main.py"
CODE_FOLDER = "wordchip"
PACK_FOLDER = "packs"
BUNDLE_LISTING = "wordchip/bundle.json"  # a board has it if a bundle was copied there by hand

_PACK_SUFFIX = ".wpk"
_MAIN_MARK = b"# wordchip:"


def pack_path(name: str) -> str:
    return f"{PACK_FOLDER}/{name}{_PACK_SUFFIX}"


def pack_name_of(path: str) -> str:
    """What the game calls the pack at a path; empty if that is no pack."""
    folder, _, file = path.partition("/")
    is_pack = folder == PACK_FOLDER and file.endswith(_PACK_SUFFIX) and not file.startswith(".")
    return file[: -len(_PACK_SUFFIX)] if is_pack else ""


def pack_sizes(listing: "Listing") -> "dict[str, int]":
    """The size of each pack in a listing, by name."""
    return {
        pack_name_of(path): size
        for path, size in listing.items()
        if pack_name_of(path) and size is not None
    }


async def list_files(host: "Host") -> "Listing":
    """The root folder, the packs, and the code at every depth."""
    listing: Listing = await host.call("entries", "")
    listing.update(await host.call("tree", CODE_FOLDER))
    listing.update(await host.call("entries", PACK_FOLDER))
    return listing


async def has_our_main(host: "Host", listing: "Listing") -> bool:
    return bool(listing.get(MAIN)) and await host.read(MAIN, len(_MAIN_MARK)) == _MAIN_MARK
