"""A course is a route with nitro pads and a trail of coins: the grand track, or the mega ramps."""

import math
from bisect import bisect
from dataclasses import dataclass
from itertools import pairwise
from typing import override

from game.engine.clock import ticks
from game.games.circuit.rules.coins import FLOAT, Coins
from game.games.circuit.rules.events import NitroLit
from game.games.circuit.rules.outing import Outing, straighten
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.compass import Place
from game.world3d.rules.route import Route

PAD_WIDTH, PAD_LENGTH = 6.0, 5.0
SWAY = 150.0  # metres in which the trail of coins goes from one side to the other
CALM = 45.0  # metres around a pad or a jump, where the trail keeps to the middle


class Course:
    coins: Coins

    def __init__(self, route: Route, sway: float) -> None:
        """`sway` is how far aside the trail of coins goes. Each "n" of the route is a pad."""
        self.route, self._sway = route, sway
        self.pads: list[float] = []
        tags = [point.tags for point in route.waypoints]
        for (start, end), (tag, next_tag) in zip(
            pairwise(route.marks), pairwise(tags), strict=True
        ):
            count, lateness = tag.count("n"), 0.62 if "K" in next_tag else 0.35
            self.pads += [start + (end - start) * (n + lateness) / count for n in range(count)]
        special = (ends for tag in "KGD" for ends in route.stretches(tag))
        self._calm = sorted(
            [0, route.length, *self.pads, *(end for ends in special for end in ends)]
        )

    def line(self, along: float) -> float:
        """How far aside the trail of coins is. It leads to every pad."""
        after = min(max(bisect(self._calm, along), 1), len(self._calm) - 1)
        room = min(along - self._calm[after - 1], self._calm[after] - along)
        return self._sway * math.sin(math.pi * along / SWAY) * min(max(room / CALM - 1, 0), 1)

    def place(self, along: float, aside: float = 0.0, up: float = 0.0) -> Place:
        x, z = self.route.point(along, aside)
        return x, self.route.height(along) + up, z

    def pose(self, along: float) -> Pose:
        return Pose(*self.place(along), self.route.heading(along))

    def trail(self, every: float, end: float) -> list[Place]:
        alongs = (every * (n + 1) for n in range(int(end / every) - 1))
        return [self.place(a, self.line(a), FLOAT) for a in alongs if self.route.built(a)]

    def arc(self, gap: int, count: int, speed: float) -> list[Place]:
        """Coins over a gap, on the path of a car that takes off at a speed."""
        lip, landing = self.route.stretches("G")[gap]
        slope, coins = math.tan(self.route.slope(lip - 1)), []
        for n in range(count):
            flown = (landing - lip) * (n + 0.5) / count
            x, _y, z = self.place(lip + flown)
            rise = slope * flown - 10 * (flown / speed) ** 2
            coins.append((x, self.route.height(lip) + rise + FLOAT, z))
        return coins


@dataclass(slots=True, kw_only=True)
class Ride(Outing):
    """An outing on a course."""

    cars: list[Car]
    along: float = 0.0  # where the player was last on the route
    aside: float = 0.0
    on_route: bool = True
    nitros: int = 0
    falls: int = 0

    @property
    def course(self) -> Course:
        raise NotImplementedError

    @property
    @override
    def coins(self) -> Coins:
        return self.course.coins

    @override
    def whereabouts(self) -> dict[str, float]:
        return super().whereabouts() | {"along": self.along, "aside": self.aside}

    def put_at(self, along: float, speed: float = 0.0) -> None:
        self.player.put(*self.course.pose(along))
        self.player.speed, self.along, self.aside, self.on_route = speed, along, 0.0, True


def follow_route(world: Ride) -> None:
    """Finds the player on the route, and lights the nitro on a pad."""
    car, course = world.player, world.course
    place = course.route.under(car)
    world.on_route = place is not None
    if place is None:
        return
    world.along, world.aside = place
    if car.flying:
        return
    if course.route.built(world.along):
        straighten(world, car, course.route.heading(world.along))
    reach = PAD_LENGTH / 2 + world.vehicle.reach
    on_pad = bisect(course.pads, world.along - reach) < bisect(course.pads, world.along + reach)
    if on_pad and abs(world.aside) < PAD_WIDTH / 2 + world.vehicle.radius:
        full = ticks(world.settings.nitro_time)
        if car.nitro < full - 1:
            world.nitros += 1
            world.emit(NitroLit(world.nitros))
        car.nitro = full
