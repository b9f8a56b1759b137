"""Themed answers, with their emoji and clues."""
