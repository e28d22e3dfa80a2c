"""Draws the circuit: its scenery, its HUD and its menus."""
