"""How the game says no."""


class Refusal(Exception):
    """A request that changed nothing. The message tells the player why."""
