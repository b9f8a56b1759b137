"""The same moves on a board and on the page, with clock jumps and rebuilt packs, beside a model."""

import random
from dataclasses import dataclass

import pytest

from player import Player, make_pack
from web.game.tabs import Browser
from wordchip.pack.reader import Pack
from wordchip.rules.dates import date_of, day_number, format_date

WORDS = "about blips there chars share shark quips lemon melon apple".split()  # noqa: SIM905
MISSES = "fuzzy vivid mummy jazzy puppy kayak".split()  # noqa: SIM905
START = day_number(2030, 1, 12)
TRIES = 6


@dataclass
class Plain:
    kind: str
    number: int
    word: str
    is_repeat: bool
    used: int = 0


class Model:
    """The rules of docs/playing-reference.md, with no save and no limits."""

    def __init__(self):
        self.today, self.words = START, []
        self.current, self.waiting = None, []
        self.seen, self.days, self.sure_losses = set(), {}, {}
        self.played = self.won = 0

    def set_clock(self, day):
        self.today = day
        self.sure_losses = {lost: on for lost, on in self.sure_losses.items() if on <= day}

    def is_open(self, day):
        return self.days.get(day) != "won" and day not in self.sure_losses

    def open(self, kind, number):
        if len(self.seen) >= len(self.words):
            self.seen = set()
        if kind != "numbered":
            kind = "daily" if number - self.today in (0, 1) and self.is_open(number) else "practice"
        self.waiting = [self.current, *self.waiting] if self.current else self.waiting
        word = self.words[(number - 1) % len(self.words)]
        self.current = Plain(kind, number, word, False)
        for left in self.waiting:
            if left.number == number:
                self.waiting.remove(left)
                self.current = left
                left.kind = "daily" if kind == "daily" else left.kind
                break
        self.current.is_repeat |= self.current.word in self.seen

    def finish(self, is_won):
        round_, self.current = self.current, None
        self.seen.add(round_.word)
        if round_.kind != "practice" and not round_.is_repeat:
            self.played, self.won = self.played + 1, self.won + is_won
        if round_.kind == "daily":
            self.days[round_.number] = "won" if is_won else "lost"
            if not is_won and round_.number <= self.today + 1:
                self.sure_losses = {
                    d: on for d, on in self.sure_losses.items() if on > self.today - 3
                }
                self.sure_losses[round_.number] = min(round_.number, self.today)

    def streak(self):
        begun = [r.number for r in (self.current, *self.waiting) if r and r.kind == "daily"]
        day, streak = self.today + (self.days.get(self.today + 1) == "won"), 0
        while (
            self.days.get(day) == "won" or day in begun or (day == self.today and self.is_open(day))
        ):
            streak += self.days.get(day) == "won"
            day -= 1
        return streak


class Table:
    """Makes each move on all three."""

    def __init__(self, folder, chance):
        self.folder, self.chance, self.model = folder, chance, Model()
        self.packs, self.builds = {}, 0
        self.build_pack()
        (folder / "board").mkdir()
        self.board = Player(folder / "board", self.packs, on_flash=True)
        self.browser = Browser(folder / "page", self.packs)
        self.browser.time = [*date_of(START), 12, 0]
        self.place = {"puzzle": "1"}
        self.tab = self.browser.open(**self.place)
        self.board.say(f"/set date {format_date(START)} 12:00")
        self.open()

    @property
    def games(self):
        self.tab.ask("view")
        return self.board.game, self.tab.bridge.tab.game

    def build_pack(self):
        self.builds += 1
        answers = self.folder / "answers.txt"
        answers.write_text("\n".join(self.chance.sample(WORDS, 7)))
        path = make_pack(self.folder / f"{self.builds}.wpk", WORDS + MISSES, answers=[answers])
        self.packs["en"], pack = path, Pack(path)
        self.model.words = [pack.puzzle(5, number).spelling for number in range(1, 8)]
        pack.close()

    def open(self):
        """A round is begun as it is opened, since front ends differ over one that is not."""
        number = self.chance.choice([1, 2, 9, *[self.model.today + d for d in (0, 0, 0, 1, -1, 3)]])
        if number < 10:
            self.place = {"puzzle": str(number)}
            self.board.say(f"/new {number}")
        else:
            self.place = {"day": format_date(number)}
            self.board.say(f"/daily {format_date(number)}")
        self.tab.ask("open", {"pack": "en", **self.place})
        if number < 10 and self.games[1].round.over:
            self.tab.ask("replay")
        self.model.open("numbered" if number < 10 else "dated", number)
        if self.board.game.round.over:  # the result of a day that cannot count again
            assert (self.model.current.kind, self.model.current.used) == ("practice", 0)
            self.model.current = None
        elif not self.model.current.used:
            self.miss()

    def miss(self):
        if round_ := self.model.current:
            self.guess(MISSES[round_.used])
            round_.used += 1
            if round_.used == TRIES:
                self.model.finish(False)

    def win(self):
        if self.model.current:
            self.guess(self.model.current.word)
            self.model.finish(True)

    def give_up(self):
        if self.model.current:
            self.board.say("/giveup")
            self.tab.ask("give_up")
            self.model.finish(False)

    def guess(self, word):
        self.board.say(word)
        self.tab.guess(word)

    def jump(self):
        self.model.set_clock(self.model.today + self.chance.choice([1, 1, 1, 1, 2, -1, -1, 4, -4]))
        self.board.say(f"/set date {format_date(self.model.today)} 12:00")
        self.browser.time = [*date_of(self.model.today), 12, 0]

    def restart(self):
        """With another pack, half of the time."""
        if self.model.current:
            if self.chance.random() < 0.5:
                self.build_pack()
            self.board.restart()
            self.tab = self.browser.open(**self.place)
            self.board.say(
                *(f"/{'new' if k == 'puzzle' else 'daily'} {v}" for k, v in self.place.items())
            )
            self.model.open(
                "numbered" if "puzzle" in self.place else "dated", self.model.current.number
            )

    def compare(self):
        model = self.model
        for game in self.games:
            round_, stats = game.round, game.results.stats()
            shown = Plain(round_.kind, round_.number, round_.grid.answer.spelling, round_.is_repeat)
            shown.used = round_.used
            assert (None if round_.over else shown) == model.current
            assert (stats.played, stats.won) == (model.played, model.won)
            assert game.calendar.streaks()[0] == model.streak()
            waiting = [(kept.kind, kept.number, kept.used) for kept in game.dealer.waiting()]
            assert waiting == [(left.kind, left.number, left.used) for left in model.waiting]


@pytest.mark.parametrize("seed", range(12))
def test_the_board_and_the_page_keep_the_record_that_the_rules_give(tmp_path, seed):
    chance = random.Random(seed)
    table = Table(tmp_path, chance)
    moves = (table.open, table.miss, table.win, table.give_up, table.jump, table.restart)
    with table.board:
        for move in chance.choices(moves, (6, 2, 5, 1, 3, 1), k=70):
            move()
            table.compare()
    assert table.model.played > 2
    assert table.model.days
