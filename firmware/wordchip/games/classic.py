"""One word, chosen before the first guess. Other games say how they differ from this one."""

from wordchip.loader import on_demand

if False:
    from collections.abc import Callable, Generator

    from wordchip.loader import Entry
    from wordchip.pack.reader import Pack
    from wordchip.rules.answer import Answer
    from wordchip.rules.round import Round
    from wordchip.solver.suggest import Advice

    Solver = Entry[Callable[[Pack, Round], Generator[int, None, Advice]]]


class Classic:
    words = 1
    takes_modes = True  # hard and ultra
    takes_friends_words = True
    solver: "Solver" = on_demand("solver.suggest:suggest")

    def suits(self, pack: "Pack", length: int) -> bool:
        return True

    def tries(self, pack: "Pack") -> int:
        return pack.tries

    def deal(self, pack: "Pack", length: int, number: int) -> "list[Answer]":
        return [pack.puzzle(length, number)]
