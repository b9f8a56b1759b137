"""A line of the save that holds numbers."""

if False:
    from wordchip.saving.store import Store


def numbers_at(store: "Store", key: str, least: int) -> list[int]:
    """The numbers of a line, with zeros for any of the first `least` that it lacks."""
    numbers = [int(field) for field in store.get(key).split() if field.encode().isdigit()]
    return numbers + [0] * (least - len(numbers))
