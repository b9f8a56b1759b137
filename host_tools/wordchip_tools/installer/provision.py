"""Writing MicroPython to a chip in its loader, and keeping the files that it had.

The old firmware is erased first and the new one written last. So a cut at any point leaves a
board that does not boot, which brings the next run back here to finish the job.
"""

from wordchip_tools.installer import partitions
from wordchip_tools.installer.errors import HandOverError

if False:
    from wordchip_tools.installer.host import Carrier, Chip, Image, InstallHost

_MEGABYTE = 1024 * 1024
# What becomes of the board's files.
_STAY, _CARRIED, _ERASED = "stay", "carried", "erased"


async def write_micropython(
    host: "InstallHost", chip: "Chip", files_mount: bool, refusal: str
) -> None:
    """Say what will be erased, ask, and do it.

    `files_mount` is False if a MicroPython is known to have failed to open them.
    """
    image = await host.fetch_micropython(chip)
    carrier = host.carrier()
    fate = await _fate_of_files(host, chip, image, carrier, files_mount)
    name, flash_size, title = chip["name"], chip["flash_size"], image["title"]
    board = f"the {name} ({flash_size // _MEGABYTE} MB of flash)"
    if fate == _ERASED:
        warning = f"This erases everything on {board}, program and files alike, and writes {title}."
    else:
        warning = (
            f"This erases the firmware on {board}, with any modules built into it, "
            f"and writes {title}. The files on the board are kept."
        )
    await host.confirm(warning, "Erase and install", refusal)

    if carrier and fate == _CARRIED:
        carrier.back_up()
    files_offset = image["files_offset"]
    with host.step("Erasing"):
        await host.erase_flash(0, files_offset)
        if fate != _STAY:
            await host.erase_flash(files_offset, flash_size - files_offset)
    if carrier and fate == _CARRIED:
        with host.step("Putting the files back"):
            carrier.put_back()
    with host.step(f"Writing {title}"):
        await host.write_micropython()


async def _fate_of_files(
    host: "InstallHost", chip: "Chip", image: "Image", carrier: "Carrier | None", files_mount: bool
) -> str:
    flash_size, target = chip["flash_size"], image["files_offset"]
    table = partitions.read_table(await host.read_flash(0, partitions.TABLE_END))
    if not table and carrier and carrier.take_backup():
        return _CARRIED

    old = partitions.files_partition(table, flash_size).offset if table else target
    for offset in [old] if old == target else [old, target]:
        if offset + partitions.FILESYSTEM_HEAD > flash_size:
            continue
        head = await host.read_flash(offset, partitions.FILESYSTEM_HEAD)
        size = partitions.littlefs_size(head)
        may_stay = offset == target and files_mount
        if may_stay and size == image["files_size"]:
            return _STAY
        if may_stay and partitions.is_fat(head):
            _require(carrier)
            return _STAY
        if size and offset + size <= flash_size:
            with host.step("Reading the board's files"):
                if _require(carrier).take(offset, size):
                    return _CARRIED
    return _ERASED


def _require(carrier: "Carrier | None") -> "Carrier":
    if carrier is None:
        raise HandOverError(
            "The board has files in a filesystem of another kind or size, so nothing was erased. "
            "The command line can keep them."
        )
    return carrier
