"""Between a player and a game: input, widgets, the HUD kit and what a game declares."""
