"""The firmware's core, unchanged, on MicroPython's WebAssembly port."""

from wordchip_tools.device.code.files import firmware_files
from wordchip_tools.resources import find_pack
from wordchip_tools.site.build import web_files
from wordchip_tools.site.folder import write_site
from wordchip_tools.site.runtime import join_files, runtime_files

RUN = """async (code) => {
    const { download, splitFiles, startPython, writeFile } = await import("./common/python.js");
    const printed = [];
    const python = await startPython({ print: (line) => printed.push(line) });
    for (const [path, data] of splitFiles(await download("files.bin"))) {
        writeFile(python, path, data);
    }
    python.runPython(code);
    return printed;
}"""

PLAY_AND_RESUME = """
import os, random
from wordchip.clock import Clock
from wordchip.game.game import Game
from wordchip.pack.shelf import Shelf
from wordchip.saving.store import Store

def start():
    store = Store("save")
    game = Game(Shelf({"en": "en.wpk"}), store, Clock(), random.getrandbits, {"pack": "en"})
    game.resume()
    print("notices", len(store.notices))
    return game

try:
    os.stat("wordchip.sav")
except OSError as error:
    print("errno", error.errno)
game = start()
game.dealer.for_friend("shark")
game.guess(game.pack.alphabet.encode("about"))
game.close()
print("".join(start().round.grid.rows[0].marks))
"""


def test_the_core_saves_where_a_missing_file_is_errno_44(new_context, serve, tmp_path):
    files = firmware_files({}, source=True)
    files["en.wpk"] = find_pack("en").read_bytes()
    own = {"index.html": b"<!doctype html>", "files.bin": join_files(files)}
    write_site(runtime_files() | web_files("common") | own, tmp_path)
    page = new_context().new_page()
    page.goto(serve(tmp_path))
    assert page.evaluate(RUN, PLAY_AND_RESUME) == ["errno 44", "notices 0", "notices 0", "=----"]
