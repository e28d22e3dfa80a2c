"""Four times a second, every soldier turns and steps at once, by whole columns."""

import math

import numpy as np

from game.engine.clock import DT, ticks
from game.games.tanks.rules.grid import keys_at
from game.games.tanks.rules.infantry import (
    STRIDE,
    Soldier,
    Table,
    rows_where,
    wrap_angles,
)
from game.games.tanks.rules.kinds import ON_LEGS, SWIMMING
from game.games.tanks.rules.land import land
from game.games.tanks.rules.moving import SWIMMING_DEPTH
from game.games.tanks.rules.obstacles import meet_obstacles
from game.games.tanks.rules.sight import points_of
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.weapons import EXPOSED
from game.world3d.rules.compass import Place, bearing

SECONDS = STRIDE * DT
ARRIVED = 1.5  # metres from his goal
HULL_ROOM = 5.0  # metres: a soldier any farther from a vehicle cannot touch it


def march(world: Battle) -> None:
    men, world.infantry.since = world.infantry.table, world.tick - 1
    for name in ("x", "y", "z", "heading"):
        men[f"was_{name}"] = men[name].copy()
    east, south = men["goal_x"] - men["x"], men["goal_z"] - men["z"]
    afoot = (men["health"] > 0) & (men["sink"] == 0)

    # Each turns toward his goal, unless he is going round something, but only so fast.
    detouring = men["walking"] & (men["detour_until"] > world.tick)
    wanted = np.where(detouring, men["detour"], np.arctan2(east, -south))
    error = wrap_angles(wanted - men["heading"])
    men["heading"] += afoot * error.clip(-ON_LEGS.turn * SECONDS, ON_LEGS.turn * SECONDS)

    # Those who have somewhere to go, and face roughly that way, take a step.
    going = afoot & men["walking"] & (abs(error) < 1) & (np.hypot(east, south) > ARRIVED)
    men["speed"] = going * np.where(men["y"] > -SWIMMING_DEPTH, ON_LEGS.forward, SWIMMING.forward)
    step = men["speed"] * SECONDS
    men["x"] += step * np.sin(men["heading"])
    men["z"] -= step * np.cos(men["heading"])
    men["travelled"] += step

    # Only the few who are next to something are looked at one by one.
    for row in rows_where(going & (land().is_cluttered(men["x"], men["z"]) | near_a_hull(world))):
        find_a_way(world, Soldier(world.infantry, row))
    come_down(men, rows_where(going | (men["sink"] > 0)))
    moved = keys_at(men["x"], men["z"], men["side"]) != men["square"]
    for row in rows_where(going & moved):
        world.file(Soldier(world.infantry, row))


def near_a_hull(world: Battle) -> np.ndarray:
    men = world.infantry.table
    hulls = [u for u in world.units.values() if u.role not in EXPOSED and not u.flying]
    x, z = np.array([[hull.x for hull in hulls], [hull.z for hull in hulls]])[..., None]
    gaps = abs(men["x"] - x) + abs(men["z"] - z)  # [hull, soldier]
    near: np.ndarray = (gaps < HULL_ROOM).any(0)
    return near


def come_down(men: Table, rows: list[int]) -> None:
    """Feet follow the ground, and parachutes sink toward it."""
    heights = map(land().height, men["x"][rows].tolist(), men["z"][rows].tolist(), strict=True)
    ground, sink = np.maximum(list(heights), -SWIMMING_DEPTH), men["sink"][rows]
    height = men["y"][rows] - sink * SECONDS
    sink *= height > ground
    men["y"][rows], men["sink"][rows] = np.where(sink, height, ground), sink


def find_a_way(world: Battle, soldier: Soldier) -> None:
    """He goes along a wall, the way he was leaning. In a dead end, he looks for a way out."""
    wall, dice = meet_obstacles(world, soldier), world.dice
    headway = math.hypot(soldier.x - soldier.was_x, soldier.z - soldier.was_z)
    seconds = dice.uniform(1.5, 3.5)
    if wall and world.tick >= soldier.detour_until:
        along = bearing(wall.east, wall.south)
        soldier.detour = along + math.pi * (math.cos(soldier.heading - along + 0.01) < 0)
    elif headway > 0.3 * ON_LEGS.forward * SECONDS:
        return
    elif exits := breaches_around(world, soldier):
        x, _y, z = dice.pick(exits)
        soldier.detour, seconds = bearing(x - soldier.x, z - soldier.z), seconds + 3
    else:
        soldier.detour = soldier.heading + dice.pick((-1, 1)) * dice.uniform(1.2, 2.8)
    soldier.detour_until = world.tick + ticks(seconds)


def breaches_around(world: Battle, soldier: Soldier) -> list[Place]:
    """The gaps in the walls of the house that he is in, if he is in one."""
    return [
        house.spot(wall, column + 0.5, 0)
        for house in land().patch(soldier.x, soldier.z).buildings
        if house.covers(soldier.x, soldier.z)
        for wall in house.walls
        for column in range(wall.columns)
        if points_of(world, house)[wall.first + column * house.rows] <= 0
    ]
