"""Watches the city's traffic for a long time: python -m benchmark.city_traffic [SEEDS]"""

import math
import sys
from dataclasses import dataclass
from itertools import combinations

from game.engine.clock import DT, ticks
from game.engine.world import Start
from game.games.circuit import CircuitSave
from game.games.circuit.city.rules import city, streets, traffic
from game.games.circuit.rules.settings import CircuitSettings


@dataclass
class Survey:
    crossings: int = 0  # of a stop line
    through_red: int = 0
    off_street: int = 0  # and so perhaps in a building
    overlaps: int = 0
    longest_wait: float = 0.0  # seconds


def survey(seed: int, minutes: float, crowded: bool) -> Survey:
    """The player waits in the middle park, where traffic gathers, or else far from town."""
    world, found = city.begin(Start(seed, "city"), CircuitSettings(), CircuitSave()), Survey()
    world.player.put(0, 0, 15 if crowded else 700, 0)
    moved: dict[int, int] = {}
    while world.tick < ticks(60 * minutes):
        world.tick += 1
        due = world.traffic[world.tick % traffic.STRIDE :: traffic.STRIDE]
        before = [car.along for car in due]
        traffic.step(world)
        for car, along in zip(due, before, strict=True):
            if along <= traffic.STOP_LINE < car.along:
                colour = streets.light(car.to, car.way, world.seconds, world.settings.green_time)
                found.crossings += 1
                found.through_red += colour is streets.Light.RED
            if car.along != along:
                moved[id(car)] = world.tick
        if world.tick % ticks(1) == 0:
            cars = world.traffic
            moved = {id(car): moved.get(id(car), world.tick) for car in cars}
            found.longest_wait = max(found.longest_wait, (world.tick - min(moved.values())) * DT)
            places = [(car.x, car.z) for car in cars]
            found.off_street += sum(
                not (streets.on_street(*p) and streets.in_town(*p)) for p in places
            )
            found.overlaps += sum(math.dist(a, b) < 2.5 for a, b in combinations(places, 2))
    return found


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 10):
        print(seed, survey(seed, 30, crowded=seed % 2 == 1), flush=True)
