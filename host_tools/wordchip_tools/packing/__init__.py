"""Word lists in, packs out."""
