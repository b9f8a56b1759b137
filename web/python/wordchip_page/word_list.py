"""A pack that is played in order, such as a class's words for the week."""

from wordchip.game.game import Game
from wordchip.game.series import Series
from wordchip.record.days import LOST
from wordchip.record.kept import KeptRound
from wordchip.record.round_line import RoundLine, tries_of
from wordchip.record.seen import Seen
from wordchip.record.writing import ROUND_KEY
from wordchip.rules.round import CLASSIC, FRIEND, NUMBERED, RANDOM

LONG_LIST = 100  # words; so many are a game's stock of answers, more than a lesson


def list_of(game: Game) -> "WordList | None":
    """The list that the game's rules choose, if they choose one."""
    series = Series(game)
    return WordList(game, series) if series.pack.in_order and series.game == CLASSIC else None


def list_in_play(game: Game) -> "WordList | None":
    """The list that the round is a word of."""
    return None if game.round.dated or game.round.kind == FRIEND else list_of(game)


class WordList:
    """Its words are numbered from 1. A word's result is that of its first round."""

    def __init__(self, game: Game, series: Series) -> None:
        self.count = len(series.pack.answers(series.length))
        self._game = game
        self._series = series
        self._seen = Seen(game.store, series.key)

    def start_again_if_replaced(self) -> None:
        """A list that has lost most of the finished words is a new one, and not a correction.

        Words that come back in it, as last week's hardest may, are then asked again.
        """
        still_listed = 0
        for number in range(1, self.count + 1):
            still_listed += bool(self._result(number))
            if 2 * still_listed >= self._seen.count:
                return
        self._seen.start_again()

    def open(self, number: int | None) -> None:
        """That word as it was left. Without one, or if its round is gone, the next to play."""
        game = self._game
        if number and number <= self.count:
            was_in_play = game.store.get(ROUND_KEY)
            self._go_to(number)
            is_gone = game.round.is_repeat and not game.round.begun
            if not is_gone or game.store.get(ROUND_KEY) == was_in_play:
                return
        self._go_to(self._first_unfinished() or self.count)

    def go_on(self) -> None:
        if number := self.following():
            self._go_to(number, shows_result=False)

    def following(self) -> int | None:
        """After practice, the next missed word. Otherwise the first that is unfinished."""
        round_ = self._game.round
        for number in range(round_.number + 1, self.count + 1) if round_.is_repeat else ():
            if self._result(number) == LOST:
                return number
        return self._first_unfinished()

    def is_done(self) -> bool:
        return self._first_unfinished() is None

    def words(self) -> list[dict[str, object]]:
        """One that is unfinished is not given away."""
        words: list[dict[str, object]] = []
        for number in range(1, self.count + 1):
            result = self._result(number)
            answer = self._series.pack.puzzle(self._series.length, number)
            state = "lost" if result == LOST else "won" if result else "open"
            word, tries = (answer.spelling, tries_of(result)) if result else ("", 0)
            words.append({"word": word, "state": state, "tries": tries})
        return words

    def _go_to(self, number: int, shows_result: bool = True) -> None:
        dealer, result = self._game.dealer, self._result(number)
        moved = None if result else self._begun_under_another_number(number)
        round_ = dealer.rounds.restore(moved)
        if moved and round_:
            dealer.rounds.forget(moved.name)
            round_.number = number
            dealer.rounds.start(round_)
        else:
            dealer.new_round(number, shows_result=shows_result and bool(result))

    def _begun_under_another_number(self, number: int) -> RoundLine | None:
        """A correction to the list may have moved the word since."""
        rounds, word = self._game.dealer.rounds, self._word(number)
        waiting = rounds.waiting.entries(self._series.key + "/")
        saved = [rounds.find(rounds.waiting, KeptRound(entry).name + "/") for entry in waiting]
        begun = [
            each
            for each in [rounds.in_play()] + saved
            if each and each.is_under_way and each.kind in (NUMBERED, RANDOM)
            if each.series == self._series.key and each.words == word
        ]
        return begun[0] if begun and all(each.number != number for each in begun) else None

    def _first_unfinished(self) -> int | None:
        for number in range(1, self.count + 1):
            if not self._result(number):
                return number
        return None

    def _result(self, number: int) -> str:
        return self._seen.result(self._word(number))

    def _word(self, number: int) -> str:
        pack = self._series.pack
        return pack.alphabet.exact_text(pack.puzzle(self._series.length, number).letters)
