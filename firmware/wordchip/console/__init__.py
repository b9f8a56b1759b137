"""The serial front end: bytes to commands, events to text."""
