"""Kinds of page, and the pieces that pages share."""
