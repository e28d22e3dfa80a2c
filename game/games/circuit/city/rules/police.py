"""The police: stars, the chase, and its two endings."""

import math

from game.engine.clock import ticks
from game.engine.geometry import Point
from game.games.circuit.city.rules import land, routes
from game.games.circuit.city.rules.events import Escaped, StarsRose
from game.games.circuit.city.rules.state import City, Mode, Runner, Wanted
from game.games.circuit.rules.garage import OFFERS
from game.world3d.rules.compass import bearing, offset
from game.world3d.rules.flight import Aircraft, Airframe, fly
from game.world3d.rules.walking import turn_toward
from game.world3d.rules.wheels import Conditions

MOST_STARS = 5
RAMMING = (2, 4, 8, 13, 20)  # m/s from which it is worth one star, two, three, four and five
EXCUSE = 0.8  # seconds after a police car's shove, in which nothing is the player's fault
APPEARING, LEFT_BEHIND = (140, 260), 420  # metres from the player
TOP_SPEED, PER_STAR = 30, 2  # m/s
PURSUERS = [OFFERS["police"].vehicle._replace(top=TOP_SPEED + PER_STAR * n) for n in range(6)]
CORNERING, BRAKING = 13.0, 16.0
NEAR = 30.0  # metres: a car that is farther off moves in longer strides
LOOK_EVERY = 0.25  # seconds
HIDDEN, FADING = 6.0, 5.0  # seconds unseen before the stars blink, and then for each to go
ARREST_REACH, ARREST_SPEED, ARREST_TIME = 6.0, 3.0, 2.0
HELICOPTER = Airframe(34, 14, 1.5, 14, ceiling=450, lowest=45)
HELICOPTER_SIGHT, HELICOPTER_DELAY = 260.0, 20.0


def rammed(world: City, force: float) -> None:
    on_duty = world.shift is not None and world.shift.job == "officer"
    stars = sum(force >= speed for speed in RAMMING)
    if stars and not on_duty and world.tick >= world.wanted.excused_until:
        report(world, stars)


def report(world: City, stars: int) -> None:
    """A crime: the police know where it was, and want the player for at least so many stars."""
    wanted, stars = world.wanted, min(stars, MOST_STARS)
    wanted.last_seen, wanted.unseen = world.here, 0
    if stars > wanted.stars:
        wanted.stars = stars
        world.emit(StarsRose(stars))


def step(world: City, around: Conditions) -> None:
    wanted = world.wanted
    if not wanted.stars:
        return
    if world.tick % ticks(LOOK_EVERY) == 0:
        call_up(world, wanted)
        look(world, wanted)
    for car in wanted.cars[world.tick % routes.STRIDE :: routes.STRIDE]:
        if car.stride == routes.STRIDE or car.due(world.tick):
            car.stride = routes.STRIDE if world.distance(car) < NEAR else 2 * routes.STRIDE
            chase(world, car, around)
    if wanted.helicopter and wanted.helicopter.due(world.tick):
        hover(world, wanted.helicopter)
    wanted.held = wanted.held + 1 if cornered(world) else 0
    forget(world, wanted)


def call_up(world: City, wanted: Wanted) -> None:
    """One car for each star, and the helicopter for the fifth."""
    wanted.cars = [car for car in wanted.cars if world.distance(car) < LEFT_BEHIND][: wanted.stars]
    if len(wanted.cars) < wanted.stars:
        places = [
            junction
            for junction in routes.LINKS
            if APPEARING[0] < world.distance(junction) < APPEARING[1]
            and all(math.dist(junction, (car.x, car.z)) > 10 for car in wanted.cars)
        ]
        if places:
            wanted.cars.append(
                routes.appear(world, places, routes.toward(wanted.last_seen), "police")
            )
    if wanted.stars < MOST_STARS:
        wanted.helicopter = None
    elif wanted.helicopter is None and world.tick >= wanted.helicopter_due:
        heading = world.dice.uniform(0, math.tau)
        x, z = offset(*wanted.last_seen, heading, -APPEARING[1])
        wanted.helicopter = Aircraft(x=x, y=80, z=z, heading=heading, stride=2 * routes.STRIDE)


def look(world: City, wanted: Wanted) -> None:
    outside = world.mode is not Mode.SHOPPING
    for car in wanted.cars:
        saw, distance = car.sees, math.hypot(world.distance(car), world.player.y - car.y)
        in_range = distance < (world.settings.police_sight if outside else 0)
        car.sees = in_range and land.in_view((car.x, car.z), world.here)
        if saw and not car.sees:
            car.route = routes.join(car, routes.toward(wanted.last_seen))
    above = wanted.helicopter and world.distance(wanted.helicopter) < HELICOPTER_SIGHT
    if (above and outside) or any(car.sees for car in wanted.cars):
        wanted.last_seen, wanted.unseen = world.here, 0


def chase(world: City, car: Runner, around: Conditions) -> None:
    """It charges at what it sees. Otherwise it takes the streets to the last sighting."""
    vehicle = PURSUERS[world.wanted.stars]
    if car.sees:
        aim, gap = world.here, max(0, world.distance(car) - ARREST_REACH + 1)
        prey = abs(world.player.speed) if world.mode is Mode.DRIVING else 0
        pace = 1.2 * prey + math.sqrt(2 * BRAKING * gap)
        pace = min(pace, CORNERING) if abs(routes.error(car, aim)) > 0.6 else pace
    else:
        choose = routes.toward(world.wanted.last_seen)
        aim, pace = routes.follow(car, car.route, choose, CORNERING, BRAKING)
    routes.run(world, car, vehicle, aim, pace, around)


def hover(world: City, helicopter: Aircraft) -> None:
    """It makes for a point ahead of the last sighting, and climbs over the towers on its way."""
    aim: Point = offset(*world.wanted.last_seen, world.player.heading, 70)
    turn_toward(helicopter, *aim, HELICOPTER.turn)
    heading = bearing(aim[0] - helicopter.x, aim[1] - helicopter.z)
    tallest = max(
        land.roof(*offset(helicopter.x, helicopter.z, heading, m)) for m in (0, 25, 50, 75)
    )
    helicopter.pedal = min(1, math.dist(aim, (helicopter.x, helicopter.z)) / 50)
    helicopter.lift = -1.0
    fly(helicopter, HELICOPTER, max(0, tallest + 10 - HELICOPTER.lowest), world.tick)


def cornered(world: City) -> bool:
    player = world.player
    slow = not world.engine_on or (abs(player.speed) < ARREST_SPEED and not player.flying)
    return slow and any(world.distance(car) < ARREST_REACH for car in world.wanted.cars)


def under_arrest(world: City) -> bool:
    return world.wanted.held >= ticks(ARREST_TIME)


def forget(world: City, wanted: Wanted) -> None:
    wanted.unseen += 1
    if wanted.unseen >= ticks(HIDDEN + FADING):
        wanted.stars, wanted.unseen = wanted.stars - 1, ticks(HIDDEN)
        if not wanted.stars:
            world.wanted = Wanted()
            world.emit(Escaped())
