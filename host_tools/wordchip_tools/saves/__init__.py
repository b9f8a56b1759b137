"""Carries a whole save between a file, a board and the game on this computer."""
