"""Every screen, on every size of panel, in every language."""

import ast
import importlib
import re
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from every_screen import Proofreader, visit_every_screen
from wordchip.game.results import Results
from wordchip.messages.catalogue import Catalogue
from wordchip.rules.message import Message
from wordchip.screen.drawing.style import INK
from wordchip.screen.widgets.page import Page
from wordchip_tools.messages.languages import shipped_languages
from wordchip_tools.messages.po_file import english
from wordchip_tools.onboard.keyboard_models import KEYS
from wordchip_tools.resources import FIRMWARE_PACKAGE, shipped_packs
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import DEFAULT_BOARD, fresh_handheld

BOARDS = [DEFAULT_BOARD, "cyd", "cardputer"]  # the StickC has the first one's screen
LANGUAGES = shipped_languages()
SCREEN_FILES = sorted((FIRMWARE_PACKAGE / "screen").rglob("*.py"))
SCREEN_FILES.remove(FIRMWARE_PACKAGE / "screen/widgets/seams.py")  # for the type checker alone
_IN_TESTS_OF_PARTS = re.compile(r"screen/(mono/|controls/(knob|turning|watching))")
SCREEN_FILES = [path for path in SCREEN_FILES if not _IN_TESTS_OF_PARTS.search(path.as_posix())]


@cache
def proofread(board, language):
    """The reader of a whole visit, and the keys of the messages that the visit asked for."""
    keys, sentence, meanings = set(), Catalogue._sentence, Results.meanings

    def noting(catalogue, key, values):
        keys.add(key)
        return sentence(catalogue, key, values)

    def noting_meanings(results):
        reader.meanings += meanings(results)
        return meanings(results)

    with (
        patch.object(Results, "meanings", noting_meanings),
        patch.object(Catalogue, "_sentence", noting),
        fresh_handheld(Request(language=language), board) as rig,
    ):
        reader = Proofreader(rig.handheld)
        reader.meanings = []
        list(visit_every_screen(rig))
    return reader, keys


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("board", BOARDS)
def test_no_text_is_clipped_and_no_glyph_is_missing(board, code):
    assert proofread(board, LANGUAGES[code])[0].faults == set()


def test_the_visit_takes_in_every_page_and_every_message_of_the_screen():
    kinds, constants = set(), set()
    for path in SCREEN_FILES:
        name = ".".join(path.relative_to(FIRMWARE_PACKAGE.parent).with_suffix("").parts)
        classes = [x for x in vars(importlib.import_module(name)).values() if isinstance(x, type)]
        kinds |= {kind for kind in classes if issubclass(kind, Page) and not kind.__subclasses__()}
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        constants |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    wanted = {key for key in english().wordings if key in constants or key.startswith("value.")}
    assert len(kinds) > 10
    assert len(wanted) > 100
    for board in BOARDS:
        reader, keys = proofread(board, LANGUAGES["en"])
        kinds -= reader.pages
        wanted -= keys
    assert (kinds, wanted) == (set(), set())


@pytest.mark.parametrize("board", BOARDS)
def test_a_russian_screen_has_no_english_but_the_packs_own(board):
    def small_latin_words(text):
        return set(re.findall(r"[A-Z]?[a-z]+", text))

    theme = Path(__file__).parents[2] / "data/packs/maker/theme.csv"
    own = re.sub(r"(?m)^(#|msgid).*|{\w+}", "", LANGUAGES["ru"].read_text("utf-8"))
    with fresh_handheld(Request()) as rig:
        titles = " ".join(map(rig.app.game.shelf.title, shipped_packs()))
    reader = proofread(board, LANGUAGES["ru"])[0]
    clues = [line for line in theme.read_text("utf-8").splitlines() if "silicon" in line]
    clues += reader.meanings
    shown = small_latin_words(" ".join(reader.words))
    on_keys = " ".join(["esc enter del tab", *KEYS]) if board == "cardputer" else ""
    assert (
        shown - small_latin_words(" ".join([own, titles, on_keys, *shipped_packs(), *clues]))
        == set()
    )


def test_the_proofreader_finds_each_kind_of_fault(tmp_path):
    slips = {
        "menu.statistics": "Statistics of all the games",
        "calendar.weekdays": "Mon Tue Wed Thu Fri Sat Sun",
        "how.absent": "nowhere in the word",
        "result.won": "Congratulationsonthat",
        "new.set-word": "Choose a new word",
    }
    path = tmp_path / "xx.po"
    path.write_text("".join(f'msgid "{key}"\nmsgstr "{text}"\n' for key, text in slips.items()))
    assert proofread(DEFAULT_BOARD, path)[0].faults >= {
        "MainMenu cuts 'games'",
        "StatisticsPage cuts 'games'",
        "ResultPage cuts 'Congratulationsonthat'",
        "'Mon' runs into 'Tue'",
        "'nowhere in the word' runs off the screen",
        "'Choose a new word' crosses an edge",
    }
    with fresh_handheld(Request(settings={"intro": "off"})) as rig:
        reader = Proofreader(rig.handheld)
        rig.handheld.notice(Message("guess.unknown", word="Ȁ"))
        rig.wait(1)
    assert reader.faults == {"no glyph for 'Ȁ'"}


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_help_and_the_usual_remarks_need_no_second_page(code):
    remarks = [Message("memory.short"), Message("guess.unknown", word="ABCDEF")]
    remarks += [Message("solver.pick", count=count) for count in (1, 2, 1234, 2345)]
    remarks += [Message("mode.must-be", count=count, letter="A") for count in (1, 2)]
    with fresh_handheld(Request(language=LANGUAGES[code])) as rig:
        assert "1/2" not in rig.text()
        say = rig.app.languages.catalogue(code).say
        texts = [say(remark) for remark in remarks]
        assert [text for text in texts if not rig.handheld.play.show_message(text, INK)] == []


def test_the_screen_follows_the_pack_until_a_language_is_chosen():
    with fresh_handheld(Request("fr", settings={"intro": "off"})) as rig:
        assert "Suiv. Choix" in rig.text()
        rig.choose("Pack", "Русский")
        assert "Далее Выбор" in rig.text()
        rig.choose("Settings", "Language")
        assert "Sprache de" in rig.text()
        rig.type("/set pack fr")
        assert "Sprache de" in rig.text()
