"""Turns messages into sentences, from catalogues that are compiled on the host."""
