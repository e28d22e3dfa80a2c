"""Four times a second, every soldier turns, steps and fires at once, by whole columns."""

import math

import numpy as np

from game.engine.clock import DT, ticks
from game.engine.geometry import wrap_angle
from game.engine.noise import white
from game.games.tanks.rules.events import Volley
from game.games.tanks.rules.firing import fire, miss
from game.games.tanks.rules.grid import keys_at
from game.games.tanks.rules.harm import hurt
from game.games.tanks.rules.infantry import FIRST_SOLDIER, STRIDE, Soldier, Table, rows_where
from game.games.tanks.rules.kinds import ON_LEGS, SWIMMING
from game.games.tanks.rules.land import land
from game.games.tanks.rules.moving import SWIMMING_DEPTH
from game.games.tanks.rules.obstacles import meet_obstacles
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY
from game.games.tanks.rules.weapons import EXPOSED, WEAPONS
from game.world3d.rules.compass import bearing

GAIT, RIFLE = ON_LEGS, WEAPONS["rifle"]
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
    error = wrap(wanted - men["heading"])
    men["heading"] += afoot * error.clip(-GAIT.turn * SECONDS, GAIT.turn * SECONDS)

    # Those who have somewhere to go, and face roughly that way, take a step.
    going = afoot & men["walking"] & (abs(error) < 1) & (np.hypot(east, south) > ARRIVED)
    men["speed"] = going * np.where(men["y"] > -SWIMMING_DEPTH, GAIT.forward, SWIMMING.forward)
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


def wrap(angles: np.ndarray) -> np.ndarray:
    wrapped: np.ndarray = (angles + math.pi) % math.tau - math.pi
    return wrapped


def near_a_hull(world: Battle) -> np.ndarray:
    men = world.infantry.table
    hulls = [u for u in world.units.values() if u.role not in EXPOSED and not u.flying]
    x, z = np.array([[hull.x for hull in hulls], [hull.z for hull in hulls]])[..., None]
    near: np.ndarray = np.logical_or.reduce(abs(men["x"] - x) + abs(men["z"] - z) < HULL_ROOM)
    return near


def come_down(men: Table, rows: list[int]) -> None:
    """Feet follow the ground, and parachutes sink toward it."""
    heights = map(land().height, men["x"][rows].tolist(), men["z"][rows].tolist(), strict=True)
    ground = np.maximum(list(heights), -SWIMMING_DEPTH)
    height = men["y"][rows] - men["sink"][rows] * SECONDS
    men["sink"][rows] *= height > ground
    men["y"][rows] = np.where(men["sink"][rows], height, ground)


def find_a_way(world: Battle, soldier: Soldier) -> None:
    """He goes along a wall, the way he was leaning. In a dead end, he tries his luck."""
    dice, following = world.dice, world.tick < soldier.detour_until
    wall = meet_obstacles(world, soldier)
    headway = math.hypot(soldier.x - soldier.was_x, soldier.z - soldier.was_z)
    if wall and not following:
        along = bearing(wall.east, wall.south)
        soldier.detour = along + math.pi * (math.cos(soldier.heading - along + 0.01) < 0)
    elif headway < 0.3 * GAIT.forward * SECONDS:
        soldier.detour = soldier.heading + dice.pick((-1, 1)) * dice.uniform(1.2, 2.8)
    else:
        return
    soldier.detour_until = world.tick + ticks(dice.uniform(1.5, 3.5))


def open_fire(world: Battle) -> None:
    men = world.infantry.table
    for row in rows_where((men["target"] != NOBODY) & (men["target"] < FIRST_SOLDIER)):
        fire_at_unit(world, Soldier(world.infantry, row))

    # All the others have a soldier for their target. Whoever has lost his thinks again.
    rows = (men["target"] >= FIRST_SOLDIER).nonzero()[0]
    if not len(rows):
        return
    foes = men["target"][rows] - FIRST_SOLDIER
    standing = men["health"][foes] > 0
    men["think_at"][rows[~standing]] = world.tick
    men["goal_x"][rows], men["goal_z"][rows] = men["x"][foes], men["z"][foes]

    east, south = men["x"][foes] - men["x"][rows], men["z"][foes] - men["z"][rows]
    aimed = abs(wrap(np.arctan2(east, -south) - men["heading"][rows])) < RIFLE.cone
    firing = standing & aimed & (men["loaded_at"][rows] <= world.tick)
    rows, foes, distance = rows[firing], foes[firing], np.hypot(east, south)[firing]
    ready_at = np.maximum(men["loaded_at"][rows], world.tick - STRIDE + 1)
    men["loaded_at"][rows] = ready_at + ticks(RIFLE.interval)

    hits = white(world.dice.roll(0, 2**30), len(rows)) < RIFLE.chance(distance)
    world.emit(Volley(rows.tolist(), foes.tolist()))
    if misses := rows_where(~hits):  # one stray bullet is followed, to see if it chips a wall
        stray = world.dice.pick(misses)
        shooter, foe = (Soldier(world.infantry, each.item(stray)) for each in (rows, foes))
        miss(world, shooter, RIFLE, foe)
    for row, foe_row in zip(rows[hits].tolist(), foes[hits].tolist(), strict=True):
        hurt(world, Soldier(world.infantry, foe_row), 1, FIRST_SOLDIER + row)


def fire_at_unit(world: Battle, soldier: Soldier) -> None:
    """At a rider, at the player on foot, or at a vehicle with a rocket."""
    target = world.target_of(soldier)
    if not target:
        soldier.think_at = world.tick
        return
    soldier.goal_x, soldier.goal_z = target.x, target.z
    weapon = RIFLE if target.role in EXPOSED else WEAPONS["bazooka"]
    aimed = abs(wrap_angle(soldier.bearing(target) - soldier.heading)) < weapon.cone
    if aimed and world.tick >= soldier.loaded_at:
        if target.computer or in_sight(world, soldier.eye, target.middle):
            fire(world, soldier, weapon, target)
        else:  # the player has ducked behind something
            soldier.think_at = world.tick
