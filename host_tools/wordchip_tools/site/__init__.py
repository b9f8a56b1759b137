"""The static site: the game in a browser."""
