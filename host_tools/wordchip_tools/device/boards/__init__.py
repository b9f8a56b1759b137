"""Board files: what each board is, and how it is wired."""
