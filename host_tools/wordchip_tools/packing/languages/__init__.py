"""How a language's spellings become tiles, and which rules a pack gets."""
