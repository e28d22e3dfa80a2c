"""Draws every vehicle on one sheet: python -m game.games.rally.view vehicles.png"""

from game.games.rally.view.vehicles import WORKS
from game.world3d.view.contact_sheet import main

if __name__ == "__main__":
    main(WORKS)
