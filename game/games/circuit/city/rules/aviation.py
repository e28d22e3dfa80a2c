"""Flying: what the city adds to the shared model is the ground, and what stands on it."""

import math

from game.games.circuit.city.actions import CLIMB, DESCEND
from game.games.circuit.city.rules import boarding, land, routes
from game.games.circuit.city.rules.events import Exploded, Stalled, TookOff, TouchedDown, Wrecked
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.islands import AIRPORTS, RUNWAY, nearest_airport
from game.games.circuit.city.rules.state import City, Plane
from game.locale import N_, Phrase
from game.world3d.rules.collisions import Wall
from game.world3d.rules.compass import offset
from game.world3d.rules.flight import fly, stalled
from game.world3d.rules.vehicles import WATER

WIND_SHARE = 0.6
HARDEST_LANDING = 7.0  # m/s downward
HILL, HILL_SPEED = 1.0, 15.0  # metres and m/s: higher ground is no place for anything faster
DECK = 3.0  # metres: any lower than a bridge's road, and one flies under it
OPEN_SEA = 3600.0  # metres from town, where an aircraft turns back by itself
AIRLINE_PAY = 60


def on_stands() -> list[Plane]:
    planes = []
    for number, airport in enumerate(AIRPORTS):
        for kind, craft in CRAFT.items():
            x, z = airport.point(*craft.stand)
            planes.append(Plane(x=x, z=z, heading=airport.heading, kind=kind, airport=number))
    return planes


def hull(plane: Plane) -> Wall:
    """What cars and people bump into. They pass under its wings."""
    half = 0.7 * CRAFT[plane.kind].boarding
    nose, tail = (offset(plane.x, plane.z, plane.heading, ahead) for ahead in (half, -half))
    return Wall(nose, tail, 0.6 + half / 8)


def step(world: City) -> None:
    plane, controls = world.plane, world.controls
    frame, was_flying = CRAFT[plane.kind].frame, plane.flying
    was_stalled = stalled(plane, frame)
    plane.lift = float(controls.held(CLIMB) - controls.held(DESCEND))
    if too_far(plane):
        plane.steer = math.copysign(1, routes.error(plane, (0, 0)))
    plane.ground = land.floor(plane.x, plane.z)
    under_bridge = plane.ground > plane.y + DECK
    if under_bridge:
        plane.ground = land.ground(plane.x, plane.z)
    fall = fly(plane, frame, plane.ground, world.tick, world.sky.wind(world.seconds, WIND_SHARE))

    if cause := accident(plane, fall, under_bridge):
        crash(world, cause)
    elif fall:
        touch_down(world, plane, fall)
    elif plane.flying and not was_flying:
        world.emit(TookOff(3.6 * plane.speed))
    elif stalled(plane, frame) and not was_stalled:
        world.emit(Stalled())


def too_far(plane: Plane) -> bool:
    return math.hypot(plane.x, plane.z) > OPEN_SEA


def accident(plane: Plane, fall: float, under_bridge: bool) -> Phrase | None:
    if land.roof(plane.x, plane.z) > max(plane.y, 0):
        return N_("You hit a building.")
    if plane.flying:
        return None
    if (
        under_bridge
        or land.surface(plane.x, plane.z) is WATER
        or not land.drivable(plane.x, plane.z)
    ):
        return N_("You went into the water.")
    if fall > HARDEST_LANDING:
        return N_("You came down too hard.")
    on_hill = land.ground(plane.x, plane.z) > HILL
    return N_("You hit a hill.") if on_hill and plane.speed > HILL_SPEED else None


def touch_down(world: City, plane: Plane, fall: float) -> None:
    world.emit(TouchedDown(fall))
    airport = nearest_airport(plane.x, plane.z)
    if RUNWAY.holds(*airport.local(plane.x, plane.z)):
        if plane.kind == "airliner" and AIRPORTS[plane.airport] is not airport:
            world.pay(AIRLINE_PAY, N_("Passengers landed"), "flight")
        plane.airport = AIRPORTS.index(airport)


def crash(world: City, cause: Phrase) -> None:
    """Every aircraft goes back to its stand, so that nobody is ever stranded on the far island."""
    plane = world.plane
    world.emit(Exploded((plane.x, plane.y, plane.z)))
    world.emit(Wrecked(cause))
    boarding.stand_at(world, nearest_airport(plane.x, plane.z).door)
    world.planes = on_stands()
