"""A visit to every screen, by the board's own input. The benchmark, tests and pictures take it."""

from collections.abc import Iterator

from wordchip_tools.simulator.rig import Rig


def tour(rig: Rig) -> Iterator[str]:
    """Stops to yield each screen's name. It starts from a first start with the shipped `en`."""
    for name in _visits(rig):
        rig.press(".")
        yield name


def _visits(rig: Rig) -> Iterator[str]:
    hand = rig.hand
    yield "how-to-play"
    hand.select()
    rig.choose("New game")
    yield "new-game"
    rig.choose("Word for a friend")
    rig.guess("SHARK")
    for word in ("ABOUT", "BLIPS", "THERE"):
        rig.guess(word)
    rig.spell("CHA")
    yield "game"
    for _ in "CHA":
        hand.delete()
    hand.toggle_menu()
    yield "menu"
    rig.choose("Summary")
    yield "summary"
    rig.choose("Suggest")
    yield "suggestion"
    rig.choose("Hint", "Yes")
    yield "hint"
    rig.guess("SHARK")
    yield "friend-result"
    rig.choose("Review")
    yield "review"

    rig.choose("Settings", "Mode", "Contrast")
    yield "settings"
    rig.choose("Tries")
    yield "tries"
    hand.accept()
    rig.choose("Contrast", "Back", "New game", "Puzzle number")
    yield "puzzle-number"
    hand.accept()
    rig.guess(rig.app.game.round.grid.answer.spelling)
    yield "result"
    rig.choose("Share")
    yield "share"
    rig.choose("Statistics")
    yield "statistics"

    rig.choose("Daily")
    yield "date"
    hand.accept()
    hand.accept()  # the hour
    answer = rig.app.game.round.grid.answer.spelling
    rig.choose("Hint", "Yes")
    rig.guess("ZEBRA" if answer.startswith("A") else "ABOUT")
    yield "refusal"
    hand.delete()
    rig.choose("Give up")
    yield "give-up"
    rig.choose("Yes")
    yield "loss"
    rig.choose("Calendar")
    yield "calendar"

    rig.choose("Pack")
    yield "packs"
    rig.choose("Maker")
    rig.choose("Daily")
    rig.choose("Hint", "Yes")
    yield "clue"
    hand.select()
    yield "theme"
