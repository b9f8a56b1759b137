"""The ways to start a round."""

from wordchip.limits import MAX_PUZZLE
from wordchip.rules.answer import BLANK, Answer
from wordchip.rules.round import FRIEND, Round
from wordchip.screen import routes
from wordchip.screen.widgets.menu import Item, Menu
from wordchip.screen.widgets.page import Context, Next, Page, go_to

if False:
    from collections.abc import Callable

    from wordchip.screen.widgets.page import Action


class NewGameMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "menu.new-game")

    def make_items(self) -> list[Item]:
        game, say = self.context.game, self.context.say
        free = say("new.resume" if game.has_waiting_round() else "new.random")
        items = [
            Item(free, lambda: self._start(game.new_round, chosen=False)),
            Item(say("new.numbered"), self._ask_number),
            Item(say("new.dated"), self._ask_day),
        ]
        if not game.pack.is_themed:
            items.append(Item(say("new.for-friend"), self._ask_word))
        return items

    def _start(self, start: "Action", chosen: bool = True) -> Next | None:
        drops_round = self.context.game.new_round_drops_one(chosen)
        return go_to(routes.CONFIRM, "ask.lose-round", start) if drops_round else start()

    def _ask_number(self) -> Next:
        game = self.context.game

        def start(digits: list[int]) -> Next | None:
            number = int("".join(map(str, digits)))
            return self._start(lambda: game.new_round(number))

        following = game.round.number % MAX_PUZZLE + 1
        fields = [("picker.number", int(digit), 0, 9) for digit in f"{following:06}"]
        return go_to(routes.PICKER, "new.numbered", fields, start)

    def _ask_day(self) -> Next | None:
        ask = go_to(routes.ASK_DATE, "new.dated", self.context.game.daily)
        return go_to(routes.WITH_DATE, lambda: ask)

    def _ask_word(self) -> Next:
        """The word is spelled as a guess is, at a round that is only there to be looked at."""
        game = self.context.game
        size = game.round.size
        blank = Round(FRIEND, "", size, 0, Answer(bytes(size), "", BLANK * size))
        blank.tries, blank.check = 1, game.is_on("check")

        def start(word: bytes) -> Next | None:
            text = game.pack.alphabet.exact_text(word)
            return self._start(lambda: game.new_round_for_friend(text))

        return go_to(routes.SPELL_WORD, blank, start)


def spell_word(context: Context, blank: Round, done: "Callable[[bytes], Next | None]") -> Page:
    page: Page = context.controls.play_page(context, blank, done, "new.set-word")
    return page
