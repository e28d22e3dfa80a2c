"""Draws the platformer. `scene.py` puts the parts together."""
