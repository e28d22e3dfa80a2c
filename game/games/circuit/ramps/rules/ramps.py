"""The mega ramps. `step` runs 120 times a second; lengths are in metres and speeds in m/s."""

import math
from dataclasses import dataclass
from typing import override

from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.geometry import wrap_angle
from game.engine.world import Phase, Start
from game.games.circuit import CircuitSave, Descent
from game.games.circuit.ramps.rules import traffic
from game.games.circuit.ramps.rules.skyway import (
    ABYSS,
    BANK,
    RAIL,
    START,
    WIDTH,
    WOOD,
    Skyway,
    skyway,
)
from game.games.circuit.rules.course import Ride, follow_route
from game.games.circuit.rules.events import Crashed, Fell
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.rules.outing import attend, conditions, drive_player, pick_up_coins, set_out
from game.games.circuit.rules.settings import CircuitSettings
from game.locale import N_
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import hit_car, rebound
from game.world3d.rules.compass import offset
from game.world3d.rules.vehicles import Surface

LOST_BELOW = 45.0  # metres under the last flag
BANK_LIMIT = WIDTH / 2 + 0.8  # the farthest aside that the middle of a car goes
GUIDING = 3.0  # per second: how fast a bank turns a car along the track
HARD_SCRAPE, LEAST_IMPACT = 8.0, 2.0  # m/s
NEAR, NEAR_STRIDE, FAR_STRIDE = 300.0, 4, 30  # metres; ticks that traffic moves at once
RESPITE = ticks(0.5)  # between two impacts


@dataclass(slots=True, kw_only=True)
class Ramps(Ride):
    started: int | None = None  # the tick of the first movement
    flags: int = 0  # how many are green
    damage: float = 0.0  # %
    hurt_on: int = -RESPITE  # tick
    wrecks: int = 0
    record: float | None = None  # seconds, from before this run

    @property
    @override
    def course(self) -> Skyway:
        return skyway()

    @override
    def floor(self, x: float, z: float) -> float:
        return skyway().route.floor(x, self.player.y, z, ABYSS)

    @override
    def surface(self, car: Car) -> Surface:
        return RAIL if abs(self.aside) > WIDTH / 2 else WOOD

    @property
    def clock(self) -> float:
        return 0.0 if self.started is None else (self.tick - self.started) * DT

    @property
    def last_flag(self) -> float:
        """Where a lost car starts again."""
        return [START, *skyway().flags][self.flags]


class FlagPassed(Event, says=N_("Flag {number} turns green, after {seconds:.1f} s.")):
    number: int
    seconds: float


class Damaged(Event, says=N_("Damage: {total:.0f} %")):
    total: float


class Wrecked(Event, says=N_("Wrecked! The car is repaired at the last flag.")):
    pass


class Finished(Event, says=N_("Finished in {seconds:.2f} s."), saves=True):
    seconds: float


def begin(start: Start, settings: CircuitSettings, save: CircuitSave) -> Ramps:
    cars = [Car(x=0, z=0, heading=0) for _car in range(1 + len(traffic.TRAFFIC))]
    world = Ramps(**set_out(start, settings, save), cars=cars)
    if isinstance(best := save.records.get(start.map), Descent):
        world.record = best.seconds
    world.put_at(START)
    move_traffic(world)
    return world


def step(world: Ramps) -> None:
    car, course = world.player, skyway()
    attend(world)
    drive_player(world, conditions(world))
    if world.started is None and car.speed:
        world.started = world.tick - 1
    follow_route(world)
    keep_between_banks(world)
    move_traffic(world)
    hit_traffic(world)
    pick_up_coins(world, car.x, car.y, car.z)

    next_flag = course.flags[world.flags] if world.flags < len(course.flags) else math.inf
    if world.on_route and world.along >= next_flag:
        world.flags += 1
        world.emit(FlagPassed(world.flags, world.clock))
    if world.on_route and world.along >= course.finish:
        world.phase = Phase.WON
        world.emit(Finished(world.clock))
    elif car.flying and car.y < course.route.height(world.last_flag) - LOST_BELOW:
        world.falls += 1
        world.put_at(world.last_flag)
        world.emit(Fell(world.falls))
    elif world.damage >= 100:
        world.wrecks, world.damage = world.wrecks + 1, 0.0
        world.put_at(world.last_flag)
        world.emit(Wrecked())


def keep_between_banks(world: Ramps) -> None:
    """A bank turns a car back along the track, and stops it going over unless it flies higher."""
    car, route = world.player, skyway().route
    if abs(world.aside) < WIDTH / 2 or not (world.on_route and route.built(world.along)):
        return
    if car.y >= route.height(world.along) + BANK.height + 0.5:
        return
    heading, side = route.heading(world.along), math.copysign(1, world.aside)
    outward = wrap_angle(car.heading - heading) * side
    if -0.03 < outward < 1.3 and car.speed > 1:
        car.heading -= side * (outward + 0.04) * GUIDING * DT
    if abs(world.aside) > BANK_LIMIT:
        force = rebound(car, offset(0, 0, heading, 0, -side), abs(world.aside) - BANK_LIMIT, 0)
        car.climb = min(car.climb, car.speed * math.tan(route.slope(world.along)))
        if force > HARD_SCRAPE:
            suffer(world, force / 2)


def move_traffic(world: Ramps) -> None:
    player = world.player
    for car, commuter in zip(world.cars[1:], traffic.TRAFFIC, strict=True):
        if car.was is None or car.due(world.tick):
            near = abs(car.x - player.x) + abs(car.z - player.z) < NEAR
            car.stride = NEAR_STRIDE if near else FAR_STRIDE
            ahead = 0 if world.started is None else (car.stride - 1) * DT
            traffic.move(car, commuter, world.clock + ahead, world.tick)


def hit_traffic(world: Ramps) -> None:
    car, bounce = world.player, world.settings.bounce
    for other, commuter in zip(world.cars[1:], traffic.TRAFFIC, strict=True):
        if abs(other.x - car.x) + abs(other.z - car.z) < 9:
            theirs = OFFERS[commuter.model].vehicle
            suffer(
                world,
                hit_car(car, other, world.vehicle, bounce, world.tick, against=theirs, gives=0),
            )


def suffer(world: Ramps, force: float) -> None:
    if force >= LEAST_IMPACT and world.tick - world.hurt_on >= RESPITE:
        world.hurt_on = world.tick
        world.damage = min(100, world.damage + world.settings.fragility * force)
        world.emit(Crashed(force))
        world.emit(Damaged(world.damage))
