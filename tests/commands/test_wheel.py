import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from player import rows_in
from wordchip_tools.resources import ROOT


def test_a_wheel_plays_packs_and_bundles_without_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")

    def python(*arguments, typed=""):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(
            command, cwd=tmp_path, env=environment, input=typed, text=True
        )

    where = python("-c", "from wordchip_tools.resources import *; print(ROOT, FIRMWARE_PACKAGE)")
    assert where.count(str(tmp_path / "site")) == 2
    wordchip = ("-m", "wordchip_tools")
    played = python(*wordchip, "play", "--answer", "shark", "--state", "state", typed="about")
    assert rows_in(played) == ["ABOUT =----"]
    python(*wordchip, "pack", "-", "-o", "mine.wpk", typed="zebra brick apple")
    python(*wordchip, "bundle", "out", "--board", "ttgo-t-display", "--pack", "mine.wpk")
    for name in ("main.py", "packs/mine.wpk", "wordchip/font.bin"):
        assert (tmp_path / "out" / name).stat().st_size
