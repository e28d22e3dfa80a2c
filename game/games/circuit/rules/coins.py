"""Coins: a trail that wanders from lane to lane, all the way round."""

import math

from game.engine.dice import Dice
from game.engine.geometry import approach
from game.games.circuit.rules.state import AllCoins, CoinTaken, Race
from game.world3d.rules.road import Road

COUNT = 120
LANES = (-4.5, 0.0, 4.5)
RUN = 6  # coins in a row before the trail may change lane
FLOAT = 1.2  # metres above the road


def scatter(dice: Dice) -> list[float | None]:
    coins: list[float | None] = []
    lane = aside = 0.0
    for number in range(1, COUNT + 1):
        if number % RUN == 0:
            lane = dice.pick([other for other in LANES if other != lane])
        aside = approach(aside, lane, LANES[2] / 2)
        coins.append(aside)
    return coins


def coin_along(road: Road, number: int) -> float:
    return (number + 0.5) * road.length / COUNT


def pick_up(world: Race, road: Road) -> None:
    car = world.player
    number = int(car.along / road.length * COUNT) % COUNT  # only the nearest can be within reach
    aside = world.coins[number]
    if aside is None or abs(car.y) > 2:
        return
    distance = math.hypot(coin_along(road, number) - car.along, aside - car.aside)
    if distance <= world.settings.coin_reach:
        world.coins[number] = None
        world.wallet += 1
        world.emit(CoinTaken(number))
        if world.coins_taken == COUNT:
            world.emit(AllCoins(COUNT))
