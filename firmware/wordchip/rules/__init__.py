"""The rules of the game. No input, output, clock or chance in here."""
