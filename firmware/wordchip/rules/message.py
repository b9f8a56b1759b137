"""What the game has to say, as a key and values. A catalogue makes the sentence."""


class Message:
    """`Message("guess.length", count=5)`. The value `count` also chooses the plural form.

    A value may be another Message, as long as that one's values are plain.
    """

    def __init__(self, key: str, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        """For where there is no catalogue."""
        return " ".join(
            [str(self.key)] + [f"{name}={value}" for name, value in self.values.items()]
        )


class Refusal(Exception):
    """A request that changed nothing. Its `message` tells the player why."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)
