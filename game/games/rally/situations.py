"""Moments that a link can start from, with `start=`."""

from collections.abc import Callable

from game.games.rally.rules import relief
from game.games.rally.rules.desert import HUMPS
from game.games.rally.rules.rally import put_on_track
from game.games.rally.rules.state import Rally

WEST, NORTH_EAST = -1.57, 0.65


def _on_track(world: Rally, along: float) -> None:
    put_on_track(world.player, world.land, along)
    world.player.speed = 0.7 * world.player.vehicle.top


def _off_track(world: Rally, x: float, z: float, heading: float) -> None:
    car, land = world.player, world.land
    car.put(x, land.floor(x, z), z, heading)
    car.along, car.aside = land.track.locate(x, z)
    car.speed = 0.6 * car.vehicle.top


def ford(world: Rally) -> None:
    _on_track(world, 60)


def jump(world: Rally) -> None:
    _on_track(world, HUMPS[0] - 90)


def hills(world: Rally) -> None:
    arch = world.land.sights["arch"]
    _on_track(world, world.land.nearest_along(arch.x, arch.z) - 150)


def dunes(world: Rally) -> None:
    _off_track(world, -400, -270, NORTH_EAST)


def mud(world: Rally) -> None:
    _off_track(world, relief.MUD_X + relief.MUD_RADIUS + 30, relief.MUD_Z + 12, WEST)


def pack(world: Rally) -> None:
    """All the rivals are just ahead, in one cloud of dust."""
    for car in world.cars[1:]:
        put_on_track(car, world.land, 4 + 11 * car.number, car.lane)


SITUATIONS: dict[str, Callable[[Rally], None]] = {
    situation.__name__: situation for situation in (ford, jump, hills, dunes, mud, pack)
}
