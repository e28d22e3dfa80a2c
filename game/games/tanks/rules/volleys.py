"""Four times a second, every soldier who is ready fires at once, by whole columns."""

import numpy as np

from game.engine.clock import ticks
from game.engine.geometry import wrap_angle
from game.engine.noise import white
from game.games.tanks.rules.events import Volley
from game.games.tanks.rules.firing import fire, miss
from game.games.tanks.rules.harm import hurt
from game.games.tanks.rules.infantry import FIRST_SOLDIER, STRIDE, Soldier, rows_where, wrap_angles
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY
from game.games.tanks.rules.weapons import BAZOOKA, EXPOSED, RIFLE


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
    toward = np.arctan2(east, -south)
    aimed = abs(wrap_angles(toward - men["heading"][rows])) < RIFLE.cone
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
    weapon = RIFLE if target.role in EXPOSED else BAZOOKA
    aimed = abs(wrap_angle(soldier.bearing(target) - soldier.heading)) < weapon.cone
    if aimed and world.tick >= soldier.loaded_at:
        if target.computer or in_sight(world, soldier.eye, target.middle):
            fire(world, soldier, weapon, target)
        else:  # the player has ducked behind something
            soldier.think_at = world.tick
