"""The fighter's gun and missiles, and what they can hit."""

import math
from typing import NamedTuple

from game.engine.clock import DT, ticks
from game.games.circuit.city.actions import GUN, MISSILE
from game.games.circuit.city.rules import land, parking, police
from game.games.circuit.city.rules.events import Exploded, Fired
from game.games.circuit.city.rules.islands import FAR_ISLAND
from game.games.circuit.city.rules.state import City, Mode, Motor, Plane, Runner, Shot
from game.locale import N_
from game.world3d.rules.compass import Place, offset
from game.world3d.rules.flight import Aircraft

STRIDE = 4  # ticks that shots move at once
GUN_RATE, BULLET_SPEED, BULLET_LIFE = 12, 450.0, 1.6
MISSILE_SPEED, MISSILE_LIFE, RELOAD, MISSILE_TURN, BLAST = 140.0, 6.0, 0.8, 2.2, 10.0
LOCK_ANGLE, LOCK_RANGE = math.radians(34), 900.0
GUN_HELP = math.radians(7)  # the gun swivels this far toward a locked target
RETURN_TIME = 30.0
BALLOON_PAY, GROUND_PAY = 3, 5


class Target(NamedTuple):
    place: Place
    radius: float
    what: int | Motor | Aircraft  # a number is one of the range's


def _range() -> tuple[list[Target], list[Target]]:
    """A wavy ring of balloons round the far island, and a row of targets beside its runway."""
    balloons, on_ground = [], []
    for number in range(16):
        x, z = offset(FAR_ISLAND.x, FAR_ISLAND.z, number * math.tau / 16, 330 + 110 * (number % 2))
        balloons.append(Target((x, 60 + 20 * (number % 3), z), 9, number))
    for number in range(6):
        x, z = FAR_ISLAND.point(-250 + 110 * number, 220)
        on_ground.append(Target((x, 4, z), 8, 16 + number))
    return balloons, on_ground


BALLOONS, GROUND_TARGETS = _range()


def armed(world: City) -> bool:
    return world.mode is Mode.FLYING and world.plane.kind == "fighter"


def standing(world: City) -> list[Target]:
    """Those of the range that have not just been hit."""
    targets = enumerate(BALLOONS + GROUND_TARGETS)
    return [target for n, target in targets if world.back_at.get(n, 0) <= world.tick]


def targets(world: City) -> list[Target]:
    """All that is within range of the player."""
    x, z = world.here
    parked = [
        parking.parked(number)
        for number, spot in enumerate(parking.SPOTS)
        if math.hypot(spot.x - x, spot.z - z) < LOCK_RANGE and number not in world.vacated
    ]
    cars: list[Motor] = [*world.traffic, *world.loose, *world.wanted.cars, *parked]
    found = standing(world) + [Target((car.x, car.y + 1, car.z), 3, car) for car in cars]
    if helicopter := world.wanted.helicopter:
        found.append(Target((helicopter.x, helicopter.y + 2, helicopter.z), 6, helicopter))
    return found


def muzzle(plane: Plane) -> Place:
    return plane.x, plane.y + 1.6, plane.z


def nose(plane: Plane) -> Place:
    """The way that it points, of length 1."""
    east, south = offset(0, 0, plane.heading, math.cos(plane.pitch))
    return east, math.sin(plane.pitch), south


def moved(place: Place, way: Place, times: float) -> Place:
    return place[0] + way[0] * times, place[1] + way[1] * times, place[2] + way[2] * times


def direction(start: Place, end: Place) -> Place:
    return moved((0, 0, 0), moved(end, start, -1), 1 / (math.dist(start, end) or 1))


def angle_between(a: Place, b: Place) -> float:
    """Of two directions of length 1."""
    return 2 * math.asin(min(1, math.dist(a, b) / 2))


def lock(world: City) -> Place | None:
    """The nearest target that is more or less ahead. Those of the range come before any car."""
    start, ahead = muzzle(world.plane), nose(world.plane)
    found = [
        (not isinstance(what, int), math.dist(start, at), at) for at, _, what in targets(world)
    ]
    for _is_car, distance, place in sorted(found):
        if distance < LOCK_RANGE and angle_between(ahead, direction(start, place)) < LOCK_ANGLE:
            return place
    return None


