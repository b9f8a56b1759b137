"""The game as its front ends see it: commands, queries and events, in `game.Game`."""
