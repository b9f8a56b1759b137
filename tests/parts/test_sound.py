"""The buzzer."""

import pytest

STICK = "m5stickc-plus2"


def pitches(rig):
    notes = [hertz for _, hertz, _ in rig.chip.buzzer.notes]
    rig.chip.buzzer.notes.clear()
    return notes


def test_it_is_silent_until_it_is_turned_on(playing):
    with playing("cyd") as rig:
        rig.type("zzzzz")
        rig.type("about")
        rig.press(".")
        assert pitches(rig) == []
        rig.choose("Settings", "Sound")
        rig.press(".")
        assert len(pitches(rig)) == 1
        assert rig.app.game.setting("sound") == "on"


def test_marks_a_refusal_and_a_win_each_have_their_notes(playing):
    with playing(STICK, sound="on") as rig:
        rig.guess("straw")  # placed, absent, elsewhere, elsewhere, absent
        starts = [began for began, _, _ in rig.chip.buzzer.notes]
        placed, absent, elsewhere, *others = pitches(rig)
        assert placed > elsewhere > absent
        assert others == [elsewhere, absent]
        assert 440 < starts[-1] - starts[0] < 520  # as the tiles turn
        rig.type("zzzzz")
        rig.press(".")
        assert absent > max(pitches(rig))
        rig.type("shark")
        rig.press("..")
        notes = pitches(rig)
        assert notes[:5] == [placed] * 5
        assert notes[5:] == sorted(set(notes[5:])) != []
        assert not rig.chip.buzzer.hertz


def test_no_frame_waits_for_it(playing, monkeypatch):
    with playing(STICK, sound="on") as rig:
        sound, steps = rig.app.parts[-1], []
        step = sound.step

        def timed(*arguments):
            before = rig.chip.now
            step(*arguments)
            steps.append(rig.chip.now - before)

        monkeypatch.setattr(sound, "step", timed)
        rig.type("shark")
        rig.press("..")
        assert pitches(rig)
        assert set(steps) == {0}


@pytest.mark.parametrize("ending", ["abandon", "close"])
def test_it_stops_with_the_game(playing, ending):
    with playing(STICK, sound="on") as rig:
        rig.type("about")
        assert rig.chip.buzzer.hertz
        getattr(rig.app.parts[-1], ending)()
        assert not rig.chip.buzzer.hertz


def test_only_a_board_with_a_buzzer_has_it_in_its_menu(playing):
    with playing("oled") as rig:
        rig.choose("Settings")
        assert "Sound" not in [item.label for item in rig.handheld.page.items]
