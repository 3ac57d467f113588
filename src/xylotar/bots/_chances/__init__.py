"""Each player's chance of winning the game."""
