"""Lists what the screen should show, and sends the panel what has changed."""
