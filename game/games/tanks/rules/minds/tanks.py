"""A tank's crew: pick a target, get to a good distance from it, keep moving, and shoot."""

import math

from game.engine.clock import ticks
from game.games.tanks.rules import aiming
from game.games.tanks.rules.firing import fire
from game.games.tanks.rules.minds.steering import halt, heading_to, travel
from game.games.tanks.rules.orders.obeying import is_prey, ordered_goal
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Body, Task, Unit
from game.games.tanks.rules.weapons import CANNON, Role
from game.world3d.rules.compass import offset

RETARGET, LOOK_EVERY = 4.0, 0.4  # seconds
RANGE, CLOSE_TO, ALIGNED = 380.0, 90.0, 0.04
FLANK_AFTER, SWERVE = 3.0, 2.5  # seconds
HIDDEN, MINOR = 1.6, 150.0  # a target seems so many times farther if unseen; so much if no tank
LEADER = 0.55  # and the player seems nearer
CONTACT = 200.0
CRUISE = 0.75  # of top speed


def think(world: Battle, tank: Unit) -> None:
    target = world.target_of(tank)
    if world.tick >= tank.look_at or (not target and tank.target != NOBODY):
        target = choose_target(world, tank)
        tank.target, tank.look_at = (
            target.number if target else NOBODY,
            world.tick + ticks(RETARGET),
        )
    if target:
        shoot(world, tank, target)
    else:
        aiming.swing_to(tank, -tank.turret)

    if goal := ordered_goal(world, tank):
        travel(world, tank, heading_to(tank, goal), min(1, math.dist(goal, (tank.x, tank.z)) / 35))
    elif tank.orders.move is Move.ATTACK and target:
        travel(world, tank, *manoeuvre(world, tank, target))
        if (
            tank.loaded_at <= world.tick < tank.seen_at + ticks(1)
            and tank.steer * tank.swing < -0.3
        ):
            tank.steer = 0.0  # the driver holds steady for the gunner's shot
    else:
        halt(tank)


def choose_target(world: Battle, tank: Unit) -> Body | None:
    """The nearest, with a liking for what it was ordered to attack, for tanks, and for the seen."""
    enemies = aiming.enemies_of(world, tank, CANNON.prey, RANGE)
    enemies = [enemy for enemy in enemies if aiming.can_reach(CANNON, enemy)]
    enemies = [enemy for enemy in enemies if is_prey(tank, enemy)] or [
        enemy
        for enemy in enemies
        if enemy.role is Role.TANK or enemy.number == world.seat or tank.distance(enemy) < CLOSE_TO
    ] or enemies  # fmt: skip

    def nearness(enemy: Body) -> float:
        if enemy.number == world.seat:
            return LEADER * tank.distance(enemy)
        return tank.distance(enemy) + MINOR * (enemy.role is not Role.TANK)

    def appeal(enemy: Body) -> float:
        seen = tank.distance(enemy) < RANGE and in_sight(world, tank.eye, enemy.middle)
        return nearness(enemy) * (1 if seen else HIDDEN)

    return min(sorted(enemies, key=nearness)[:3], key=appeal, default=None)


def shoot(world: Battle, tank: Unit, target: Body) -> None:
    # How well the gunner allows for his target's speed changes from one shot to the next.
    point = aiming.aim_point(world, tank, CANNON, target, 0.5 + 0.618 * tank.loaded_at % 0.7)
    angle = aiming.off_line(tank, point)
    aiming.swing_to(tank, angle - tank.steer * tank.kind.motion.turn * 0.1)
    looks = world.tick % ticks(LOOK_EVERY) < tank.stride
    if looks and tank.distance(target) < RANGE and in_sight(world, tank.eye, target.middle):
        tank.seen_at, settings = world.tick, world.settings
        aiming.elevate(world, tank, point)
        if abs(angle) < ALIGNED and tank.orders.may_fire:
            cannon = CANNON._replace(
                interval=settings.computer_reload, error=settings.computer_error
            )
            fire(world, tank, cannon, target)


def manoeuvre(world: Battle, tank: Unit, target: Body) -> tuple[float, float]:
    """A heading, and a share of top speed."""
    toward, distance, hand = (
        tank.bearing(target),
        tank.distance(target),
        math.copysign(1, tank.lane),
    )
    if world.tick - tank.hit_at < ticks(SWERVE):
        return toward + hand * 1.7, 1.0
    if distance < CONTACT or abs(tank.z) < 60 or tank.orders.prey:
        tank.task = Task.WAIT
    if tank.task is Task.OUT:  # at first it comes up its own lane, so the battle has three fronts
        pace = 1.0 if abs(tank.lane) < CLOSE_TO else CRUISE  # the middle ones race for the village
        return heading_to(tank, (tank.lane, tank.z - math.copysign(260, tank.z))), pace
    if world.tick - tank.seen_at > ticks(FLANK_AFTER):
        flank = offset(target.x, target.z, toward, 0, hand * min(distance / 2, 50))
        return heading_to(tank, flank), CRUISE
    if distance > CLOSE_TO:  # in zigzags
        return toward + 0.8 * math.sin(0.5 * world.seconds + tank.number), CRUISE
    return toward + hand * (math.pi / 2 + 0.8 * (1 - distance / CLOSE_TO)), 0.55
