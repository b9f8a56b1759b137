"""Turns settled contents into the sections of a pack."""
