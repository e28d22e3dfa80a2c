"""The rules of the platformer. Start with `step.py`, which calls all the others.

Lengths are in pixels, and a block is 40 of them. y grows downward. The place (x, y) of the hero,
of a creature or of the car is the point between its feet.
"""
