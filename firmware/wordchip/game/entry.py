"""The guess that is being put together, from typed text or from single letters."""

if False:
    from wordchip.pack.reader import Pack
    from wordchip.rules.round import Round


class Entry:
    offered: int | None = None  # the letter under the cursor, where letters are picked

    def __init__(self, pack: "Pack", round_: "Round") -> None:
        self.pack = pack
        self.round = round_
        self.letters = b""  # typing can make them more than a guess has
        self._settled = b""
        self._text = ""  # typed since then; its next character may join a tile, as in LL

    @property
    def is_full(self) -> bool:
        return len(self.letters) >= self.round.size

    def put(self, letters: bytes) -> None:
        """In place of all that was there."""
        self.letters = self._settled = letters[: self.round.size]
        self._text = ""

    def add(self, letter: int) -> None:
        self.put(self.letters + bytes([letter]))

    def delete(self) -> None:
        self.put(self.letters[: self.round.size][:-1])

    def type(self, text: str) -> None:
        """Characters that are no letters of the pack are passed over."""
        self._text += text
        typed = self._settled + self.pack.alphabet.encode(self._text)
        self.letters = self.pack.fitted(typed, self.round.shape)
