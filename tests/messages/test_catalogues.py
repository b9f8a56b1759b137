import ast
import io
import random
import re
import unicodedata

import pytest

from wordchip.console.commands import COMMANDS, UNLISTED, WITH_ARGUMENT
from wordchip.game.settings import CHOICES
from wordchip.messages.catalogue import Catalogue
from wordchip.pack.container import Container, PackError
from wordchip.rules.message import Message
from wordchip_tools.messages.languages import DesktopLanguages, catalogue_of, find_language
from wordchip_tools.messages.po_file import english
from wordchip_tools.resources import FIRMWARE_PACKAGE

HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
POLISH_RULE = (
    '"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : '
    'n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n"\n'
)
OWN = f"""{HEADER}{POLISH_RULE}
msgid "rule.tries"
msgid_plural "rule.tries"
msgstr[0] "{{count}} próba"
msgstr[1] "{{count}} próby"
msgstr[2] "{{count}} prób"

msgid "key.next"
msgstr "Dalej"

#, fuzzy
msgid "key.pick"
msgstr "unsure"
"""


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "xx.po"
    path.write_text(OWN, "utf-8")
    return path


def test_every_key_in_the_firmware_is_in_english():
    areas = "|".join({key.partition(".")[0] for key in english().wordings})
    constants = {
        node.value
        for path in FIRMWARE_PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    keys = {text for text in constants if re.fullmatch(rf"({areas})\.[a-z-]+", text)}
    keys |= {f"help.{name}" for name, form, _ in COMMANDS if form != UNLISTED}
    keys |= {f"usage.{name}" for name, form, _ in COMMANDS if form == WITH_ARGUMENT}
    keys |= {f"value.{value}" for values in CHOICES.values() for value in values}
    assert len(keys) > 200
    assert keys - english().wordings.keys() == set()


@pytest.mark.parametrize(
    ("count", "word"),
    {0: "prób", 1: "próba", 2: "próby", 12: "prób", 22: "próby", 201: "prób", 922: "próby"}.items(),
)
def test_plurals_follow_the_languages_rule(own, count, word):
    catalogue = DesktopLanguages(own=own).catalogue("xx")
    assert catalogue.say(Message("rule.tries", count=count)) == f"{count} {word}"


def test_what_a_language_lacks_is_in_english_with_english_plurals(own):
    say = DesktopLanguages(own=own).catalogue("xx").say
    assert (say("key.next"), say("key.pick")) == ("Dalej", "Pick")
    letters = [say(Message("rule.letters", count=count)) for count in (1, 2, 5)]
    assert letters == ["1 letter", "2 letters", "5 letters"]
    assert say(Message("mode.must-be", count=2, letter="H")) == "2nd letter must be H."


def test_a_players_braces_stay_text(player):
    assert "There is no command /{name}{0}{." in player.say("/{name}{0}{")


def test_a_flipped_catalogue_never_says_anything_wrong(own):
    good = catalogue_of(own, False)
    fallback = DesktopLanguages().catalogue("en")
    chance = random.Random(1)
    heard = set()
    for _ in range(150):
        bad = bytearray(good)
        for _ in range(100):
            bad[chance.randrange(80, len(bad))] ^= 1 << chance.randrange(8)
        try:
            heard.add(Catalogue(Container("xx", io.BytesIO(bad)), fallback).say("key.next"))
        except PackError:
            heard.add("refused")
    assert heard - {"refused"} == {"Dalej", "Next"}


def test_a_makers_file_goes_into_a_bundle_and_onto_a_screenshot(wordchip, own, tmp_path):
    wordchip("bundle", tmp_path / "out", "--language", own)
    assert '"language": "xx"' in (tmp_path / "out/wordchip.json").read_text()
    assert (tmp_path / "out/wordchip/languages/xx.wmc").exists()
    for name, options in (("own", ["--language", own]), ("english", [])):
        wordchip("screenshot", "-o", tmp_path / f"{name}.png", *options)
    assert (tmp_path / "own.png").read_bytes() != (tmp_path / "english.png").read_bytes()


def test_a_makers_file_speaks_on_the_console(play_here, own):
    assert "5 letters, 6 prób." in play_here("", "--language", own)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('msgid "key.nxt"\nmsgstr "a"', "line 5: the game has no message key.nxt"),
        ('msgid "guess.unknown"\nmsgstr "{wort}"', "no value {wort}. It has: {word}"),
        ('msgid "guess.unknown"\nmsgstr "{word.upper}"', "braces must hold just a name"),
        ('msgid "guess.unknown"\nmsgstr "{word"', "braces must hold just a name"),
        ('msgid "key.ok"\nmsgstr "\x1b[2J"', "control character"),
        ("this is prose", "line 5: this is not .po syntax"),
        ('msgid "key.ok"\nmsgstr "Bene', "line 6: this is not .po syntax"),
        ('msgid "key.ok"\nmsgstr Bene', "straight quotes"),
        ('msgid "key.ok"\nmsgstr "Bene" # or Sì', "ends its line"),
        ('msgid "key.ok"\nmsgstr "a"\nmsgid "key.ok"\nmsgstr "b"', 'line 7: msgid "key.ok" comes'),
        ('msgid "key.ok"\nmsgid_plural ""\nmsgstr[2] "a"', "more forms than Plural-Forms"),
        ('msgid "mode.must-be=1"\nmsgstr "a"', "mode.must-be is worded for one count"),
        ("", "no translated message"),
    ],
)
def test_a_slip_in_a_po_file_is_named(wordchip, tmp_path, entry, cause):
    (tmp_path / "xx.po").write_text(f"{HEADER}\n{entry}\n", "utf-8")
    error = wordchip("bundle", tmp_path / "out", "--language", tmp_path / "xx.po", succeeds=False)
    assert cause in error
    assert not (tmp_path / "out").exists()


def test_a_character_that_the_screen_cannot_draw_is_named(wordchip, tmp_path):
    own = tmp_path / "ja.po"
    own.write_text(f'{HEADER}\nmsgid "key.next"\nmsgstr "次"\n', "utf-8")
    wordchip("bundle", tmp_path / "serial", "--board", "esp32", "--language", own)
    error = wordchip("screenshot", "-o", tmp_path / "a.png", "--language", own, succeeds=False)
    assert "cannot draw 次" in error


def test_a_file_as_windows_or_a_mac_saves_it_says_the_same(own, tmp_path):
    saved = tmp_path / "yy.PO"
    saved.write_text(unicodedata.normalize("NFD", OWN), "utf-8-sig", newline="\r\n")
    assert catalogue_of(find_language(str(saved)), True) == catalogue_of(own, True)


def test_an_unknown_language_is_refused_with_the_choices(wordchip, player, tmp_path):
    assert "one of: " in wordchip("bundle", tmp_path, "--language", "xx", succeeds=False)
    assert player.say("/set language xx").startswith("language must be auto, ")
