"""Draws every vehicle on one sheet: python -m game.games.circuit.view cars.png"""

import argparse

import pygame

from game.games.circuit.view.cars import CARS
from game.world3d.view.contact_sheet import contact_sheet

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Draws every vehicle on one sheet.")
    parser.add_argument("file", help="the picture to write, such as cars.png")
    pygame.image.save(contact_sheet(CARS), parser.parse_args().file)
