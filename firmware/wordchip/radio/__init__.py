"""Fetches the date by Wi-Fi. It is loaded only by a start that does so, in place of the game."""
