"""Everything around the games: menu, pause, profiles and the inspector."""
