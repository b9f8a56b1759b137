"""The ways to start a round."""

from wordchip.limits import MAX_PUZZLE
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.round import FRIEND, Round
from wordchip.screen.play import PlayPage
from wordchip.screen.widgets import Menu, Picker, start_round

if False:
    from wordchip.screen.widgets import Item


class NewGameMenu(Menu):
    def items(self) -> "list[Item]":
        game = self.handheld.game
        free = "Resume free game" if game.dealer.waiting(game.round) else "Random word"
        items: list[Item] = [
            (free, "", lambda: start_round(self.handheld, game.new_round)),
            ("Puzzle number", "", self._ask_number),
            ("Daily of a date", "", self._ask_day),
        ]
        return items if game.pack.is_themed else items + [("Word for a friend", "", self._ask_word)]

    def _ask_number(self) -> None:
        handheld = self.handheld

        def start(digits: list[int]) -> None:
            number = int("".join(map(str, digits)))
            start_round(handheld, lambda: handheld.game.new_round(number), replaces_free=True)

        following = handheld.game.round.number % MAX_PUZZLE + 1
        fields = [("Number", int(digit), 0, 9) for digit in f"{following:06}"]
        handheld.open_page(Picker(handheld, "Puzzle number", fields, start))

    def _ask_day(self) -> None:
        from wordchip.screen.date_pages import ask_date, with_date

        handheld = self.handheld
        with_date(handheld, lambda: ask_date(handheld, "Daily of a date", handheld.game.daily))

    def _ask_word(self) -> None:
        """The word is spelled as a guess is, at a round that is only there to be looked at."""
        handheld = self.handheld
        game = handheld.game
        length = len(game.round.answer.letters)
        blank = Round(FRIEND, "", length, 0, Answer(bytes(length), "", BLANK * length))
        blank.tries, blank.check = 1, game.settings.is_on("check")

        def start(word: bytes) -> None:
            text = game.pack.alphabet.decode(word)
            start_round(handheld, lambda: game.new_round_for_friend(text), replaces_free=True)

        page = PlayPage(handheld, blank, start)
        page.title = "Set the word"
        handheld.open_page(page)
