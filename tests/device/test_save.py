"""`wordchip save export` and `import`."""

import shutil
from pathlib import Path

import filelock
import pytest

from device.cable import Cable
from device.helpers import assert_round_goes_on, files_on, less_the_save, play, write_flash
from wordchip.clock import Clock
from wordchip.saving.exchange import go_back
from wordchip.saving.store import Store
from wordchip_tools.saves.save_file import read_save
from wordchip_tools.simulator import desktop
from wordchip_tools.simulator.virtual_board import VirtualBoard

RELEASED = Path(__file__).parents[1] / "released"
FORMAT_1 = RELEASED / "1" / "wordchip.sav"
BIG = RELEASED / "2" / "big_save.sav"


def table(folder, values):
    store = Store(str(folder))
    for key, value in values.items():
        store.put(key, value)
    store.commit()
    store.close()
    return (folder / "wordchip.sav").read_bytes()


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.sav"


@pytest.fixture
def state(tmp_path):
    """A computer's save, of three rounds."""
    table(tmp_path / "state", {"stats/en/5/classic": "3 2 1 1 0 0 1 1", "set/tries": "7"})
    return tmp_path / "state"


def test_a_boards_three_files_become_one_and_the_board_stays_as_it_was(
    wordchip, flash, in_use, file, play_here, tmp_path
):
    write_flash(flash, less_the_save(in_use) | {"wordchip.sav": BIG.read_bytes()})
    with VirtualBoard(flash) as board:
        *_, stats = play(board.port, "/set pack en", "/new 7", "/giveup", "/stats")
        play(board.port, "/new shark", "about")
    before = files_on(flash)
    assert b"ABOUT" in before["wordchip.saves/latest/journal"]
    assert "wordchip.saves/recent" in before
    with VirtualBoard(flash) as board:
        said = wordchip("save", "export", file, "--port", board.port)
    assert files_on(flash) == before
    assert f"{read_save(BIG).rounds_played + 1:,} rounds played, from the board" in said

    assert "former" not in wordchip("save", "import", file, "--state", tmp_path)
    shown = play_here("/stats\n")
    assert "ABOUT\n=----\n" in shown
    assert stats[1].startswith("Played: ")
    assert "\n".join(stats[1:4]) in shown


def test_an_import_keeps_the_boards_save_and_the_corrections_to_its_screen(
    wordchip, flash, in_use, state, file, tmp_path
):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        wordchip("save", "export", file, "--port", board.port)
    own = read_save(file).values | {"set/touch": "0 1 2 3 4"}
    waiting = {"wordchip.sav": table(tmp_path / "own", own)}
    write_flash(flash, less_the_save(in_use) | waiting)
    table(state, {"set/touch": "1 9 8 7 6"})
    with VirtualBoard(flash) as board:
        said = wordchip("save", "import", state / "wordchip.sav", "--port", board.port)
        wordchip("save", "export", file, "--port", board.port)
        assert "Played: 3" in play(board.port, "/stats", "/restore")[1]
        assert_round_goes_on(board.port)
    assert "/restore brings it back" in said
    assert read_save(file).values["set/touch"] == "0 1 2 3 4"


def test_a_cut_import_changes_nothing(wordchip, flash, in_use):
    write_flash(flash, in_use)
    with VirtualBoard(flash) as board:
        with Cable(board.port, lambda sent: sent.count(b"upload.add(") == 2) as cable:
            wordchip("save", "import", BIG, "--port", cable.port, succeeds=False)
        assert_round_goes_on(board.port)


def test_a_board_of_the_first_release_gives_its_save_but_takes_none(
    wordchip, flash, file, micropython
):
    files = {"wordchip.sav": FORMAT_1.read_bytes(), "wordchip/app.mpy": b"M"}
    write_flash(flash, files)
    with VirtualBoard(flash) as board:
        wordchip("save", "export", file, "--port", board.port)
        assert "too old" in wordchip("save", "import", BIG, "--port", board.port, succeeds=False)
    assert files_on(flash) == files
    assert read_save(file).values == read_save(FORMAT_1).values != {}


def test_an_import_that_the_game_does_not_take_in_is_not_called_done(wordchip, flash, in_use):
    write_flash(flash, in_use | {"main.py": b"1 / 0"})
    with VirtualBoard(flash) as board:
        error = wordchip("save", "import", BIG, "--port", board.port, succeeds=False)
    assert "The game did not start. The board keeps its own save" in error


