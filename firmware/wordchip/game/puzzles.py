"""Makes new rounds of the next series, under the player's rules. It puts none in play."""

from wordchip import const
from wordchip.game.series import Series
from wordchip.games.table import judge_of, rules_of
from wordchip.limits import MAX_PUZZLE
from wordchip.loader import load, on_demand
from wordchip.record.kept import WAITING, KeptRounds
from wordchip.record.numbers import numbers_at
from wordchip.record.round_line import line_of
from wordchip.record.seen import Seen
from wordchip.rules.dates import whole_number
from wordchip.rules.message import Refusal
from wordchip.rules.puzzles import SEED_BITS, shuffled
from wordchip.rules.round import CLASSIC, FRIEND, NUMBERED, RANDOM, Round

if False:
    from collections.abc import Callable

    from wordchip.game.game import Game
    from wordchip.loader import Entry
    from wordchip.record.round_line import RoundLine
    from wordchip.rules.answer import Answer

_FRIENDS_ANSWERS: "Entry[Callable[..., tuple[int, list[Answer]]]]" = on_demand(
    "game.friends:friends_answers"
)
_NEXT_IN_LIST: "Entry[Callable[..., Round]]" = on_demand("game.lists:next_in_list")
_MOST_PASSED_OVER = const(16)  # in a random deal; each costs a search of the save


class Puzzles:
    def __init__(self, game: "Game") -> None:
        self.series = series = Series(game)
        self._game = game
        self._pack = series.pack
        self._rules = rules_of(series.game)
        self.count = len(series.pack.answers(series.length))
        self.seen = Seen(game.store, series.key)
        self._is_list = series.pack.in_order and series.game == CLASSIC
        if self.seen.count >= self.count and not self._is_list:
            self.seen.start_again()

    def numbered(self, kind: str, number: int) -> Round:
        if not 1 <= number <= MAX_PUZZLE:
            raise Refusal("new.number-range", last=MAX_PUZZLE)
        pack = self._pack
        answers = self._rules.deal(pack, self.series.length, number)
        # A board does not checksum the answers, but each one is also in the dictionary.
        if any(pack.unknown_word(answer.shape, answer.letters) for answer in answers):
            raise pack.container.damaged("part.answers")
        round_ = self.with_answers(kind, self.series.length, number, answers)
        round_.is_repeat = bool(self.seen.result(line_of(round_, pack.alphabet).words))
        if self._is_list and kind in (RANDOM, NUMBERED):
            round_.deck = f"{self._fingerprint()} {(number - 1) % self.count}"
        return round_

    def random(self, current: "RoundLine | None") -> Round:
        """An unseen puzzle that is neither `current` nor waiting. In a list, the next such."""
        seed, dealt = numbers_at(self._game.store, "deck/" + self.series.key, 2)[:2]
        if self._is_list:
            last = dealt if seed in (0, self._fingerprint()) else 0
            return load(_NEXT_IN_LIST)(self, last, current)
        seed = seed if dealt else self._game.random_bits(SEED_BITS)
        waiting = KeptRounds(self._game.store, WAITING)
        for _ in range(min(self.count, _MOST_PASSED_OVER)):
            place = shuffled(dealt, self.count, seed)
            round_ = self.numbered(RANDOM, self._pack.deck_number(self.series.length, place))
            dealt += 1
            round_.deck = f"{seed} {dealt}"
            name = line_of(round_, self._pack.alphabet).name
            is_taken = (current and current.name == name) or waiting.entries(name)
            if not (round_.is_repeat or is_taken or self._is_coming_daily(round_)):
                break
        return round_

    def for_friend(self, text: str, checks_words: bool) -> Round:
        length, answers = load(_FRIENDS_ANSWERS)(self.series, self._rules, text, checks_words)
        return self.with_answers(FRIEND, length, 0, answers)

    def with_answers(self, kind: str, length: int, number: int, answers: "list[Answer]") -> Round:
        series, setting = self.series, self._game.setting
        round_ = Round(kind, series.name, length, number, answers, series.game)
        round_.tries = whole_number(setting("tries")) or self._rules.tries(self._pack)
        round_.tries = max(round_.tries, len(answers))  # or it could not be won
        if self._rules.takes_modes:
            round_.mode = setting("mode")
        round_.check = series.checks_words
        round_.clue_is_free = self._pack.open_clues
        round_.judge = judge_of(series.game)
        return round_

    def _is_coming_daily(self, round_: Round) -> bool:
        """Today's or tomorrow's word, which random play should not give away."""
        today = self._game.clock.today()
        if not today or round_.judge:
            return False
        words = [self._pack.puzzle(round_.length, day).letters for day in (today, today + 1)]
        return any(grid.answer.letters in words for grid in round_.grids)

    def _fingerprint(self) -> int:
        """Of a list. It changes when the list does."""
        locate, length = self._pack.container.locate, self.series.length
        return (locate(b"ANSW", length)[2] ^ locate(b"ORDR", length)[2]) & 0xFFFFFF | 1
