"""The firmware's code as a board gets it: shrunk, linked, compiled, and in one archive."""
