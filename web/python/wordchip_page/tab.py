"""One browser tab's game. The page's requests are methods of Tab, which types.d.ts lists."""

import random

from wordchip.game.entry import Entry
from wordchip.game.game import Game, Listener
from wordchip.game.puzzles import Puzzles
from wordchip.game.stray import refuse_stray_letter
from wordchip.messages.catalogue import FOLDER, Catalogue, Languages
from wordchip.pack.shelf import Shelf, packs_in
from wordchip.record.round_line import line_of
from wordchip.rules.message import Message, Refusal
from wordchip_page import view
from wordchip_page.browser import PageClock, SaveCopy
from wordchip_page.place import go_to, place_in_play, place_of, rules_at

if False:
    from collections.abc import Iterator


class Tab(Listener):
    game: Game  # set by `open`
    entry: Entry

    def __init__(self, folder: str, defaults: dict[str, str], usual_language: str) -> None:
        """`usual_language` is the browser's, for a pack in a language that has no messages."""
        self.clock = PageClock()
        self.save = SaveCopy(folder + "/save", "")
        self.notices: list[Message] = []
        self._folder = folder
        self._defaults = defaults
        self._languages = Languages(f"{folder}/{FOLDER}")
        self._codes = self._languages.codes()
        self._usual_language = usual_language
        self._shelf = Shelf({})
        self._place: dict[str, str] = {}
        self._typed = ""  # since the row was last changed in another way
        self._work: Iterator[object] = iter(())

    # For the bridge

    def use_save(self, text: str) -> None:
        """`open` or `catch_up` must follow."""
        self.save.store.close()
        self.save = SaveCopy(self._folder + "/save", text)

    def tidy(self) -> None:
        self.game.watch_calendar()
        while self.game.tidy():
            pass

    def catalogue(self) -> Catalogue:
        return self._languages.catalogue(self._language())

    # What the game tells

    def notice(self, message: Message) -> None:
        self.notices.append(message)

    def round_shown(self) -> None:
        """What was typed stays for as long as it is the same round."""
        before, self._place = self._place, place_in_play(self.game)
        is_same = before == self._place and self.entry.round.shape == self.game.round.shape
        self._begin_row(self.entry.letters if is_same and not self.game.round.over else b"")

    # Choosing a round

    def open(self, place: dict[str, str]) -> None:
        """The pack's file must be there. A place that leads nowhere opens today's daily."""
        try:
            self._open(place)
        except Refusal:
            self.save.store.roll_back()
            self._open({"pack": place["pack"]})
            self.notice(Message("web.bad-link"))

    def catch_up(self) -> None:
        """The same round again, from a save that has changed."""
        self.open(self._place)
        self.notices[:] = [told for told in self.notices if told.key != "daily.already-counted"]

    def random_round(self) -> None:
        self.game.dealer.new_round()

    def next_round(self) -> None:
        self.game.dealer.next_round()

    def replay(self) -> None:
        """Deal a finished puzzle afresh."""
        if self.game.round.over:
            self.game.dealer.new_round(self.game.round.number)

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
        shown = view.round_view(self.game, self.catalogue(), self.entry.letters)
        return shown | {"language": self._language()}

    def stats(self) -> dict[str, object]:
        return view.stats_view(self.game)

    def choices(self) -> dict[str, object]:
        return view.choices_view(self.game, self.catalogue())

    def say(self, key: str, values: dict[str, object]) -> str:
        return self.catalogue().say(Message(key, **values))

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

    def check_save(self, text: str) -> None:
        """Refuse a file that is not a whole save."""
        store = SaveCopy(self._folder + "/offered", text).store
        store.open()
        store.close()
        if any(notice.key == "save.too-new" for notice in store.notices):
            raise Refusal("web.save-too-new")
        if store.notices or not text.strip("\0"):
            raise Refusal("web.not-a-save")

    def _language(self) -> str:
        for code in (self.game.setting("language"), self.game.pack.language):
            if code in self._codes:
                return code
        return self._usual_language

    def _open(self, place: dict[str, str]) -> None:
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
            self._languages.codes,
        )
        self.game.listeners.append(self)
        go_to(self.game, place)

    def _begin_row(self, letters: bytes = b"") -> None:
        self.entry = Entry(self.game.pack, self.game.round)
        self.entry.put(letters)
        self._typed, self._work = "", iter(())

    def _suggestion(self) -> "Iterator[object]":
        advice = yield from self.game.helper.suggest()
        if not advice.guess:
            raise Refusal("solver.nothing-fits")
        self._begin_row(advice.guess)
        yield {"remaining": advice.remaining}

    def _review(self) -> "Iterator[object]":
        for part in self.game.helper.review():
            yield part if isinstance(part, int) else view.step_view(self.game, part)
