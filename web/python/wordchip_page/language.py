"""The language of the page's messages. Each one's file is fetched only when it is wanted."""

from wordchip.game.game import Game
from wordchip.messages.catalogue import ENGLISH, FOLDER, Catalogue, Languages


class PageLanguage:
    def __init__(self, folder: str, codes: list[str] | None, usual: str) -> None:
        """`codes` are the site's. `usual` is the browser's, for a pack that has no messages."""
        self._languages = Languages(f"{folder}/{FOLDER}")
        self._usual = usual
        self.codes = codes or self._languages.codes()
        self.wanted = self.spoken = ENGLISH

    @property
    def catalogue(self) -> Catalogue:
        return self._languages.catalogue(self.spoken)

    def follow(self, game: Game) -> None:
        """The language stays as it was until the wanted one's file is there."""
        choices = (game.setting("language"), game.pack.language)
        self.wanted = ([code for code in choices if code in self.codes] + [self._usual])[0]
        if self.wanted != self.spoken and self.wanted in self._languages.codes():
            self.spoken = self.wanted
