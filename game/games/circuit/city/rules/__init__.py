"""The rules of the city. `city.py` runs the others in turn."""
