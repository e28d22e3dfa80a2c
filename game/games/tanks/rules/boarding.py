"""Getting in and out of vehicles."""

import math

from game.engine.events import Refused
from game.engine.geometry import Point
from game.games.tanks.rules.events import Boarded, Ejected, Left
from game.games.tanks.rules.kinds import PLAYERS_STRIDE
from game.games.tanks.rules.land import land
from game.games.tanks.rules.muster import park
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import LONG_AGO, NOBODY, Unit
from game.games.tanks.rules.weapons import AFLOAT, Role
from game.locale import N_
from game.world3d.rules.compass import offset

REACH = 6.0  # metres from a hull
LEAVING_SPEED = 3.0
ASHORE = {Role.BOAT: 14, Role.SUBMARINE: 17}  # metres that one can jump to land
PARACHUTE = 4.0  # m/s


def within_reach(world: Battle) -> Unit | None:
    """The vehicle that the player would get into."""
    hero = world.hero
    gaps = [
        (math.dist(hero.middle, unit.middle) - unit.kind.radius, unit.number)
        for unit in world.units.values()
        if not unit.computer and unit.health and unit is not hero and not unit.flying
    ]
    gap, number = min(gaps, default=(math.inf, NOBODY))
    return world.units[number] if gap <= REACH else None


def board_or_leave(world: Battle) -> None:
    vehicle = world.player
    if vehicle is world.hero:
        if nearest := within_reach(world):
            take_seat(world, nearest)
            world.emit(Boarded(nearest.kind.name))
        else:
            world.emit(Refused(N_("There is no vehicle of yours within 6 m.")))
    elif vehicle.key == "jet":
        eject(world)
    elif vehicle.flying:
        world.emit(Refused(N_("Land before you get out.")))
    elif abs(vehicle.speed) > LEAVING_SPEED:
        world.emit(Refused(N_("Slow down before you get out.")))
    elif vehicle.role is Role.SUBMARINE and vehicle.y < -0.3:
        world.emit(Refused(N_("Come up to the surface before you get out.")))
    elif spot := landing_spot(vehicle):
        step_out(world, spot, land().height(*spot))
        world.emit(Left(vehicle.kind.name))
    else:
        world.emit(Refused(N_("Get closer to the shore before you get out.")))


def landing_spot(vehicle: Unit) -> Point | None:
    """Dry ground beside it, on the left if possible."""
    nearest = vehicle.kind.radius + 0.8
    for extra in range(ASHORE.get(vehicle.role, 0) + 1):
        for turn in range(12):
            spot = offset(
                vehicle.x, vehicle.z, vehicle.heading + (turn - 3) * 0.52, nearest + extra
            )
            if land().height(*spot) > (0 if vehicle.role in AFLOAT else -0.5):
                return spot
    return None


def take_seat(world: Battle, unit: Unit) -> None:
    """Hands the controls over. What the player leaves stops, and only their tank stays a target."""
    old = world.player
    old.pedal = old.steer = old.lift = old.swing = old.pull = 0.0
    old.active, old.target = old is world.tank and old.health > 0, NOBODY
    old.stride = old.kind.stride
    if old is world.hero:
        old.sink = 0.0
        world.unfile(old)
    unit.active, unit.stride, unit.was, unit.since = True, PLAYERS_STRIDE, None, LONG_AGO
    world.seat, world.seated_at = unit.number, world.tick
    world.file(unit)


def step_out(world: Battle, spot: Point, height: float) -> None:
    hero = world.hero
    hero.put(spot[0], height, spot[1], world.player.heading)
    take_seat(world, hero)


def eject(world: Battle) -> None:
    jet = world.player
    step_out(world, (jet.x, jet.z), jet.y + 6)
    world.hero.sink = PARACHUTE
    jet.health, jet.fell_at = 0, world.tick
    park(world, "jet")
    world.emit(Ejected())
