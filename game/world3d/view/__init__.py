"""Draws the 3D world: ground, scenery, vehicles, weather, and the cameras that film them."""
