"""The screens of the game. All but `play` are imported when they are opened."""
