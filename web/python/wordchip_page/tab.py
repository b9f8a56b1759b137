"""One browser tab's game. The page's requests are methods of Tab, which types.d.ts lists."""

import random

from wordchip.game.entry import Entry
from wordchip.game.game import Game, Listener
from wordchip.game.puzzles import Puzzles
from wordchip.game.stray import refuse_stray_letter
from wordchip.pack.shelf import Shelf, packs_in
from wordchip.record.round_line import line_of
from wordchip.rules.message import Message, Refusal
from wordchip_page import record_view, view
from wordchip_page.browser import PageClock, SaveCopy
from wordchip_page.language import PageLanguage
from wordchip_page.place import go_to, place_in_play, place_of, rules_at
from wordchip_page.word_list import list_in_play, list_of

if False:
    from collections.abc import Iterator

# The game's own words for these name a file or a command, which a browser's player has not got.
_IN_A_BROWSER = {
    "save.damaged": "web.save-damaged",
    "save.too-new": "web.save-newer",
    "daily.already-counted": "",
}


class Tab(Listener):
    game: Game  # set by `open`
    entry: Entry

    def __init__(
        self,
        folder: str,
        defaults: dict[str, str],
        usual_language: str,
        languages: list[str] | None = None,
    ) -> None:
        self.clock = PageClock()
        self.save = SaveCopy(folder + "/save", "")
        self.notices: list[Message] = []
        self.language = PageLanguage(folder, languages, usual_language)
        self._folder = folder
        self._defaults = defaults
        self._shelf = Shelf({})
        self._place: dict[str, str] = {}
        self._shown: tuple[object, dict[str, object]] = (None, {})  # a cache key, and its view
        self._typed = ""  # since the row was last changed in another way
        self._work: Iterator[object] = iter(())

    # For the bridge

    def use_save(self, text: str) -> None:
        """`open` or `catch_up` must follow."""
        self.save.store.close()
        self.save = SaveCopy(self._folder + "/save", text)

    def tidy(self) -> None:
        game = self.game
        game.watch_calendar()
        # After a result, `tidy` would deal the next round ahead of time. The page has no use for
        # that, and past a list's last word it would clear the list's results.
        while not game.round.is_recorded and game.tidy():
            pass
        game.save()
        self.language.follow(game)

    # The game's events

    def notice(self, message: Message) -> None:
        key = _IN_A_BROWSER.get(message.key, message.key)
        self.notices += [Message(key, **message.values)] if key else []

    def round_shown(self) -> None:
        """What was typed stays for as long as it is the same round."""
        before, self._place = self._place, place_in_play(self.game)
        is_same = before == self._place and self.entry.round.shape == self.game.round.shape
        self._shown = None, {}
        self._begin_row(self.entry.letters if is_same and not self.game.round.over else b"")

    # Choosing a round

    def open(self, place: dict[str, str]) -> None:
        """The pack's file must be there. A place that leads nowhere opens the pack's own."""
        self._make_game(place)
        if words := list_of(self.game):
            words.start_again_if_replaced()
            self.game.store.accept()
        self._go_to(place)

    def catch_up(self) -> None:
        """The same round again, from a save that has changed."""
        self._make_game(self._place)
        self._go_to(self._place)

    def random_round(self) -> None:
        self.game.dealer.new_round()

    def next_round(self) -> None:
        if words := list_in_play(self.game):
            words.go_on()
        else:
            self.game.dealer.next_round()

    def replay(self) -> None:
        """Deal a finished puzzle afresh."""
        if self.game.round.over:
            self.game.dealer.new_round(self.game.round.number)

    def practise(self, number: int) -> None:
        """A word of the list again, or as its practice was left."""
        self.game.dealer.new_round(number)

    def change(self, name: str, value: str) -> bool:
        """False means that it waits for the next round."""
        return self.game.options.change(name, value)

    # Playing

    def type(self, character: str) -> None:
        round_, entry = self.game.round, self.entry
        if round_.over:
            return
        typed, self._typed = self._typed + character, ""
        refuse_stray_letter(self.game.pack, round_.shape, typed)
        entry.type(character)
        self._typed = typed
        if len(typed) > 4 * len(round_.shape):  # a key is being held down
            self._begin_row(entry.letters)

    def press(self, letter: int) -> None:
        if not self.game.round.over:
            self.entry.add(letter)
            self._typed = ""

    def put(self, letters: list[int]) -> None:
        """What had been typed before a reload."""
        if not self.game.round.over:
            self._begin_row(bytes([x for x in letters if 0 <= x < len(self.game.pack.alphabet)]))

    def erase(self) -> None:
        self.entry.delete()
        self._typed = ""

    def enter(self) -> None:
        if not self.game.round.over:
            self._begin_row(self.entry.letters)  # without any letters past the row's end
            self.game.guess(self.entry.letters)
            self._begin_row()

    def hint(self) -> None:
        self.game.helper.hint()
        self._begin_row(self.entry.letters)

    def give_up(self) -> None:
        self.game.helper.give_up()
        self._begin_row()

    # Long work, in slices

    def start_suggestion(self) -> None:
        self._work = self._suggestion()

    def start_review(self) -> None:
        self._work = self._review()

    def work(self) -> object:
        """A percentage or a finding. None when it is done, or the round has moved on."""
        for part in self._work:
            return part
        return None

    # Queries

    def view(self) -> dict[str, object]:
        game, language = self.game, self.language
        language.follow(game)
        state = game.store.writes, game.clock.today(), language.spoken
        if self._shown[0] != state:
            self._shown = state, view.round_view(game, language.catalogue)
        return (
            self._shown[1]
            | self.typing()
            | {
                "meanings": game.results.meanings() if game.round.over else [],
                "language": language.spoken,
                "wantedLanguage": language.wanted,
            }
        )

    def typing(self) -> dict[str, object]:
        """The only part of the view that a key can change."""
        round_ = self.game.round
        letters = self.entry.letters[: round_.size]
        tiles = self.game.pack.alphabet.tiles(letters, round_.shape)
        return {"letters": list(letters), "typed": tiles}

    def stats(self) -> dict[str, object]:
        return record_view.stats_view(self.game)

    def choices(self) -> dict[str, object]:
        return record_view.choices_view(self.game, self.language.catalogue)

    def month(self, year: int, month: int) -> list[str]:
        return self.game.calendar.month(year, month)

    def list_words(self) -> list[dict[str, object]]:
        words = list_of(self.game)
        return words.words() if words else []

    def say(self, key: str, values: dict[str, object]) -> str:
        return self.language.catalogue.say(Message(key, **values))

    def friend_link(self, text: str) -> dict[str, object]:
        pack = self.game.pack
        refuse_stray_letter(pack, "", text)
        dealt = Puzzles(self.game).for_friend(text, False)
        words = [grid.answer.letters for grid in dealt.grids]
        is_themed = pack.is_themed and pack.answers(dealt.length).find(words[0]) is not None
        texts = [pack.alphabet.exact_text(word) for word in words]
        return {
            "place": place_of(line_of(dealt, pack.alphabet)),
            "word": ", ".join([pack.alphabet.decode(word, dealt.shape) for word in words]),
            "isListed": is_themed or all(map(pack.has_word, texts)),
        }

    def check_save(self, text: str) -> list[dict[str, str]]:
        """Refuse a file that is not a whole save. Otherwise, say where it was played."""
        store = SaveCopy(self._folder + "/offered", text).store
        places = record_view.places_played(store)
        store.close()
        if any(notice.key == "save.too-new" for notice in store.notices):
            raise Refusal("web.save-too-new")
        if store.notices or not text.strip("\0"):
            raise Refusal("web.not-a-save")
        return places

    def _go_to(self, place: dict[str, str]) -> None:
        try:
            go_to(self.game, place)
        except Refusal:
            self.game.store.roll_back()
            self.open({"pack": place["pack"]})
            self.notice(Message("web.bad-list-link" if list_of(self.game) else "web.bad-link"))

    def _make_game(self, place: dict[str, str]) -> None:
        """The game is not resumed, since it is the place that says which round this tab shows."""
        self._shelf.close_all_but(None)
        self._shelf = Shelf(packs_in(self._folder + "/packs"))
        self.game = Game(
            self._shelf,
            self.save.store,
            self.clock,
            random.getrandbits,
            self._defaults,
            rules_at(place),
            lambda: self.language.codes,
        )
        self.game.listeners.append(self)

    def _begin_row(self, letters: bytes = b"") -> None:
        self.entry = Entry(self.game.pack, self.game.round)
        self.entry.put(letters)
        self._typed, self._work = "", iter(())

    def _suggestion(self) -> "Iterator[object]":
        if not view.can_suggest(self.game):
            return
        advice = yield from self.game.helper.suggest()
        if not advice.guess:
            raise Refusal("solver.nothing-fits")
        self._begin_row(advice.guess)
        yield {"remaining": advice.remaining}

    def _review(self) -> "Iterator[object]":
        for part in self.game.helper.review():
            yield part if isinstance(part, int) else view.step_view(self.game, part)
