"""Loads the notes when sound is first turned on. Until then, they take none of the heap."""

from wordchip.game.game import Listener
from wordchip.loader import load, on_demand
from wordchip.rules.message import Refusal

if False:
    from wordchip.app import App
    from wordchip.hardware.buzzer import Buzzer
    from wordchip.loader import Entry
    from wordchip.sound.notes import Sound

_SOUND: "Entry[type[Sound]]" = on_demand("sound.notes:Sound")


class SoundSwitch(Listener):
    def __init__(self, app: "App", buzzer: "Buzzer") -> None:
        self._app = app
        self._buzzer = buzzer
        self._sound: Sound | None = None
        game = app.game
        game.listeners.append(self)
        # Listeners hear nothing of a refusal, so each front end's guesses pass through here.
        self._guess = game.guess
        game.guess = self._guess_aloud  # type: ignore[method-assign]
        if app.handheld:
            app.handheld.controls.own_settings += ("sound",)

    def setting_changed(self, name: str = "") -> None:
        if not self._sound and self._app.game.is_on("sound"):
            self._sound = load(_SOUND)(self._app, self._buzzer)

    round_shown = setting_changed  # as at the start

    def _guess_aloud(self, guess: bytes) -> None:
        try:
            self._guess(guess)
        except Refusal:
            if self._sound:
                self._sound.refuse()
            raise
