"""A pack reader that follows docs/pack-format.md, and shares no code with the firmware."""

import struct
import zlib


class SecondReader:
    def __init__(self, data):
        magic, self.version, count, size, checksum = struct.unpack_from("<4sHHII", data)
        table = data[16 : 16 + 20 * count]
        assert (magic, size) == (b"\x89WPK", len(data))
        assert self.version in (1, 2, 3)
        assert zlib.crc32(data[:12] + table) == checksum
        self.sections = {}
        for tag, key, offset, size, checksum in struct.iter_unpack("<4s4I", table):
            self.sections[tag.decode(), key] = data[offset : offset + size]
            assert zlib.crc32(data[offset : offset + size]) == checksum
        self.tiles = self.sections["ALPH", 0].decode().split("\t")
        self.lengths = list(map(int, self.sections["META", 0].split(b"\t")[3].split()))

    def spell(self, letters):
        return "".join(self.tiles[letter] for letter in letters)

    def folds(self):
        entries = (entry.split(b"\xfe") for entry in self.sections["FOLD", 0].split(b"\xff")[1:-1])
        return {typed.decode(): self.spell(letters) for typed, letters in entries}

    def words(self, length):
        count, page_size = struct.unpack_from("<II", self.sections["INDX", length])
        keys = struct.iter_unpack("<I", self.sections["INDX", length][8:])
        width = 1 if length * len(self.tiles) < 256 else 2
        layout = f"<{page_size // width}{'B' if width == 1 else 'H'}"
        words, word = [], [0] * length
        for number, cells in enumerate(struct.iter_unpack(layout, self.sections["WORD", length])):
            assert (sum(cells) + number) % 256**width == 0x5A
            first = len(words)
            for cell in cells[:-1]:
                if cell != 256**width - 1:
                    following, letter = divmod(cell, len(self.tiles))
                    word[length - 1 - following] = letter
                    if not following:
                        words.append(bytes(word))
            key = sum(letter << 6 * i for i, letter in enumerate(words[first][:5][::-1]))
            assert next(keys) == (key,)
        assert len(words) == count
        return words

    def answers(self, length):
        """Each as its spelling, shape, emoji clue and text clue."""
        text = self.sections.get(("TEXT", length))
        records = struct.iter_unpack(f"{length or 20}s", self.sections["ANSW", length])
        for index, (record,) in enumerate(records):
            letters = record.rstrip(b"\xff")
            fields = []
            if text:
                start, end = struct.unpack_from("<II", text, 4 * index)
                fields = text[start:end].decode().split("\t")
            spelling, shape, emoji, clue = (fields + [""] * 4)[:4]
            yield spelling or self.spell(letters), shape or "_" * len(letters), emoji, clue

    def puzzle(self, length, number):
        """Its answer's place, in a pack that lists its puzzles."""
        order = [place for (place,) in struct.iter_unpack("<I", self.sections["ORDR", length])]
        deck = self.sections.get(("DECK", length))
        cycle = int.from_bytes(deck[-4:], "little") if deck else len(order)
        while number > len(order):
            number -= cycle
        return order[number - 1]

    def meanings(self):
        """By the answers' letters."""
        ((buckets, data),) = [(key, x) for (tag, key), x in self.sections.items() if tag == "MEAN"]

        def expand(code):
            pair = data[2 * code : 2 * code + 2]
            return b"".join(map(expand, pair)) if pair[0] else bytes([code])

        found = {}
        for bucket in range(buckets):
            start, end = struct.unpack_from("<II", data, 512 + 4 * bucket)
            for entry in data[start:end].split(b"\xff")[1:]:
                letters, codes = entry.split(b"\xfe")
                assert zlib.crc32(letters) % buckets == bucket
                found[letters] = b"".join(map(expand, codes)).decode()
        return found

    def tree(self, length):
        """Each guess, by the marks that lead to it."""
        paths, guesses = [], {}
        for parent, bits, guess in struct.iter_unpack(
            f">H3s{length}s", self.sections["TREE", length]
        ):
            bits = int.from_bytes(bits, "big")
            marks = "".join(
                "-+="[(bits >> i & 1) + 2 * (bits >> length + i & 1)] for i in range(length)
            )
            paths.append((*paths[parent], marks) if paths else ())
            guesses[paths[-1]] = guess
        return guesses
