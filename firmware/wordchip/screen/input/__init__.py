"""Turns what a device reports into the events that pages take."""
