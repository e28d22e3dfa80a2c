"""Moments that a link can start from, with `start=`."""

import math

from game.games.circuit.city.rules import boarding, islands, police, routes, traffic
from game.games.circuit.city.rules.hangar import CRAFT
from game.games.circuit.city.rules.shops import SHOPS
from game.games.circuit.city.rules.state import City, Mode
from game.games.circuit.city.rules.streets import LINES
from game.world3d.rules.weather import Sky


def wanted(world: City) -> None:
    """Downtown in the rain, with five stars and the police already in sight."""
    world.sky = Sky.settled("rain")
    world.player.put(LINES[3], 0, -110, math.pi)
    world.player.speed = 15
    police.report(world, police.MOST_STARS)
    for junction in ((LINES[3], LINES[1]), (LINES[2], LINES[2]), (LINES[4], LINES[2])):
        chaser = routes.appear(world, [junction], routes.toward(world.here), "police")
        world.wanted.cars.append(chaser)
    world.traffic.clear()
    traffic.fill(world)


def _airborne(world: City, kind: str, x: float, y: float, z: float, heading: float) -> None:
    world.mode, world.aboard = Mode.FLYING, 2 * len(CRAFT) + list(CRAFT).index(kind)
    plane = world.plane
    plane.put(x, y, z, heading)
    plane.flying, plane.speed, plane.ground = True, 50, 0.0


def flight(world: City) -> None:
    """In the light plane, coming in over the town."""
    _airborne(world, "light", -440, 110, -110, math.pi / 2)


def targets(world: City) -> None:
    """In the fighter, facing the far island's balloons."""
    x, z = islands.FAR_ISLAND.point(-1000, 0)
    _airborne(world, "fighter", x, 70, z, islands.FAR_ISLAND.heading)


def airport(world: City) -> None:
    """On foot, beside the aircraft."""
    east = islands.AIRPORTS[0]
    boarding.become(world, Mode.WALKING, east.point(-322, -8), east.heading - 0.4)


def shop(world: City) -> None:
    """At the door of one, with coins to spend."""
    door = SHOPS[0].door
    boarding.leave_vehicle(world)
    boarding.become(world, Mode.WALKING, door.out(2.6), door.heading + math.pi)
    world.wallet += 120
