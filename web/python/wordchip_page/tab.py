"""One browser tab's game. Each public method of Tab is a request that the page can make."""

import random

from wordchip.game.game import Listener
from wordchip.game.settings import AUTO
from wordchip.messages.catalogue import Catalogue, Languages
from wordchip.pack.shelf import SUFFIX, Shelf
from wordchip.rules.message import Message, Refusal
from wordchip.saving.store import Store
from wordchip_page import view
from wordchip_page.browser import PageClock, PageSave
from wordchip_page.entry import Entry
from wordchip_page.game import TabGame
from wordchip_page.place import go_to, place_in_play

if False:
    from collections.abc import Iterator


class Notices(Listener):
    def __init__(self) -> None:
        self.waiting: list[Message] = []

    def notice(self, message: Message) -> None:
        self.waiting.append(message)


class Tab:
    game: TabGame  # set by `open`
    entry: Entry

    def __init__(self, defaults: dict[str, str], usual_language: str) -> None:
        """`usual_language` is the browser's, for a pack in a language that has no messages."""
        self.clock = PageClock()
        self.save = PageSave()
        self.notices = Notices()
        self._defaults = defaults
        self._languages = Languages()
        self._codes = self._languages.codes()
        self._usual_language = usual_language
        self._shelf = Shelf({})
        self._work: Iterator[object] = iter(())

    # Choosing a round

    def open(self, place: dict[str, str]) -> None:
        """The pack's file must be there. A place that leads nowhere opens today's daily."""
        try:
            self._open(place)
        except Refusal:
            self._open({"pack": place["pack"]})
            self.notices.notice(Message("web.bad-link"))

    def catch_up(self) -> None:
        """The same round again, from a save that has changed. What was typed stays."""
        typed, shape = self.entry.letters, self.game.round.shape
        self.open(place_in_play(self.game))
        if self.game.round.shape == shape and not self.game.round.over:
            self.entry.put(typed)

    def random_round(self) -> None:
        self.game.new_round()
        self._begin_row()

    def next_round(self) -> None:
        self.game.next_round()
        self._begin_row()

    def replay(self) -> None:
        self.game.replay()
        self._begin_row()

    def change(self, name: str, value: str) -> bool:
        """False means that it waits for the next round."""
        at_once = self.game.change(name, value)
        self._work = iter(())
        return at_once

    # Playing

    def type(self, character: str, is_letter: bool) -> None:
        """MicroPython cannot tell a letter beyond ASCII, so the page does."""
        if self.game.round.over or self.entry.type(character):
            return
        if is_letter and character not in self.game.round.shape:
            raise Refusal("careful.stray", letter=character, title=self.game.pack.title)
        self.entry.add_break()

    def press(self, letter: int) -> None:
        if not self.game.round.over:
            self.entry.put(self.entry.letters + bytes([letter]))

    def erase(self) -> None:
        self.entry.put(self.entry.letters[:-1])

    def enter(self) -> None:
        if not self.game.round.over:
            self.entry.add_break()
            self.game.guess(self.entry.letters)
            self._begin_row()

    def hint(self) -> None:
        self.game.hint()
        self._work = iter(())

    def give_up(self) -> None:
        self.game.give_up()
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
        shown = view.round_view(self.game, self.catalogue(), self.entry.letters)
        return shown | {"language": self._language()}

    def stats(self) -> dict[str, object]:
        return view.stats_view(self.game)

    def choices(self) -> dict[str, object]:
        return view.choices_view(self.game, self.catalogue())

    def say(self, key: str, values: dict[str, object]) -> str:
        return self.catalogue().say(Message(key, **values))

    def friend_link(self, text: str, letters: list[str]) -> dict[str, object]:
        """`letters` are the characters of `text` that are letters in any alphabet."""
        game, alphabet = self.game, self.game.pack.alphabet
        for letter in letters:
            if alphabet.encode(text.replace(letter, "")) == alphabet.encode(text):
                raise Refusal("careful.stray", letter=letter, title=game.pack.title)
        dealt = game.deal_for_friend(text)
        word = alphabet.encode(text)
        return {
            "place": {"pack": dealt.pack, "word": game.friend_code(dealt)},
            "word": alphabet.decode(word, dealt.shape),
            "isListed": game.pack.has_word(text)
            or (game.pack.is_themed and game.pack.answers(dealt.length).find(word) is not None),
        }

    def save_now(self) -> None:
        """Even a player who has only looked gets a file that can be loaded."""
        self.game.set_date(*(self.clock.now() or (1, 0)))

    def check_save(self, text: str) -> None:
        """Refuse a file that is not a whole save."""
        store = Store(PageSave(text))
        self._new_game(store, {})
        if any(notice.key == "save.too-new" for notice in store.notices):
            raise Refusal("web.save-too-new")
        if store.notices or not text.strip("\0"):
            raise Refusal("web.not-a-save")

    def catalogue(self) -> Catalogue:
        return self._languages.catalogue(self._language())

    def _language(self) -> str:
        for code in (self.game.setting("language"), self.game.pack.language):
            if code in self._codes:
                return code
        return self._usual_language

    def _new_game(self, store: Store, for_this_run: dict[str, str]) -> TabGame:
        return TabGame(
            self._shelf,
            store,
            self.clock,
            random.getrandbits,
            self._defaults,
            for_this_run,
            self._languages.codes,
        )

    def _open(self, place: dict[str, str]) -> None:
        name = place["pack"]
        if name not in self._shelf.names():
            self._shelf.close_all_but(None)
            self._shelf = Shelf({name: f"packs/{name}{SUFFIX}"})
        rules = {"pack": name, "length": place.get("length", AUTO)}  # whatever a save has set
        game = self._new_game(Store(self.save), rules)
        game.listeners.append(self.notices)
        try:
            go_to(game, place)
        finally:
            game.announce()  # a damaged save is told of, even if the place is refused
        self.game = game
        self._begin_row()

    def _begin_row(self) -> None:
        self.entry = Entry(self.game.pack, self.game.round.shape, self.game.round.size)
        self._work = iter(())

    def _suggestion(self) -> "Iterator[object]":
        advice = yield from self.game.suggest()
        if not advice.guess:
            raise Refusal("solver.nothing-fits")
        self.entry.put(advice.guess)
        yield {"remaining": advice.remaining}

    def _review(self) -> "Iterator[object]":
        for part in self.game.review():
            yield part if isinstance(part, int) else view.step_view(self.game, part)
