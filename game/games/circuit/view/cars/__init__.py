"""The look of every vehicle. To see them all: python -m game.games.circuit.view cars.png"""

from game.games.circuit.view.cars.off_road import OFF_ROAD
from game.games.circuit.view.cars.racing import RACING
from game.games.circuit.view.cars.town import TOWN

CARS = RACING | OFF_ROAD | TOWN
