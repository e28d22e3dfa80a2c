"""What the 3D games share. `rules` is plain arithmetic; `view` and `sounds` show it."""
