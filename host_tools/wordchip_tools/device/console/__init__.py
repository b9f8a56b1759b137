"""Playing the game on a board through its serial console."""
