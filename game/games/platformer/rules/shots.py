"""Bullets, rockets and water in flight."""

import math

from game.engine.clock import DT
from game.engine.geometry import Box
from game.games.platformer.rules import creatures, digging, events
from game.games.platformer.rules.cells import BLOCK, LAST_ROW, SOLID, centre_of, place_of
from game.games.platformer.rules.items import WEAPONS, Attack
from game.games.platformer.rules.state import Creature, Platformer, Shot

WATER_PUSH = 14  # px
WATER_LEASH = 4  # blocks: water pushes a creature no further from its home


def fly(world: Platformer) -> None:
    world.shots = [shot for shot in world.shots if keeps_flying(world, shot)]


def keeps_flying(world: Platformer, shot: Shot) -> bool:
    weapon = WEAPONS[shot.item]
    shot.vy += weapon.gravity * DT
    shot.move()
    shot.range_left -= math.hypot(shot.vx, shot.vy) * DT
    target = creature_hit(world, shot)
    stopped = target is not None or world.cell(*place_of(shot.x, shot.y)) in SOLID
    if not stopped and shot.range_left > 0:
        return True

    if weapon.attack is Attack.ROCKET:
        explode(world, shot)
    elif stopped:
        world.emit(events.ShotStopped(shot.item, (shot.x, shot.y)))
        if target and weapon.attack is Attack.WATER:
            creatures.shift(world, target, math.copysign(WATER_PUSH, shot.vx), WATER_LEASH)
        elif target:
            creatures.wound(world, target, weapon.damage)
    return False


def creature_hit(world: Platformer, shot: Shot) -> Creature | None:
    for creature in creatures.awake(world):
        if creature.box().distance(shot.x, shot.y) == 0:
            return creature
    return None


def blast_area(x: float, y: float) -> Box:
    """The three cells by three around a point."""
    return Box.around(*centre_of(*place_of(x, y)), 1.5 * BLOCK, 1.5 * BLOCK)


def explode(world: Platformer, rocket: Shot) -> None:
    column, row = place_of(rocket.x, rocket.y)
    around = [(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    doomed = [(c, r) for c, r in around if r < LAST_ROW and world.cell(c, r) in SOLID]
    if creatures.is_guarded(world, column):
        doomed = []
    for place in doomed:
        digging.clear(world, place)
    world.emit(events.Exploded((rocket.x, rocket.y), len(doomed)))
    for creature in creatures.awake(world):
        if creature.box().overlaps(blast_area(rocket.x, rocket.y)):
            creatures.wound(world, creature, WEAPONS[rocket.item].damage)
