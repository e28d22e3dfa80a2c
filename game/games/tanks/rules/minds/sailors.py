"""Red's boats and submarines go round the lake."""

import math

from game.engine.clock import ticks
from game.games.tanks.rules import aiming
from game.games.tanks.rules.ballistics import along
from game.games.tanks.rules.firing import fire, release
from game.games.tanks.rules.minds.steering import face, heading_to
from game.games.tanks.rules.muster import PATROL
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Unit
from game.games.tanks.rules.weapons import AFLOAT, PROJECTILES, WEAPONS

SUBMERGED_FOR, SURFACED_FOR = 20.0, 8.0
LOOK_EVERY = 1.0


def sail_round(unit: Unit) -> None:
    if math.dist(PATROL[unit.waypoint], (unit.x, unit.z)) < 25:
        unit.waypoint = (unit.waypoint + 1) % len(PATROL)
    face(unit, heading_to(unit, PATROL[unit.waypoint]))
    unit.pedal = 1.0


def patrol(world: Battle, boat: Unit) -> None:
    sail_round(boat)
    weapon = WEAPONS[boat.weapon]
    if world.tick >= boat.look_at:
        boat.look_at = world.tick + ticks(LOOK_EVERY)
        enemies = aiming.enemies_of(world, boat, weapon.prey, weapon.range)
        near = [
            e for e in enemies if boat.distance(e) < weapon.range and aiming.can_reach(weapon, e)
        ]
        seen = aiming.first_seen(world, boat, sorted(near, key=boat.distance)[:2])
        boat.target = seen.number if seen else NOBODY
    boat.swing = 0.0
    if target := world.target_of(boat):
        point = aiming.aim_point(world, boat, weapon, target, 0.5)
        aiming.swing_to(boat, angle := aiming.off_line(boat, point))
        aiming.elevate(world, boat, point)
        if abs(angle) < 0.04:
            fire(world, boat, weapon, target)


def prowl(world: Battle, submarine: Unit) -> None:
    """It needs no sight of the player's craft: its torpedoes leave straight toward the noise."""
    sail_round(submarine)
    moment = (world.seconds + 11 * submarine.number) % (SUBMERGED_FOR + SURFACED_FOR)
    submarine.lift = -1.0 if moment < SUBMERGED_FOR - 3 else 1.0
    weapon, player = WEAPONS[submarine.weapon], world.player
    heard = player.role in AFLOAT and submarine.distance(player) < weapon.range
    if heard and world.tick >= submarine.loaded_at:
        submarine.loaded_at = world.tick + ticks(weapon.interval)
        velocity = along(submarine.bearing(player), 0, PROJECTILES[weapon.shot].speed)
        release(world, submarine, weapon.shot, velocity, player)
