"""Local time. The host works out every change of the clocks, so no rules are needed here."""


class Zone:
    def __init__(self, offsets: dict[str, int]) -> None:
        """Minutes ahead of UTC, by the UTC minute from which each holds. The first is from 0."""
        self._offsets = {int(start): int(offset) for start, offset in offsets.items()}

    def offset(self, utc: int) -> int:
        return self._offsets[max(start for start in self._offsets if start <= utc)]

    def steady_minutes(self, utc: int, most: int) -> int:
        """How long it is until the clocks change."""
        return min([most] + [start - utc for start in self._offsets if start > utc])
