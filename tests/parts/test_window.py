"""The knob, the third button and the buzzer in `play --window`."""

import pytest


@pytest.fixture
def window_on(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    from wordchip_tools.simulator.window import Window, pygame

    def open_window(rig, *events):
        window = Window(rig)
        for kind, values in events:
            pygame.event.post(pygame.event.Event(getattr(pygame, kind), **values))
        assert window.take_input()
        window.draw()
        return window

    open_window.pygame = pygame
    yield open_window
    pygame.quit()


def test_the_wheel_turns_the_knob_and_a_click_presses_it(playing, window_on):
    with playing("oled-knob") as rig:
        entry = rig.handheld.play.entry
        third = entry.choices[2:3]
        click = [(kind, {"button": 1}) for kind in ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP")]
        window_on(rig, ("MOUSEWHEEL", {"y": -2}), *click)
        assert entry.letters == third


def test_up_is_the_third_button(playing, changed, window_on):
    with playing(changed("oled", "[buttons]", "[buttons]\nback = 27")) as rig:
        rig.spell("s")
        window_on(rig, *[(kind, {"key": window_on.pygame.K_UP}) for kind in ("KEYDOWN", "KEYUP")])
        assert not rig.handheld.play.entry.letters


def test_a_note_is_played_on_the_computer(playing, window_on):
    with playing("m5stickc-plus2", sound="on") as rig:
        rig.type("about")
        assert window_on(rig).speaker.hertz == rig.chip.buzzer.hertz > 0
        assert window_on.pygame.mixer.get_busy()
