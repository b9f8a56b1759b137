"""No command overwrites or deletes a file that it did not write, or one of its inputs."""

import json
import os
import shutil

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from device.helpers import play
from wordchip_tools import output_folder
from wordchip_tools.errors import ToolError
from wordchip_tools.resources import BOARDS, FIRMWARE_MAIN, find_pack
from wordchip_tools.simulator.virtual_board import VirtualBoard
from wordchip_tools.site.folder import LISTING, write_site


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def refusal(wordchip, tmp_path):
    """What a command says, which must fail and change nothing."""

    def run(*arguments):
        before = files_in(tmp_path)
        error = wordchip(*arguments, succeeds=False)
        assert files_in(tmp_path) == before
        return error

    return run


def test_bundle_leaves_a_copy_of_the_firmware_alone(refusal, tmp_path):
    copy = shutil.copytree(FIRMWARE_MAIN.parent, tmp_path / "firmware")
    assert "neither empty nor an earlier bundle" in refusal("bundle", copy)


@pytest.mark.parametrize("edited", ["wordchip/start.py", "main.py", "packs/en.wpk"])
@pytest.mark.parametrize("form", [(), ("--source",)], ids=["compiled", "source"])
def test_bundle_leaves_an_edited_bundle_alone(wordchip, refusal, tmp_path, edited, form):
    wordchip("bundle", tmp_path, "--source", "--pack", "en")
    with (tmp_path / edited).open("ab") as file:
        file.write(b"# mine\n")
    assert f"earlier bundle: {edited}." in refusal("bundle", tmp_path, "--pack", "en", *form)


def test_bundle_replaces_its_own_files_and_keeps_added_ones(wordchip, tmp_path, bundle):
    added = {"wordchip/mine.py": b"x = 1", "packs/own.wpk": b"?", "boot.py": b""}
    wordchip("bundle", tmp_path, "--source", "--pack", "nl")
    for name, data in added.items():
        (tmp_path / name).write_bytes(data)
    wordchip("bundle", tmp_path, "--pack", "en")
    (tmp_path / "wordchip/bundle.json").unlink()
    assert files_in(tmp_path) == bundle | added
    assert all(any(path.iterdir()) for path in tmp_path.rglob("*") if path.is_dir())


def test_bundle_keeps_an_input_that_it_once_wrote(wordchip, refusal, tmp_path):
    (tmp_path / "st7789py.py").write_text("class ST7789:\n    pass\n")
    command = ("bundle", tmp_path / "out", "--board", "ttgo-t-display", "--pack", "en", "--driver")
    wordchip(*command, tmp_path / "st7789py.py", "--source")
    assert "one of the inputs" in refusal(*command, tmp_path / "out/st7789py.py")


@pytest.mark.parametrize("later", [{"style.css": b"new"}, {}], ids=["replaced", "stale"])
@pytest.mark.parametrize("release", ["today", "1.1"])
def test_a_site_keeps_an_edited_file(tmp_path, later, release):
    write_site({"style.css": b"old", "a.js": b"old"}, tmp_path)
    if release == "1.1":
        (tmp_path / LISTING).write_text(json.dumps({"files": ["a.js", "style.css"]}))
    (tmp_path / "style.css").write_bytes(b"mine")
    os.utime(tmp_path / "style.css", (2**32, 2**32))
    before = files_in(tmp_path)
    with pytest.raises(ToolError, match=r"earlier site: style\.css\."):
        write_site(later, tmp_path)
    assert files_in(tmp_path) == before
    (tmp_path / "style.css").unlink()
    write_site(later, tmp_path)
    assert files_in(tmp_path).keys() == {LISTING, *later}


def test_a_run_that_was_cut_short_is_finished_by_the_next(tmp_path, monkeypatch):
    def fail_at_b(path, data):
        if path.name == "b":
            raise KeyboardInterrupt
        path.write_bytes(data)

    write_site({"a": b"1", "b": b"1"}, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(output_folder, "write_whole", fail_at_b)
        with pytest.raises(KeyboardInterrupt):
            write_site({"a": b"2", "b": b"2"}, tmp_path)
    write_site({"a": b"3", "b": b"3"}, tmp_path)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() == b"3"


def test_a_link_never_leads_a_write_out_of_the_folder(tmp_path):
    write_site({"packs/en.wpk": b"1"}, tmp_path / "site")
    (tmp_path / "site/packs").rename(tmp_path / "elsewhere")
    (tmp_path / "site/packs").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ToolError, match=r"packs/en\.wpk"):
        write_site({"packs/en.wpk": b"2"}, tmp_path / "site")
    assert files_in(tmp_path / "elsewhere") == {"en.wpk": b"1"}


@pytest.mark.parametrize("command", ["screenshot", "image"])
@pytest.mark.parametrize(
    ("option", "source"), [("--pack", find_pack("nl")), ("--board", BOARDS / "cyd.toml")], ids=str
)
def test_an_input_is_no_output(refusal, tmp_path, command, option, source):
    file = shutil.copy(source, tmp_path)
    assert "one of the inputs" in refusal(command, option, file, "-o", file)


@pytest.mark.parametrize("command", ["screenshot", "image"])
def test_somebody_elses_file_is_no_output(refusal, tmp_path, command):
    (tmp_path / "notes.txt").write_text("mine")
    Image.new("RGB", (135, 240)).save(tmp_path / "photo.png")
    for name in ("notes.txt", "photo.png"):
        assert "Give -o another name" in refusal(command, "-o", tmp_path / name)


def test_a_screenshot_is_replaced_until_it_is_drawn_on(wordchip, refusal, tmp_path):
    file = tmp_path / "shot.png"
    wordchip("screenshot", "-o", file)
    wordchip("screenshot", "-o", file, "--scale", 2)
    with Image.open(file) as picture:
        assert picture.size == (270, 480)
        picture.putpixel((0, 0), (1, 2, 3))
        metadata = PngInfo()
        metadata.add_text("wordchip", picture.info["wordchip"])
        picture.save(file, pnginfo=metadata)
    assert "not a screenshot just as" in refusal("screenshot", "-o", file)


def test_an_image_is_replaced_until_it_holds_a_save(
    wordchip, refusal, flash, new_firmware, micropython
):
    command = ("image", "-o", flash, "--firmware", new_firmware, "--pack")
    wordchip(*command, "nl")
    wordchip(*command, "en")
    with VirtualBoard(flash) as board:
        assert play(board.port, "/new shark", "about")[2] == ["ABOUT", "=----"]
    assert "not an image just as" in refusal(*command, "en")
