"""Boards that exist only on this computer. They run the real firmware."""
