"""The race's coins: a trail that wanders from lane to lane, all the way round."""

from functools import lru_cache

from game.engine.dice import Dice
from game.engine.geometry import approach
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.rules.coins import FLOAT, Coins

COUNT = 120
LANES = (-4.5, 0.0, 4.5)
RUN = 6  # coins in a row before the trail may change lane


class Trail(Coins):
    def __init__(self, seed: int) -> None:
        dice, road = Dice.at(seed, COUNT), oval().road
        self.asides: list[float] = []
        lane = aside = 0.0
        for number in range(1, COUNT + 1):
            if number % RUN == 0:
                lane = dice.pick([other for other in LANES if other != lane])
            aside = approach(aside, lane, LANES[2] / 2)
            self.asides.append(aside)
        spots = (road.point((n + 0.5) * road.length / COUNT, a) for n, a in enumerate(self.asides))
        super().__init__((x, FLOAT, z) for x, z in spots)


trail = lru_cache(4)(Trail)
