"""Reaching MicroPython on a board, and handling its files."""
