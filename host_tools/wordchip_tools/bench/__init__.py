"""Measurements, each beside its target. docs/figures.md gives the method."""
