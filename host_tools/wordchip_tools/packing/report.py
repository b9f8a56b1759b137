"""The account that `wordchip pack` gives of its work."""

from dataclasses import dataclass, field

from wordchip.limits import THEME
from wordchip_tools.packing.contents import Contents
from wordchip_tools.packing.tally import Tally
from wordchip_tools.wording import counted


@dataclass
class Report:
    sources: list[str] = field(default_factory=list)  # how each file was read
    language: str = ""  # which one, and why
    checking: str = ""  # whether a theme's guesses must be words, and why
    meanings: str = ""  # how many answers have one
    numbering: list[str] = field(default_factory=list)  # what became of the puzzle numbers
    tallies: dict[str, Tally] = field(default_factory=dict)  # by heading
    notes: list[str] = field(default_factory=list)

    def tally(self, heading: str) -> Tally:
        return self.tallies.setdefault(heading, Tally())

    def lines(self, contents: Contents) -> list[str]:
        lines = [f"Read {source}" for source in self.sources]
        lines.append(f"Language: {self.language}")
        for length in contents.lengths:
            answers = counted(len(contents.answers[length]), "answer")
            if length == THEME:
                words = counted(sum(map(len, contents.words.values())), "word")
                lines.append(f"Kept {words} and {answers} of the theme")
            else:
                words = counted(len(contents.words[length]), "word")
                lines.append(f"Kept {words} of {length} letters, with {answers}")
        if self.checking:
            lines.append(f"Checking: {self.checking}")
        if self.meanings:
            lines.append(f"Meanings: {self.meanings}")
        for heading, tally in self.tallies.items():
            if tally.counts:
                lines += [f"{heading}:", *(f"  {line}" for line in tally.lines())]
        return lines + self.numbering + [f"Note: {note}" for note in self.notes]
