"""The save's three levels: the journal, the recent table and the main one."""

import random
import shutil
from pathlib import Path

import pytest

from player import OnEvent, Player, rows_in
from wordchip.saving.journal import JOURNAL_SIZE
from wordchip.saving.store import Store
from wordchip_tools.bench.large_save import large_save


@pytest.fixture
def player(tmp_path):
    (tmp_path / "saves").mkdir()
    with Player(tmp_path / "saves", on_flash=True) as player:
        yield player


def files_of(player):
    return {path: path.read_bytes() for path in player.save.parent.rglob("*") if path.is_file()}


def put_back(player, files):
    player.game.close()
    shutil.rmtree(player.save.parent)
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


@pytest.mark.parametrize("on_flash", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_store_holds_what_a_dict_would(tmp_path, on_flash, seed):
    chance, model, store = random.Random(seed), {}, Store(str(tmp_path), on_flash)
    keys = [f"{kind}{number}" for kind in ("a", "a/", "ż ") for number in range(50)]
    most_tables = 0
    for _ in range(400):
        for key in chance.sample(keys, chance.randrange(4)):
            model[key] = chance.choice(["", "1", "a\tb", "ü" * chance.randrange(150)])
            store.put(key, model[key])
        store.commit()
        for _ in range(chance.choice([0, 1, 5, 100])):
            store.tidy(20)
        if chance.random() < 0.1:
            store.close()
            store = Store(str(tmp_path), on_flash)
        assert all(store.get(key) == model.get(key, "") for key in chance.sample(keys, 8))
        most_tables = max(most_tables, len(store.tables))
    assert (most_tables, store.notices) == (1 + on_flash, [])
    store.close()


@pytest.mark.parametrize(
    "set_up", ["/set pack en", "/set pack ru", "/set game four", "/set game dodge", "/set tries 20"]
)
def test_only_the_journal_is_written_before_any_marks(player, set_up):
    def note(event, *_):
        if event == "row_played":
            changed.update(path for path, data in files_of(player).items() if before[path] != data)

    player.say(set_up)
    changed, answers = set(), list(player.game.pack.answers(5))
    player.game.listeners.insert(0, OnEvent(note))
    for word in random.Random(1).sample(answers, 45):
        before = files_of(player)
        assert rows_in(player.say(player.game.pack.alphabet.decode(word)))
        assert len(player.journal.read_bytes()) <= JOURNAL_SIZE
    assert changed == {player.journal}


def test_a_start_writes_nothing(player):
    for line in ("/new", "about"):
        player.say(line)
        before = files_of(player)
        player.restart()
        assert files_of(player) == before


def test_moves_that_outgrow_the_journal_go_into_a_table(player):
    player.say("/set check off", "/set tries 20", "/new abcdefghijkl")
    for count, letter in enumerate("mnopqrstuvwxyz", 1):
        player.say(letter * 12)
        assert len(rows_in(player.restart())) == count


def test_a_result_whose_count_was_not_written_is_counted_at_the_next_start(player):
    def note(event, *_):
        if event == "row_played":
            at_marks.update(files_of(player))

    at_marks = {}
    player.say("/daily 2030-01-10")
    player.game.listeners.append(OnEvent(note))
    player.win()
    put_back(player, at_marks)
    for _ in range(2):
        player.restart()
        assert "Played: 1\nWon: 1 (100%)\nStreak: 1 (best 1)\nDaily streak: 1" in player.say(
            "/stats"
        )


def test_a_damaged_journal_costs_only_the_latest_changes(player):
    player.say("/set contrast on", "/giveup", "/new shark", "about")
    files = files_of(player)
    good, chance = files[player.journal], random.Random(1)
    for at in range(1, len(good), 3):
        flipped = good[:at] + bytes([good[at] ^ 1 << chance.randrange(8)]) + good[at + 1 :]
        for bad in (good[:at], flipped):
            put_back(player, files | {player.journal: bad})
            assert "The latest changes are lost" in player.restart()
            assert player.game.results.stats().played == 1
            assert player.game.is_on("contrast")
            assert player.save.with_name("journal.1").read_bytes() == bad


@pytest.mark.parametrize("seed", range(4))
def test_damage_anywhere_in_a_large_save_is_told_and_costs_one_line(player, seed):
    good = large_save()
    at = random.Random(seed).randrange(len(good))
    bad = good[:at] + bytes([good[at] ^ 4]) + good[at + 1 :]
    put_back(player, {player.save: bad})
    assert "is damaged. It is kept as" in player.restart() + player.send(b"", 2000)
    assert player.save.with_suffix(".sav.1").read_bytes() == bad
    kept = set(player.save.read_bytes().splitlines())
    assert len([line for line in good.splitlines()[:-1] if line not in kept]) <= 2


@pytest.mark.parametrize("recent_lines", [3, 100])
@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(bytes(5000))])
def test_once_the_main_table_is_lost_nothing_more_is(tmp_path, lose, recent_lines):
    def write(values):
        store = Store(str(tmp_path), on_flash=True)
        for key, value in values.items():
            store.put(key, value)
        store.commit()
        store.close()

    recent = {f"recent/{number}": "old" * 20 for number in range(recent_lines)}
    write({f"main/{number}": "x" * 40 for number in range(100)})
    write(recent)
    assert (tmp_path / "recent").exists()
    lose(tmp_path / "wordchip.sav")
    write(newer := {"recent/0": "new" * 50})
    store = Store(str(tmp_path), on_flash=True)
    assert {key: store.get(key) for key in recent} == recent | newer
    store.close()


def test_a_folder_from_a_board_plays_on_a_computer(player):
    put_back(player, {player.save: large_save()})
    player.restart()
    player.say("/giveup", "/new shark", "about")
    assert player.save.with_name("recent").exists()
    stats = player.say("/stats")
    player.on_flash = False
    assert rows_in(player.restart()) == ["ABOUT =----"]
    player.say("there")
    put_back(player, {player.save: player.save.read_bytes()})
    assert len(rows_in(player.restart())) == 2
    assert player.say("/stats") == stats


def test_a_save_that_turns_up_is_told_of_and_the_player_can_have_either(player):
    assert "no former save" in player.say("/restore")
    player.say("/set language fr", "/giveup", "/new shark", "about")
    player.incoming.write_bytes(large_save())
    assert "/restore brings it back" in player.restart()
    assert player.game.results.stats().played > 3000
    for _ in range(2):
        assert rows_in(player.say("/restore")) == ["ABOUT =----"]
        assert "Statistiques" in player.say("/stats")
        player.say("/restore")
        player.restart()
        assert player.game.results.stats().played > 3000
