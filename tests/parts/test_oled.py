"""The OLED: its controllers, what is sent to it, and all that it shows."""

import re
from itertools import combinations

import pytest

from every_screen import shapes_in, visit_every_screen
from wordchip.pack.container import Container
from wordchip.pack.reader import Pack
from wordchip.screen.mono.font import MonoFont
from wordchip.screen.widgets.menu import Menu
from wordchip.screen.widgets.sheet import Sheet
from wordchip_tools.messages.compiler import is_for_page
from wordchip_tools.messages.languages import shipped_languages
from wordchip_tools.messages.po_file import english, read_translation
from wordchip_tools.onboard.chip import BYTES, HardwareFault
from wordchip_tools.packing.writing.mono_font import mono_font
from wordchip_tools.resources import shipped_packs
from wordchip_tools.simulator import framebuf
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld, wire_up

LANGUAGES = shipped_languages()
# Elsewhere an OLED has more columns than a T-Display, whose text is proofread in every language.
NARROW = {r"record\.streak$": 10, r"play\.(daily|friend)$": 7, r"key\.enter$": 9}


def wordings(code):
    return read_translation(LANGUAGES[code], like=english()).wordings


@pytest.mark.parametrize(
    ("change", "batch"),
    [
        (('= "ssd1306"', '= "sh1106"'), None),
        (("sda = 21", "sda = 21\nrotation = 2\nreset = 16\npower = 17"), None),
        ((), {"panel": {"address": 0x3D}}),
    ],
    ids=["sh1106", "upside-down", "other-address"],
)
def test_each_kind_of_module_shows_the_same(playing, changed, change, batch):
    with playing("oled") as usual, playing(changed("oled", *change), batch) as rig:
        for each in (usual, rig):
            each.guess("straw")
        assert rig.picture() == usual.picture()
        assert len(rig.picture().getcolors()) == 2


@pytest.mark.parametrize(
    ("batch", "error", "message"),
    [
        ({"controller": "sh1106"}, HardwareFault, "the sh1106 has no command"),
        ({"rotation": 2}, HardwareFault, "mirrored"),
        ({"sda": 4}, OSError, "no OLED answers on SDA 21 and SCL 22"),
    ],
)
def test_a_module_that_differs_from_its_file_is_noticed(playing, batch, error, message):
    with pytest.raises(error, match=message), playing("oled", {"panel": batch}):
        pass


def test_the_model_refuses_to_light_up_without_its_charge_pump():
    with pytest.raises(HardwareFault, match="charge pump"):
        wire_up("oled")[1](BYTES, 2, b"\x80\xaf")


def test_only_what_changed_is_sent(playing):
    with playing("oled") as rig:
        before = rig.chip.spi_bytes
        rig.handheld.redraw()
        rig.press(".")
        assert rig.chip.spi_bytes == before
        rig.press("l")
        assert 0 < rig.chip.spi_bytes - before < 60
        rig.guess("straw")
        rig.press("bllb")
        by_changes = rig.picture()
        rig.handheld._display._is_known = False
        rig.handheld.redraw()
        rig.press(".")
        assert rig.picture() == by_changes


def test_a_loose_wire_costs_nothing(playing):
    with playing("oled") as rig, playing("oled") as sound:
        module = rig.chip.i2c_parts.pop(0x3C)
        for each in (rig, sound):
            each.guess("about")
        rig.chip.i2c_parts[0x3C] = module
        for each in (rig, sound):
            each.press("l")
        assert rig.picture() == sound.picture()


def test_it_dims_and_then_blanks_even_with_a_serial_player(playing):
    with playing("oled") as rig:
        rig.chip.battery_millivolts = None
        rig.type("about")
        lights = []
        for milliseconds in (29_000, 2_000, 150_000):
            rig.chip.advance(milliseconds)
            rig.wait(20)
            lights.append(rig.panel.brightness)
        assert 1 == lights[0] > lights[1] > lights[2] == 0
        rig.press("r")
        assert rig.panel.brightness == 1
        assert not rig.handheld.play.entry.letters


