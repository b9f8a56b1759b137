"""Getting the game onto a board, and talking to it there."""
