import ast
import shutil
from dataclasses import replace

import pytest

from building.probe_package import ProbePackage
from wordchip_tools.bench import random_play
from wordchip_tools.bench.memory import HANDHELD_KB, harness_kb
from wordchip_tools.device.boards.board_file import load_board
from wordchip_tools.device.code.files import built_files, plan_for
from wordchip_tools.device.install.bundle import build_bundle
from wordchip_tools.resources import FIRMWARE_PACKAGE, find_pack
from wordchip_tools.simulator.flash_run import image_with_tools

START = """
    from wordchip.game.board import Board
    from wordchip.loader import load, on_demand

    def main():
        try:
            Board().lay_out([1, FAULT])
        except Exception as error:
            load(on_demand("debug:print_traceback"))(error)
        return ""
"""
BOARD = '''
    """A docstring, which the build drops."""
    class Board:
        def lay_out(self, sizes):
            for size in sizes:
                if size == 2:
                    self.tiles_laid += 1

                else:
                    assert size >= 0, "negative"
                    share = (lambda: _divide(6, size))()
    def _divide(total, parts):
        return total // parts
'''


def package_with(folder, fault):
    return ProbePackage(folder, {"start": START.replace("FAULT", fault), "game.board": BOARD})


@pytest.mark.parametrize("fault", ["0", "-1"])
def test_a_debug_build_prints_the_traceback_that_the_source_does(micropython, tmp_path, fault):
    package = package_with(tmp_path, fault)
    expected = package.run_source(micropython)
    assert 'File "wordchip/game/board.py", line' in expected
    assert package.run_built(micropython, debug=True) == expected


def test_a_missing_member_is_given_the_sources_name(micropython, tmp_path):
    lines = package_with(tmp_path, "2").run_built(micropython, debug=True).splitlines()
    assert lines[-3:-1] == [
        '  File "wordchip/game/board.py", line 6, in lay_out',
        "AttributeError: object has no attribute 'tiles_laid'",
    ]


def test_without_the_map_the_plain_traceback_is_printed(micropython, tmp_path):
    output = package_with(tmp_path, "0").run_built(micropython)
    assert 'File "wordchip.start", line 1, in main' in output
    assert "ZeroDivisionError" in output


def test_a_t_display_plays_a_debug_build_until_an_edit_fails_and_is_named(micropython, tmp_path):
    board, edited = load_board("ttgo-t-display"), tmp_path / "wordchip"
    shutil.copytree(FIRMWARE_PACKAGE, edited)
    scoring = edited / "rules" / "scoring.py"
    source = scoring.read_text("utf-8")
    functions = {getattr(each, "name", ""): each for each in ast.parse(source).body}
    line = functions["mark_bits"].body[-1].lineno
    lines = source.splitlines()
    lines.insert(line - 1, "    _scored.append(1); 1 // (8 - len(_scored))")
    scoring.write_text("\n".join([*lines, "_scored = []"]), "utf-8")
    plan = plan_for(board.hardware)
    absent = frozenset((edited / path.name, entry) for path, entry in plan.absent_parts)
    code = built_files(replace(plan, folder=edited, absent_parts=absent), debug=True)

    image = image_with_tools(build_bundle(board, [find_pack("en")]) | code)
    moves = random_play.random_moves(board.name, "en", 2000, seed=1)
    output = random_play.replayed(image, moves, HANDHELD_KB + harness_kb(board.name)).output
    assert not random_play.ran_short(output)
    assert f'File "wordchip/rules/scoring.py", line {line}, in mark_bits\nZeroDivision' in output
    assert 'File "wordchip/app.py"' in output
