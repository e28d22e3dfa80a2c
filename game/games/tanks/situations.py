"""Moments that a link can start from, with `start=`."""

import math
from collections.abc import Callable

from game.engine.geometry import Point
from game.games.tanks.rules.boarding import step_out, take_seat
from game.games.tanks.rules.geography import PORTALS
from game.games.tanks.rules.infantry import Infantry
from game.games.tanks.rules.land import land
from game.games.tanks.rules.muster import MOST_SOLDIERS, enlist_soldier, send_in
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, RED, Unit
from game.games.tanks.rules.weapons import Role
from game.world3d.rules.compass import offset


def put(world: Battle, unit: Unit, at: Point, heading: float, height: float = 0) -> None:
    x, z = at
    ground = max(land().height(x, z), 0)
    unit.put(x, ground + height, z, heading)
    unit.ground, unit.flying = ground, height > 0
    world.file(unit)


def board(world: Battle, key: str) -> Unit:
    take_seat(world, next(u for u in world.units.values() if u.key == key and not u.computer))
    return world.player


def bring_tanks(world: Battle, z: float) -> None:
    """Both teams, so far south and north of the village."""
    for side in (BLUE, RED):
        for tank in world.army(side, (Role.TANK,)):
            tank.fight_to_the_end()
            put(world, tank, (tank.x * 3, z * (1 - 2 * side)), side * math.pi)


def duel(world: Battle) -> None:
    """One red tank, straight ahead."""
    put(world, world.tank, (8, 185), 0)
    put(world, enemy := world.army(RED, (Role.TANK,))[0], (4, 100), math.pi)
    enemy.fight_to_the_end()


def village(world: Battle) -> None:
    """Sixty soldiers a side among the houses. Everyone is tough, so that the fight lasts."""
    world.settings.soldier_health = 40
    bring_tanks(world, 105)
    put(world, world.tank, (0, 78), 0)
    for soldier in world.soldiers(BLUE) + world.soldiers(RED):
        world.unfile(soldier)
    world.infantry = Infantry()
    for side in (BLUE, RED):
        for tank in world.army(side, (Role.TANK,)):
            tank.health = tank.full_health = 5 * tank.health
        for number in range(MOST_SOLDIERS):
            at = world.dice.uniform(-45, 45), world.dice.uniform(12, 62) * (1 - 2 * side)
            enlist_soldier(world, side, at, rockets=number % 6 == 0)


def house(world: Battle) -> None:
    """A house in the line of fire."""
    plan = next(b for b in land().buildings if b.roofed and b.rows == 2 and b.z > 50)
    put(world, world.tank, offset(plan.x, plan.z, plan.heading, 15, -20), plan.heading + 2.2)


def on_foot(world: Battle) -> None:
    step_out(world, (0, 100), land().height(0, 100))


def paratroopers(world: Battle) -> None:
    """Red's transport is about to drop them in front of the player."""
    put(world, world.tank, (-10, -235), 0)
    plane = send_in(world, "transport", RED)
    plane.y, plane.z = 30, -470


def flak(world: Battle) -> None:
    """At the anti-aircraft gun, with planes coming."""
    board(world, "flak").elevation = 0.2
    for key, z in (("transport", -50), ("fighter", -300), ("fighter", -600)):
        send_in(world, key, RED).z = z


def jet(world: Battle) -> None:
    put(world, plane := board(world, "jet"), (60, 480), 0, 110)
    plane.speed = plane.kind.top
    send_in(world, "fighter", RED)


def helicopter(world: Battle) -> None:
    bring_tanks(world, 260)
    put(world, board(world, "gunship"), (0, 150), 0, 40)


def lake(world: Battle) -> None:
    put(world, board(world, "gunboat"), (545, 190), 0)


def submarine(world: Battle) -> None:
    put(world, board(world, "submarine"), (600, 190), 0.4)


def portal(world: Battle) -> None:
    put(world, world.tank, (PORTALS[0].x, PORTALS[0].z + 32), 0)


SITUATIONS: dict[str, Callable[[Battle], None]] = {
    situation.__name__: situation
    for situation in (
        duel,
        village,
        house,
        on_foot,
        paratroopers,
        flak,
        jet,
        helicopter,
        lake,
        submarine,
        portal,
    )
}