def test_the_marks_differ_in_shape(playing):
    with playing("oled", check="off") as rig:
        rig.type("/new aaxbx")
        rig.type("aqaqa")  # placed, elsewhere and absent
        rig.press(".")
        tiles = [rig.picture().crop((x, 0, x + 11, 12)).convert("L") for x in (0, 24, 48)]
        placed, elsewhere, absent = (sum(map(bool, tile.tobytes())) for tile in tiles)
        assert placed > 2 * elsewhere > 4 * absent > 0


def test_the_last_guess_has_all_the_others_in_sight(playing):
    with playing("oled") as rig:
        words = ["ABOUT", "BLIPS", "THERE", "FUZZY", "CRANE"]
        for word in words:
            rig.type(word)
        rig.press(".")
        assert rig.tiles().startswith("".join(words))


def test_the_font_has_every_character_that_ships(tmp_path):
    (tmp_path / "font").write_bytes(mono_font())
    container = Container(str(tmp_path / "font"))
    font = MonoFont(framebuf, container)
    texts = [
        form
        for code in LANGUAGES
        for key, wording in wordings(code).items()
        for form in wording.forms
        if not is_for_page(key)
    ]
    for path in shipped_packs().values():
        pack = Pack(str(path))
        texts += [pack.title, *pack.alphabet.faces]
        pack.close()
    missing = [bytes(font.glyph(code)._buffer) for code in (ord("?"), 0x5FF, 0x1EF9 + 1)]
    wanted = {char for char in "".join(texts) if char > "~" and not char.isspace()}
    assert len(wanted) > 100
    assert [char for char in wanted if bytes(font.glyph(ord(char))._buffer) in missing] == []
    container.close()


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_texts_of_narrow_places_fit(code):
    for pattern, most in NARROW.items():
        found = [w.forms[0] for key, w in wordings(code).items() if re.match(pattern, key)]
        assert found
        assert [text for text in found if len(text) > most] == []


class MonoProofreader:
    """Takes the display's place, and looks at every page of whatever is shown."""

    def __init__(self, handheld):
        self.faults, self.pages = set(), set()
        self._handheld = handheld
        self._seen = None
        handheld._display = self

    def send_all(self, frame):
        page = self._handheld.page
        self.pages.add(type(page).__name__)
        self._check(shapes_in(frame))
        if page is self._seen:
            return
        self._seen = page
        if isinstance(page, Sheet):
            self._check_each(page, "_page", range(page._pages))
        elif isinstance(page, Menu):
            shown = self._check_each(page, "chosen", range(0, len(page.items), 5))
            wanted = [item.label for item in page.items]
            wanted += page.context.say(page.remark).split() if page.remark else []
            self.faults |= {f"{text!r} is cut" for text in wanted if text not in shown}

    send_changes = send_all

    def _check_each(self, page, name, values):
        shown, before = "", getattr(page, name)
        for value in values:
            setattr(page, name, value)
            frame = type(self._handheld.frame)(128, 64, 0, self._handheld.controls.draw_labels)
            page.draw(frame)
            self._check(shapes_in(frame))
            shown += " ".join(shape.text for shape in shapes_in(frame)) + " "
        setattr(page, name, before)
        return shown

    def _check(self, shapes):
        # The first row of a line has only accents, and its last two only tails.
        texts = [s._replace(top=s.top + 1, bottom=s.bottom - 2) for s in shapes if s.text]
        for one, other in combinations(texts, 2):
            is_covered = self._handheld.page is self._handheld.play and self._handheld.play._message
            if one.meets(other, 2) and not is_covered:
                self.faults.add(f"{one.text!r} runs into {other.text!r}")
        self.faults |= {f"{s.text!r} runs off" for s in texts if s.right > 128 or s.bottom > 64}


def test_no_text_of_any_screen_is_clipped(board="oled-knob", code="ru"):
    with fresh_handheld(Request(language=LANGUAGES[code]), board) as rig:
        reader = MonoProofreader(rig.handheld)
        list(visit_every_screen(rig))
    assert reader.faults == set()
    assert {"MonoResult", "MonoCalendar", "MonoShare", "MonoNewDaily", "MonoNote"} < reader.pages
