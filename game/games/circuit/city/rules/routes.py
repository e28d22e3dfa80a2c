"""Finding the way through the streets, and driving it: for police, fugitives and the pilot."""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from game.engine.clock import ticks
from game.engine.geometry import Point, clamp, wrap_angle
from game.games.circuit.city.rules import islands, land, parking
from game.games.circuit.city.rules.state import City, Route, Runner
from game.games.circuit.city.rules.streets import (
    JUNCTIONS,
    LINES,
    PITCH,
    in_town,
    nearest_line,
    next_junction,
)
from game.world3d.rules.car import Car
from game.world3d.rules.collisions import hit_car
from game.world3d.rules.compass import bearing
from game.world3d.rules.driver import steer_toward
from game.world3d.rules.vehicles import Vehicle
from game.world3d.rules.wheels import Conditions, drive

STRIDE = 6  # ticks that a runner moves at once
TURN_IN = 9.0  # metres before a junction
STUCK_TIME, BACKING_TIME = 1.0, 1.1  # seconds

type Chooser = Callable[[Point, Point], Point]  # given the last two junctions, picks the next


def _links() -> dict[Point, list[Point]]:
    """Each junction's neighbours. The road to an airport is a row of junctions with no turning."""
    links = {
        junction: [to for way in range(4) if in_town(*(to := next_junction(junction, way)))]
        for junction in JUNCTIONS
    }
    for airport in islands.BRIDGED:
        aheads = range(LINES[-1] - int(islands.DISTANCE), int(islands.APRON.far) - 20, PITCH)
        road = [airport.point(ahead, islands.ROAD_LINE) for ahead in aheads]
        for a, b in pairwise((round(x), round(z)) for x, z in road):
            links[a].append(b)
            links[b] = [a]
    return links


LINKS = _links()


def nearest_junction(place: Point) -> Point:
    if in_town(*place):
        return nearest_line(place[0]), nearest_line(place[1])
    return min(LINKS, key=lambda junction: math.dist(junction, place))


@cache
def streets_to(goal: Point) -> dict[Point, int]:
    """How many streets each junction is from a goal. They are counted outward, like a ripple."""
    counts, ripple = {goal: 0}, [goal]
    for junction in ripple:
        for neighbour in LINKS[junction]:
            if neighbour not in counts:
                counts[neighbour] = counts[junction] + 1
                ripple.append(neighbour)
    return counts


def onward(came: Point, at: Point) -> list[Point]:
    """Where one can go next without turning back, straight on first."""
    choices = [junction for junction in LINKS[at] if junction != came] or [came]
    return sorted(choices, key=lambda junction: -math.dist(junction, came))


def toward(place: Point) -> Chooser:
    counts = streets_to(nearest_junction(place))
    return lambda came, at: min(onward(came, at), key=lambda junction: counts[junction])


def join(car: Car, choose: Chooser) -> Route:
    """A route from wherever a car is: on to the end of its street, or first out of an alley."""
    here, corner = (car.x, car.z), nearest_junction((car.x, car.z))
    other = min(LINKS[corner], key=lambda junction: math.dist(junction, here))
    street = (corner[0], car.z) if corner[0] == other[0] else (car.x, corner[1])
    if math.dist(here, street) > 2 * TURN_IN:
        return Route(here, street if in_town(*street) else corner, corner)
    came, to = sorted((corner, other), key=lambda end: -abs(error(car, end)))
    return Route(came, to, choose(came, to))


def error(car: Car, aim: Point) -> float:
    """The angle between a car's nose and a point."""
    return wrap_angle(bearing(aim[0] - car.x, aim[1] - car.z) - car.heading)


def follow(
    car: Car, route: Route, choose: Chooser, cornering: float, braking: float
) -> tuple[Point, float]:
    """The point to aim at, in the middle of the street, and the speed that the next bend allows."""
    if math.dist((car.x, car.z), route.to) < TURN_IN:
        route.came, route.to, route.then = route.to, route.then, choose(route.to, route.then)
    (from_x, from_z), (to_x, to_z), (then_x, then_z) = route.came, route.to, route.then
    length, left = math.dist(route.came, route.to) or 1, math.dist((car.x, car.z), route.to)
    back = max(0, left - 7 - 0.35 * abs(car.speed)) / length
    aim = to_x + (from_x - to_x) * back, to_z + (from_z - to_z) * back
    straight_on = (then_x - to_x) * (to_x - from_x) + (then_z - to_z) * (to_z - from_z) > length
    free = left + PITCH * straight_on - TURN_IN
    if abs(error(car, aim)) > 0.4:
        free = 0
    return aim, math.sqrt(cornering**2 + 2 * braking * max(free, 0))


def head_for(
    world: City, car: Car, vehicle: Vehicle, route: Route, aim: Point, pace: float, stride: int
) -> tuple[float, float]:
    """The steering and the pedal. A car that should be moving and is not backs out, turning."""
    if route.stuck < 0:
        route.stuck = min(0, route.stuck + stride)
        return -math.copysign(1, error(car, aim)), -1.0
    route.stuck = route.stuck + stride if abs(car.speed) < 1.5 and pace > 3 else 0
    if route.stuck > ticks(STUCK_TIME):
        route.stuck = -ticks(BACKING_TIME)
    steer = steer_toward(car, vehicle, world.settings, aim)
    if abs(error(car, aim)) > 1:
        steer = math.copysign(0.95, error(car, aim))
    return steer, clamp(pace - car.speed, -1 if car.speed > 0 else 0, 1)


def appear(
    world: City, places: list[Point], choose: Chooser, model: str, colour: str = ""
) -> Runner:
    """A new runner at one of these junctions, out of sight if it can be."""
    hidden = [place for place in places if not land.in_view(world.here, place)]
    x, z = came = world.dice.pick(hidden or places)
    to = choose(came, came)
    car = Runner(
        x=x, z=z, heading=bearing(to[0] - x, to[1] - z), stride=STRIDE, model=model, colour=colour,
        route=Route(came, to, choose(came, to)),
    )  # fmt: skip
    car.y = car.ground = land.floor(x, z)
    return car


def run(
    world: City, car: Runner, vehicle: Vehicle, aim: Point, pace: float, around: Conditions
) -> None:
    """Moves a runner on by its stride, through whatever is in its way."""
    car.steer, car.pedal = head_for(world, car, vehicle, car.route, aim, pace, car.stride)
    before = car.x, car.z
    drive(car, vehicle, world.surface(car), around, world.tick)
    for other in parking.vehicles_near(world, car.x, car.z):
        if other is not car:
            hit_car(car, other, vehicle, 0, world.tick, against=other.vehicle, gives=0)
    land.hit_town(car, vehicle)
    parking.keep_ashore(car)
    if land.roof(car.x, car.z):  # a long stride can jump a wall
        (car.x, car.z), car.speed = before, 0.0
