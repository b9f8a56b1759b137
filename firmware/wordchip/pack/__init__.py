"""Reads packs. docs/pack-format.md is the specification."""