def step(world: City) -> None:
    if armed(world):
        pull_triggers(world)
    if world.shots and world.tick % STRIDE == 0:
        around = targets(world)
        world.shots = [shot for shot in world.shots if fly_on(world, shot, around)]


def pull_triggers(world: City) -> None:
    plane, tick = world.plane, world.tick
    if world.controls.held(GUN) and tick >= world.gun_ready:
        start, way, aim = muzzle(plane), nose(plane), lock(world)
        if aim and angle_between(way, direction(start, aim)) < GUN_HELP:
            way = direction(start, aim)
        velocity = moved((0, 0, 0), way, BULLET_SPEED)
        world.shots.append(Shot(start, velocity, tick + ticks(BULLET_LIFE)))
        world.gun_ready = tick + ticks(1 / GUN_RATE)
        world.emit(Fired(missile=False))
    if world.controls.held(MISSILE) and tick >= world.missile_ready:
        velocity = moved((0, 0, 0), nose(plane), MISSILE_SPEED + plane.speed)
        dies = tick + ticks(MISSILE_LIFE)
        world.shots.append(Shot(muzzle(plane), velocity, dies, missile=True, aim=lock(world)))
        world.missile_ready = tick + ticks(RELOAD)
        world.emit(Fired(missile=True))


def fly_on(world: City, shot: Shot, around: list[Target]) -> bool:
    """Moves a shot on by its stride, and says whether it is still flying."""
    if shot.aim:
        home_in(shot, shot.aim, around)
    start, end = shot.place, moved(shot.place, shot.velocity, STRIDE * DT)
    length = math.dist(start, end)
    close = [t for t in around if math.dist(t.place, end) < length + t.radius + BLAST]
    path = [moved(start, shot.velocity, STRIDE * DT * part / 6) for part in range(1, 7)]
    hit = [t for t in close if any(math.dist(t.place, point) < t.radius for point in path)]
    x, y, z = shot.place = end
    stopped = bool(hit) or (y < 70 and y < max(land.roof(x, z), land.ground(x, z)))
    if stopped and shot.missile:
        hit += [t for t in close if t not in hit and math.dist(t.place, end) < BLAST + t.radius]
        if not hit:
            world.emit(Exploded(end))
    for target in hit:
        around.remove(target)
        destroy(world, target)
    return not stopped and world.tick < shot.dies


def home_in(shot: Shot, last_seen: Place, around: list[Target]) -> None:
    """Its target is whatever is nearest to where it last was. It can only turn so fast."""
    places = (target.place for target in around)
    aim = min(places, key=lambda place: math.dist(place, last_seen), default=last_seen)
    shot.aim = aim if math.dist(aim, last_seen) < BLAST else last_seen
    way, wanted = direction((0, 0, 0), shot.velocity), direction(shot.place, shot.aim)
    part = min(1, MISSILE_TURN * STRIDE * DT / (angle_between(way, wanted) or 1))
    turned = direction((0, 0, 0), moved(way, moved(wanted, way, -1), part))
    shot.velocity = moved((0, 0, 0), turned, math.hypot(*shot.velocity))


def destroy(world: City, target: Target) -> None:
    wanted, what = world.wanted, target.what
    world.emit(Exploded(target.place, balloon=target in BALLOONS))
    if isinstance(what, int):
        world.back_at[what] = world.tick + ticks(RETURN_TIME)
        world.pay(BALLOON_PAY if target in BALLOONS else GROUND_PAY, N_("Target hit"), "target")
        return
    if isinstance(what, Runner):
        wanted.cars.remove(what)
    elif isinstance(what, Motor):
        parking.withdraw(world, what)
    else:
        wanted.helicopter, wanted.helicopter_due = None, world.tick + ticks(police.HELICOPTER_DELAY)
    police.report(world, wanted.stars + 2)
