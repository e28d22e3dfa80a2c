"""Sous le capot: games that a pupil can look inside, slow down and change."""
