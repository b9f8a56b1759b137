import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from player import rows_in
from wordchip_tools.cli import COMMANDS
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import SCREEN_BOARDS, fresh_handheld


def test_piped_play_is_plain_and_resumes(play_here):
    first = play_here("about\nblips", "--answer", "shark")
    assert "\x1b" not in first
    assert rows_in(play_here("there")) == ["ABOUT =----", "BLIPS ----=", "THERE -+-+-"]


def test_the_same_puzzle_again_resumes_it(play_here):
    play_here("fuzzy", "--puzzle", 5)
    again = play_here("/stats", "--puzzle", 5)
    assert len(rows_in(again)) == 1
    assert "Played: 0" in again


def test_a_second_game_on_one_save_is_refused(wordchip, tmp_path):
    command = [sys.executable, "-m", "wordchip_tools", "play", "--state", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        assert "Another" in wordchip("play", "--state", tmp_path, succeeds=False)
        first.communicate()


def test_flags_hold_for_one_run(play_here):
    flags = ("--length", 6, "--tries", 3, "--mode", "ultra", "--no-check", "--daily", "2024-02-29")
    assert "2024-02-29, English: 6 letters, 3 tries, ultra mode, any letters" in play_here(
        "", *flags
    )
    assert "5 letters, 6 tries." in play_here("", "--puzzle", 1)


def test_another_game_for_one_run(play_here):
    assert "-=---  +++++" in play_here("label", "--game", "two", "--answer", "shark label")


def test_only_a_flag_that_the_round_ignores_gets_a_word(play_here):
    play_here("fuzzy", "--puzzle", 5)
    assert "keeps its own rules" not in play_here("", "--pack", "en")
    assert "keeps its own rules" in play_here("", "--tries", 3)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_it_declines(tmp_path, no_color):
    ours, theirs = os.openpty()
    command = [
        sys.executable,
        "-m",
        "wordchip_tools",
        "play",
        "--answer",
        "shark",
        "--state",
        tmp_path,
    ]
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run(command, input=b"about\n", stdout=theirs, env=environment, check=True)
    shown = os.read(ours, 4096)
    os.close(ours), os.close(theirs)
    assert (b"\x1b[" in shown, b"ABOUT\r\n=----" in shown) == (not no_color, bool(no_color))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play --pack klingon", "no pack 'klingon'"),
        ("play --answer azert", "not in the word list"),
        ("play --length 9", "4, 5, 6"),
        ("play --tries 21", "1<=x<=20"),
        ("play --daily tomorrow", "YYYY-MM-DD"),
        ("play --puzzle 1 --daily", "do not go together"),
        ("play --window --board esp32", "no screen"),
        ("screenshot -o a.png --press rx", "does not know 'x'"),
        ("screenshot -o a.png --board cyd --press r", "no buttons"),
        ("screenshot -o a.png --touch 1,1", "no touch panel"),
        ("screenshot -o a.png --board cyd --touch 240,1", "off the screen"),
        ("screenshot -o a.png --board cyd --touch 3", "two whole numbers"),
        ("screenshot -o a.png --board cardputer --type ж", "does nothing"),
        ("screenshot -o a.png --answer azert", "not in the word list"),
        ("screenshot -o a.png --guess azert", "not in the word list"),
        ("bundle out --board arduino", "ttgo-t-display"),
        ("solve --all --answer shark", "do not go together"),
        ("solve --length 9 --all", "only of 4, 5, 6"),
    ],
)
def test_errors_are_short_and_name_the_cause(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    state = ["--state", "state"] if arguments.startswith("play") else []
    with open(os.devnull) as nothing:
        command = [sys.executable, "-m", "wordchip_tools", *arguments.split(), *state]
        run = subprocess.run(command, stdin=nothing, capture_output=True, text=True)
    assert run.returncode
    assert message in run.stderr.splitlines()[-1]
    assert "Traceback" not in run.stderr


def test_inspect(wordchip):
    described = json.loads(wordchip("inspect", "en", "--json"))
    words, answers = (
        set(wordchip("inspect", "en", flag).split()) for flag in ("--words", "--answers")
    )
    assert described["lengths"] == [5, 4, 6]
    assert len(words) == sum(described["words"].values())
    assert "GLASS" in answers
    assert answers < words
    assert not answers & {"HILLS", "KELLY", "ASKED"}


def test_a_screenshot(wordchip, tmp_path):
    common = ("screenshot", "--answer", "shark", "--guess", "about", "--scale", 2, "-o")
    wordchip(*common, tmp_path / "game.png")
    wordchip(*common, tmp_path / "asleep.png", "--press", "bLr")
    with Image.open(tmp_path / "game.png") as game, Image.open(tmp_path / "asleep.png") as asleep:
        assert game.size == (270, 480)
        assert len(game.getcolors()) > 20
        assert asleep.getbbox() is None


def test_the_windows_keys_and_clicks_are_the_buttons(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    from wordchip_tools.simulator.window import Window, pygame

    with fresh_handheld(Request(settings={"intro": "off"})) as rig:
        window = Window(rig)
        entry = rig.handheld.play.entry
        third = entry.choices[2:3]
        for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
            pygame.event.post(pygame.event.Event(kind, key=pygame.K_LEFT))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(
                pygame.event.Event(kind, pos=(pygame.display.get_window_size()[0] - 9, 9))
            )
        assert window.take_input()
        assert entry.letters == third
        window.draw()
        assert len(set(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))) > 20
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        assert not window.take_input()
    pygame.quit()


@pytest.mark.parametrize("board", SCREEN_BOARDS)
def test_typing_in_the_window_plays(monkeypatch, board):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    from wordchip_tools.simulator.window import Window, pygame

    with fresh_handheld(Request("ru", "книга", settings={"intro": "off"}), board) as rig:
        window = Window(rig)
        for event in ("кнЮ", pygame.K_BACKSPACE, "ига", pygame.K_RETURN):
            if isinstance(event, str):
                pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=event))
            else:
                pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=event))
        assert window.take_input()
        assert rig.app.game.round.won
    pygame.quit()


def test_a_click_in_the_window_is_a_touch(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    from wordchip_tools.simulator.window import Window, pygame

    with fresh_handheld(Request(settings={"intro": "off"}), "cyd") as rig:
        window = Window(rig)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.event.Event(kind, pos=(60, 50)))
        assert window.take_input()
        assert "Summary" in rig.text()
    pygame.quit()


@pytest.mark.parametrize(
    ("board", "moves"),
    [("cardputer", ["--type", "About\n"]), ("cyd", ["--type", "about", "--touch", "15,305"])],
)
def test_a_screenshot_after_keys_and_touches(wordchip, tmp_path, board, moves):
    wordchip("screenshot", "--board", board, "-o", tmp_path / "moved.png", *moves)
    wordchip("screenshot", "--board", board, "-o", tmp_path / "given.png", "--guess", "about")
    assert (tmp_path / "moved.png").read_bytes() == (tmp_path / "given.png").read_bytes()


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "wordchip_tools", "--help"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split()[-1].partition(".")[0] for line in run.stderr.splitlines()}
    assert all(command.name in run.stdout for command in COMMANDS)
    assert "click" in imported
    assert not imported & {
        "numpy",
        "PIL",
        "esptool",
        "rich",
        "serial",
        "pygame",
        "fontTools",
        "littlefs",
    }
