"""Putting MicroPython, the game and its packs on a board."""
