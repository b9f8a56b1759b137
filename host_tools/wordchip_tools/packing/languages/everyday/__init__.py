"""A fair game from a spelling dictionary. Needs the extra `languages`."""
