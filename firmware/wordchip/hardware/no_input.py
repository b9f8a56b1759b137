"""What a screen has for an input if it only shows the game that is played over serial."""


class NoInput:
    wait_ms = 30  # for the tiles to turn smoothly

    def __init__(self, machine: object, wiring: object, clock: object) -> None:
        pass

    def take(self) -> "tuple[()]":
        return ()

    def waking_pin(self) -> object:
        return None

    def close(self) -> None:
        pass
