"""The handheld front end: buttons to commands, events to pixels."""
