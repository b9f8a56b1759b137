"""The Cardputer, with each of its two keyboards."""

import pytest

from wordchip.hardware.keyboard import MatrixKeyboard, ScannedKeyboard
from wordchip_tools.onboard.moves import key_move
from wordchip_tools.resources import shipped_packs
from wordchip_tools.simulator.desktop import Request
from wordchip_tools.simulator.handheld import fresh_handheld

pytestmark = pytest.mark.parametrize("adv", [False, True], ids=["original", "adv"])


def cardputer(adv, **request):
    request = Request(settings={"intro": "off"}, **(request or {"answer": "shark"}))
    return fresh_handheld(request, "cardputer", {"keyboard": {"adv": adv}})


@pytest.fixture
def rig(adv):
    with cardputer(adv) as rig:
        yield rig


def strike(rig, keys):
    rig.press("".join(map(key_move, keys)))


def typed(rig):
    return rig.app.game.pack.alphabet.decode(rig.handheld.play.entry.letters)


def test_the_two_are_told_apart(rig, adv):
    assert type(rig.handheld.device.input) is (ScannedKeyboard if adv else MatrixKeyboard)


def test_backspace_enter_and_the_question_mark(rig):
    strike(rig, "abx\bo\n")
    assert "5 letters" in rig.text()
    strike(rig, "ut\n/")
    assert len(rig.app.game.round.grid.rows) == 1
    assert "Elsewhere" in rig.text()


def test_the_arrows_move_in_a_menu(rig):
    strike(rig, "`.....;/")
    assert "Random word" in rig.text()
    strike(rig, ",")
    assert "Summary" in rig.text()


def test_a_number_is_typed(rig):
    rig.choose("New game", "Puzzle number")
    strike(rig, "42\n")
    assert rig.app.game.round.number == 42


def test_every_letter_of_every_pack_can_be_entered(rig):
    for pack in shipped_packs():
        rig.type(f"/set pack {pack}")
        rig.type("/new 1")
        assert rig.app.game.pack.name == pack
        for letter in range(len(rig.app.game.pack.alphabet)):
            rig.hand.add_letter(letter)
            assert rig.handheld.play.entry.letters == bytes([letter])
            rig.hand.delete()


def test_russian_letters_are_where_russian_keyboards_have_them(adv):
    with cardputer(adv, pack="ru") as rig:
        strike(rig, "ckjdj")
        assert typed(rig) == "СЛОВО"


def test_no_key_is_lost_while_the_game_draws_or_a_flash_erase_stalls_it(rig):
    for at, key in enumerate("about\nshaak"):
        rig.chip.keyboard.strike(key, delay_ms=1 + 90 * at)
    for _ in range(12):  # and the game takes no step
        rig.chip.advance(45, stalled=True)
        rig.chip.advance(45)
    rig.wait(50)
    assert len(rig.app.game.round.grid.rows) == 1
    assert typed(rig) == "SHAAK"


def test_a_held_key_types_once(rig):
    rig.wait(rig.chip.keyboard.strike("a", down_ms=3000))
    assert typed(rig) == "A"
