"""Readers for word lists in the forms that makers have them."""
