"""The board itself. Each part takes the `machine` module, so a simulator can pass its own."""
