"""Draws every vehicle on one sheet: python -m game.games.circuit.view cars.png"""

from game.games.circuit.view.cars import CARS
from game.world3d.view.contact_sheet import main

if __name__ == "__main__":
    main(CARS)
