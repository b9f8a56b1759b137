"""What the save says of a player: rounds, statistics, days and the words seen."""
