import pytest

from build.probe_package import ProbePackage

START = """
    from wordchip.game.board import Board
    from wordchip.loader import load, on_demand

    def main():
        try:
            Board().lay_out([1, FAULT])
        except Exception as error:
            load(on_demand("debug:print_traceback"))(error)
        return Board().tiles_laid if not Board else ""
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
