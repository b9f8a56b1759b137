"""The shipped translations: complete, with right plurals, and playable on the console."""

import ast
import re

import pytest

from player import rows_in
from wordchip.console.commands import COMMANDS, UNLISTED
from wordchip.game.settings import NAMES
from wordchip.rules.message import Message
from wordchip_tools.messages.languages import DesktopLanguages, shipped_languages
from wordchip_tools.messages.po_file import english, read_translation, value_names
from wordchip_tools.resources import FIRMWARE_PACKAGE

LANGUAGES = shipped_languages()
TRANSLATED = [code for code in LANGUAGES if code != "en"]
# What the player has to type or run, letter for letter.
LITERAL = re.compile(r"`[^`]+`|(?<![\w}])/[a-z]+(?: pack| check off)?|--[a-z]+")


def say(code, key, **values):
    return DesktopLanguages().catalogue(code).say(Message(key, **values))


def fixed_parts(wording):
    text = " ".join(wording.texts())
    return value_names(text), set(LITERAL.findall(text))


def test_eight_languages_are_shipped():
    assert list(LANGUAGES) == ["de", "en", "es", "fr", "nl", "pl", "pt", "ru"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_message_has_the_values_and_commands_of_the_english(code):
    translation = read_translation(LANGUAGES[code], like=english())
    for key, wording in translation.wordings.items():
        assert fixed_parts(wording) == fixed_parts(english().wordings[key]), key
        assert len(wording.forms) in (1, len(set(translation.plurals))), key


@pytest.mark.parametrize(
    ("code", "phrases"),
    [
        ("fr", "0 essai, 1 essai, 2 essais, 21 essais"),
        ("de", "0 Versuche, 1 Versuch, 2 Versuche"),
        ("pl", "1 próba, 2 próby, 5 prób, 12 prób, 21 prób, 22 próby, 112 prób, 1004 próby"),
        ("ru", "1 ход, 2 хода, 5 ходов, 11 ходов, 21 ход, 22 хода, 111 ходов, 2031 ход"),
    ],
)
def test_plurals(code, phrases):
    for phrase in phrases.split(", "):
        assert say(code, "rule.tries", count=int(phrase.split()[0])) == phrase


def test_a_count_of_exactly_one_is_not_a_plural_form():
    places = [say("fr", "mode.must-be", count=count, letter="A") for count in (1, 2)]
    assert places == ["La 1re lettre doit être A.", "La 2e lettre doit être A."]
    assert say("ru", "mode.must-contain", count=1, letter="Я") == "В слове должна быть буква Я."
    assert say("ru", "mode.must-contain", count=2, letter="Я") == "Буква Я нужна 2 раза."


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_example_in_the_help_is_true_and_playable(player, code):
    rules = say(code, "help.rules")
    answer, guess = re.findall(r"\b[A-ZА-Я]{5}\b", rules)
    player.say(f"/set pack {code}", f"/new {answer}")
    assert player.say(guess).split()[1] == re.search(r"[-+=]{5}", rules)[0]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_game_on_the_console(player, code):
    assert player.say(f"/set language {code}") == f"language: {code}"
    player.say("/new shark")
    assert rows_in(player.send(b"about\nblips\n")) == ["ABOUT =----", "BLIPS ----="]
    assert player.say("zzzzz") == say(code, "guess.unknown", word="ZZZZZ")
    assert say(code, "end.won", count=3, word="SHARK") in player.say("shark")
    listed = re.findall(r"(?m)^/([a-z]+)", player.say("/help"))
    assert listed == [name for name, form, _ in COMMANDS if form != UNLISTED]
    assert re.findall(r"(?m)^(\w+): ", player.say("/set")) == [*NAMES, "date"]
    assert player.say("/set mode hard").startswith("mode: hard")
    assert max(map(len, player.say("/help").splitlines())) < 80


def test_the_console_stays_english_whatever_the_pack(player):
    assert "Français: 5 letters, 6 tries." in player.say("/set pack fr")


def test_the_firmware_has_no_sentence_of_its_own():
    """Those in a `raise` or an `assert`, and in tracebacks, are for programmers."""
    sentences = []
    for path in set(FIRMWARE_PACKAGE.rglob("*.py")) - {FIRMWARE_PACKAGE / "debug.py"}:
        nodes = [ast.parse(path.read_text("utf-8"))]
        while nodes:
            node = nodes.pop()
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                sentences += re.findall(r"^(?!/).*[A-Za-z]{2} [a-z]{2}.*", node.value)
            elif not (is_docstring or isinstance(node, ast.Raise | ast.Assert)):
                nodes += ast.iter_child_nodes(node)
    assert sentences == ["The game's messages are missing or damaged. Run `wordchip flash`."]
