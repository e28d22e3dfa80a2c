"""Draws the battle. `battle.py` holds the view, and `scene.py` makes one picture."""