def test_the_journal_of_format_2_is_not_left_behind(wordchip, file, tmp_path):
    folder = shutil.copytree(RELEASED / "2" / "with-journal", tmp_path / "old")
    before = files_in(folder)
    wordchip("save", "export", file, "--state", folder)
    assert files_in(folder) == before
    assert read_save(file).values != read_save(folder / "wordchip.sav").values


@pytest.mark.parametrize("old", [FORMAT_1, RELEASED / "2" / "wordchip.sav", BIG])
def test_every_format_is_imported_and_restore_undoes_it(wordchip, state, file, old):
    assert "The former save is kept" in wordchip("save", "import", old, "--state", state)
    wordchip("save", "export", file, "--state", state)
    assert read_save(file).values == read_save(old).values
    with desktop.open_game(desktop.Request(), state, Clock()) as game:
        go_back(game.store)
        assert game.store.get("set/tries") == "7"


def test_no_import_loses_a_save(wordchip, state):
    first = (state / "wordchip.sav").read_bytes()
    (state / desktop.INCOMING).write_bytes(FORMAT_1.read_bytes())
    wordchip("save", "import", BIG, "--state", state)
    kept = [read_save(state / name).values for name in files_in(state)]
    (state / "first").write_bytes(first)
    assert kept.count(read_save(FORMAT_1).values) == kept.count(read_save(BIG).values) == 1
    assert read_save(state / "first").values in kept


@pytest.mark.parametrize(
    "resave",
    [lambda text: text.replace(b"\n", b"\r\n"), lambda text: b"\xef\xbb\xbf" + text, bytes.rstrip],
    ids=["CR LF", "BOM", "no last line end"],
)
def test_a_save_that_an_editor_wrote_again_is_the_same(state, file, resave):
    file.write_bytes(resave((state / "wordchip.sav").read_bytes()))
    assert read_save(file) == read_save(state / "wordchip.sav")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: b"", "not a wordchip save"),
        (lambda text: text.decode().encode("utf-16"), "not a wordchip save"),
        (lambda text: text + bytes(2_000_000), "not a wordchip save"),
        (lambda text: text[:-20], "cut off, edited or damaged"),
        (lambda text: text[:9000] + b"#" + text[9001:], "cut off, edited or damaged"),
        (lambda text: BIG.read_bytes()[:-20], "cut off, edited or damaged"),
        (lambda text: b"wordchip save 4\nnew\n", "from a newer wordchip"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_touched(wordchip, state, file, spoil, message):
    values = {f"seen/en/5/classic/{number:03}": "0 ABOUT:3" * 9 for number in range(128)}
    file.write_bytes(spoil(table(file.parent / "large", values)))
    before = files_in(state)
    assert message in wordchip("save", "import", file, "--state", state, succeeds=False)
    assert message in wordchip("save", "import", file, "--port", state / "no", succeeds=False)
    assert files_in(state) == before


def test_export_overwrites_nothing(wordchip, state, file):
    file.write_text("my notes")
    assert "not a wordchip save" in wordchip(
        "save", "export", file, "--state", state, succeeds=False
    )
    assert file.read_text() == "my notes"
    own = state / "wordchip.sav"
    assert "own files" in wordchip("save", "export", own, "--state", state, succeeds=False)

    shutil.copy(BIG, file)  # as if `export` had been typed for `import`
    assert f"is kept as {file}.1" in wordchip("save", "export", file, "--state", state)
    assert Path(f"{file}.1").read_bytes() == BIG.read_bytes()
    assert "is kept" not in wordchip("save", "export", file, "--state", state)


def test_a_damaged_save_is_exported_as_far_as_it_can_be_read(wordchip, state, file):
    own = state / "wordchip.sav"
    own.write_bytes(own.read_bytes().replace(b"tries\t7", b"tries\t8"))
    assert "Part of the save is damaged" in wordchip("save", "export", file, "--state", state)
    assert list(read_save(file).values) == ["stats/en/5/classic"]


def test_no_save_makes_no_file(wordchip, file, tmp_path):
    error = wordchip("save", "export", file, "--state", tmp_path / "typo", succeeds=False)
    assert "There is no save" in error
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("action", ["export", "import"])
def test_a_running_game_is_left_alone(wordchip, state, file, action):
    shutil.copy(BIG, file)
    before = files_in(state)
    with filelock.FileLock(state / "wordchip.lock"):
        assert "is using this save" in wordchip(
            "save", action, file, "--state", state, succeeds=False
        )
    assert (files_in(state), file.read_bytes()) == (before, BIG.read_bytes())
