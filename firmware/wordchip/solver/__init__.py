"""Suggestions and review. Imported only when a player asks."""
