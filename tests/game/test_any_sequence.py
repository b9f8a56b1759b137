"""Guesses, commands and restarts in any order, beside a model of what a player has seen."""

import re
import tempfile
from collections import Counter

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from wordchip.saving.on_disk import DiskFile

from player import OnEvent, Player, rows_in
from wordchip.rules.scoring import score
from wordchip.saving.store import Store
from wordchip_tools.resources import find_pack

PACKS = {name: find_pack(name) for name in ("en", "fr", "maker")}
SETTINGS = (
    *(f"pack {name}" for name in PACKS),
    *("length 4", "length 5", "tries 1", "tries 3", "mode ultra", "mode normal", "check off"),
    *("date 2030-01-10", "date 2030-01-11"),
)
COMMANDS = (
    *("/new", "/new 3", "/new shark", "/daily", "/daily 2030-01-10", "/daily 2030-01-05"),
    *("/giveup", "/hint", "/share", "/stats", "/packs", "?"),
    *(f"/set {setting}" for setting in SETTINGS),
)


class AnySequence(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.player = Player(self.folder.name, PACKS, on_flash=True)
        self.seen = Counter()
        self.counted_days = []
        self.player.game.listeners.append(OnEvent(self.note))

    def teardown(self):
        self.player.game.close()
        self.folder.cleanup()

    def note(self, event, detail=None):
        round_ = self.player.game.round
        self.seen["played"] += event == "notice" and detail.key == "round.dropped"
        if event == "round_ended" and round_.counted:
            self.seen.update(played=1, won=round_.won)
            if round_.kind == "daily":
                self.counted_days.append((round_.pack, round_.length, round_.number))

    def shown(self):
        self.player.game.show()
        shown = self.player.send(b"").partition("\n\n")[2]
        return re.sub("Daily streak.*\n", "", shown)  # which needs the time of day

    @rule(line=st.sampled_from(COMMANDS))
    def command(self, line):
        self.player.say(line)

    @rule(word=st.sampled_from(["about", "table", "page", "xxxxx", "ab"]))
    def guess(self, word):
        before = self.player.game.round, len(self.player.game.round.grid.rows)
        played = rows_in(self.player.say(word))
        round_ = self.player.game.round
        if round_ is before[0]:
            assert len(round_.rows) == before[1] + len(played)

    @precondition(lambda self: not self.player.game.round.over)
    @rule()
    def win(self):
        assert "Won in" in self.player.say("/set mode", self.player.answer)

    @rule(power_cut=st.booleans())
    def restart(self, power_cut):
        round_ = self.player.game.round
        in_its_pack = round_.pack == self.player.game.setting("pack")
        is_kept = round_.under_way or (in_its_pack and (round_.begun or not round_.dated))
        before = self.shown()
        self.player.restart(power_cut=power_cut)
        self.player.game.listeners.append(OnEvent(self.note))
        if is_kept:
            assert self.shown().rpartition("\n")[0] == before.rpartition("\n")[0]

    @invariant()
    def the_round_is_sound(self):
        round_ = self.player.game.round
        assert len(round_.rows) <= round_.tries
        for row in round_.rows:
            assert not row.guess or "".join(row.marks) == score(round_.answer.letters, row.guess)

    @invariant()
    def each_round_is_counted_once(self):
        store = Store(DiskFile(str(self.player.save)), DiskFile(str(self.player.journal)))
        store.load(lambda key, value: None)
        saved = [store.get(key).split()[:2] for key in store.keys("stats/")]
        assert sum(int(played) for played, _ in saved) == self.seen["played"]
        assert sum(int(won) for _, won in saved) == self.seen["won"]
        assert len(set(self.counted_days)) == len(self.counted_days)


TestAnySequence = AnySequence.TestCase
TestAnySequence.settings = settings(stateful_step_count=50, phases=[Phase.generate])
