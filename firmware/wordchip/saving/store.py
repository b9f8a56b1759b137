"""The save: named lines of text, changed all together or not at all.

It stays in flash, in up to three files. A value is taken from the newest that has it: the journal,
then the table of recent changes, then the main table. docs/save-format.md has the reasons.
"""

from wordchip import const
from wordchip.loader import load, on_demand
from wordchip.rules.message import Message
from wordchip.saving.journal import JOURNAL_SIZE, Journal
from wordchip.saving.table import SEAL_SIZE, Damaged, Table

if False:
    from collections.abc import Callable, Generator

    from wordchip.loader import Entry

FILE_NAME = "wordchip.sav"
BOARD_FOLDER = "wordchip.saves"
_NO_SPACE = const(28)  # ENOSPC, which MicroPython's errno leaves out

_OPEN: "Entry[Callable[[Store], None]]" = on_demand("saving.opening:open_save")
_REPAIR: "Entry[Callable[[Store], None]]" = on_demand("saving.repair:repair")
_REWRITE: "Entry[Callable[[Store], None]]" = on_demand("saving.rewriting:write_changes")


class Store:
    """File errors are never raised, since play has to go on. They are added to `notices`.

    The game uses the methods. The attributes are for the other modules of this folder.
    """

    def __init__(self, folder: str, on_flash: bool = False, incoming: str = "") -> None:
        """A save that is found at the path `incoming` takes the place of the one in `folder`."""
        self.notices: list[Message] = []
        self.folder = folder
        self.on_flash = on_flash
        self.incoming = incoming
        self.tables: list[Table] = []  # the newest first
        self.journal: Journal | None = None
        self.changes: dict[str, str] = {}  # that no table has yet
        self.writes = 0  # counts the times that changes went into a table
        self.chore: Generator[None] | None = None  # long work, of which `tidy` does a slice
        self.is_open = False
        self.is_unsaved = False  # some of `changes` are not in the journal either
        self.may_write = True
        self.may_compact = True  # until there turns out to be no room for a second main table
        self._is_failing = False
        self._draft: dict[str, str] = {}  # of the action in hand

    def get(self, key: str) -> str:
        """The value, or an empty string."""
        self.open()
        for held in (self._draft, self.changes):
            if key in held:
                return held[key]
        wanted = key.encode() + b"\t"
        while True:
            try:
                for table in self.tables:
                    if line := table.find(wanted)[1]:
                        return line[len(wanted) : -SEAL_SIZE].decode()
                return ""
            except (Damaged, OSError):
                load(_REPAIR)(self)

    def put(self, key: str, value: str) -> None:
        """An empty value removes the key."""
        self._draft[key] = value

    def roll_back(self) -> None:
        """Forget what was put since the last `accept` or `commit`."""
        self._draft.clear()

    def accept(self) -> None:
        """Keep what was put, but leave the writing to `tidy`. For what can be worked out again."""
        if self._draft:
            self.open()
            changes = dict(self.changes)
            changes.update(self._draft)
            self.changes, self.is_unsaved = changes, True
            self._draft.clear()

    def commit(self, may_wait: bool = False) -> None:
        """Write what was put, and all else that is unsaved.

        With `may_wait`, a board leaves that to `tidy` if it is too much for the journal.
        """
        self.accept()
        if self.is_unsaved:
            self._write(self.journal, may_wait)

    def tidy(self, next_change: int) -> bool:
        """Call this while the player thinks, until it gives False.

        It makes sure that a commit of `next_change` more bytes will be quick.
        """
        journal = self.journal
        if self._is_failing:  # the next commit tries again
            return False
        if self.is_unsaved or (
            journal and (journal.is_worn or journal.size + next_change > JOURNAL_SIZE)
        ):
            self._write(None, False)
        elif self.chore:
            next(self.chore, None)
        return self.chore is not None

    def open(self) -> None:
        if not self.is_open:
            load(_OPEN)(self)

    def close(self) -> None:
        """What is unsaved stays, and the next use opens the files again."""
        self.is_open = False
        self.drop_chore()
        while self.tables:
            self.tables.pop().file.close()
        journal, self.journal = self.journal, None
        if journal:
            journal.file.close()

    def drop_chore(self) -> None:
        chore, self.chore = self.chore, None
        if chore:
            chore.close()

    def fail(self, error: OSError) -> None:
        if not self._is_failing:
            cause = Message("save.full") if error.errno == _NO_SPACE else str(error)
            self.notices.append(Message("save.failed", cause=cause))
        self._is_failing = True

    def _write(self, journal: Journal | None, may_wait: bool) -> None:
        try:
            if self._is_failing or not (journal and journal.write(self.writes, self.changes)):
                if not self.may_write or (may_wait and journal and not self._is_failing):
                    return
                load(_REWRITE)(self)
            self.is_unsaved = self._is_failing = False
        except OSError as error:
            self.fail(error)
