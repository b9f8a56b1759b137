"""The network from which a board fetches the date."""
