"""Examines a board, and writes a report for its owner and for a bug report."""
