"""The games that can be played with a pack. Each is one module, and one row of `table`."""
