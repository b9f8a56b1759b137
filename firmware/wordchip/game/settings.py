"""The player's settings, as the words that `/set` takes."""

from wordchip.games.table import GAME_NAMES
from wordchip.limits import MAX_LENGTH, MAX_TRIES, MIN_LENGTH
from wordchip.rules.clues import MODES
from wordchip.rules.dates import whole_number

if False:
    from wordchip.saving.store import Store

AUTO = "auto"  # as the pack says
RANGES = {"length": (MIN_LENGTH, MAX_LENGTH), "tries": (1, MAX_TRIES)}
CHOICES = {  # the first is the default, except that `check` starts as AUTO
    "mode": MODES,
    "game": GAME_NAMES,
    "check": ("on", "off"),
    "color": ("off", "on"),
    "contrast": ("off", "on"),
    "order": ("likely", "abc"),
    "intro": ("on", "off"),
    "careful": ("on", "off"),
    "sound": ("off", "on"),
}
RULES = ("pack", "length", "tries", "mode", "check", "game")
NAMES = RULES + ("color", "contrast", "order", "intro", "language", "careful", "sound")


def is_valid(name: str, value: str) -> bool:
    if name in RANGES:
        low, high = RANGES[name]
        return value == AUTO or low <= (whole_number(value) or 0) <= high
    if name == "check" and value == AUTO:
        return True
    return value in CHOICES[name] if name in CHOICES else bool(value)


class Settings:
    """`for_this_run` wins over what is saved, which wins over `defaults`."""

    def __init__(
        self, store: "Store", defaults: dict[str, str], for_this_run: dict[str, str]
    ) -> None:
        self.defaults = defaults
        self.for_this_run = for_this_run
        self._store = store
        self._known: dict[str, str] = {}  # they are asked for at every key and every frame

    def read(self) -> None:
        """All at once and in order, which takes the save one search."""
        self.forget()
        for name in sorted(NAMES):
            self.get(name)

    def forget(self) -> None:
        self._known.clear()

    def get(self, name: str) -> str:
        if name not in self._known:
            self._known[name] = self._look_up(name)
        return self._known[name]

    def put(self, name: str, value: str) -> None:
        self.for_this_run.pop(name, None)
        self._store.put("set/" + name, value)
        self._known[name] = value

    def _look_up(self, name: str) -> str:
        saved = self._store.get("set/" + name)
        for value in (self.for_this_run.get(name), saved, self.defaults.get(name)):
            if value and is_valid(name, value):
                return value
        return CHOICES[name][0] if name in CHOICES and name != "check" else AUTO
