"""A tank's crew: pick a target, get to a good distance from it, keep moving, and shoot."""

import math

from game.engine.clock import DT, ticks
from game.engine.geometry import lerp, wrap_angle
from game.games.tanks.rules import aiming
from game.games.tanks.rules.firing import fire
from game.games.tanks.rules.minds.steering import halt, heading_to, travel
from game.games.tanks.rules.minds.tactics import is_just_hit, revise_plan, senses_victory
from game.games.tanks.rules.orders.obeying import is_prey, ordered_goal
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.sight import in_sight
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import NOBODY, Body, Task, Unit
from game.games.tanks.rules.weapons import CANNON, Role
from game.world3d.rules.compass import offset

RETARGET, LOOK_EVERY = 4.0, 1.0  # seconds
RANGE, CLOSE_TO, ALIGNED = 380.0, 90.0, 0.04
FLANK_AFTER = 3.0  # seconds
HIDDEN, MINOR = 1.6, 150.0  # a target seems so many times farther if unseen; so much if no tank
MISTAKES, PRACTICE = (1.2, 0.05), 150.0  # a gunner's at first, and after so many seconds
CRUISE = 0.75  # of top speed


def think(world: Battle, tank: Unit) -> None:
    target = world.target_of(tank)
    if world.tick >= tank.look_at or (not target and tank.target != NOBODY):
        target = choose_target(world, tank)
        tank.target = target.number if target else NOBODY
        tank.look_at = world.tick + ticks(RETARGET)
    if target:
        shoot(world, tank, target)
    else:
        aiming.swing_to(tank, -tank.turret)

    if goal := ordered_goal(world, tank):
        travel(world, tank, heading_to(tank, goal), min(1, math.dist(goal, (tank.x, tank.z)) / 35))
    elif tank.orders.move is Move.ATTACK and target:
        revise_plan(world, tank, target)
        travel(world, tank, *manoeuvre(world, tank, target))
        ready = tank.loaded_at <= world.tick < tank.seen_at + ticks(LOOK_EVERY)
        if ready and tank.steer * tank.swing < -0.3:
            tank.steer = 0.0  # the driver holds steady for the gunner's shot
    else:
        halt(tank)


def choose_target(world: Battle, tank: Unit) -> Body | None:
    """The nearest, with a liking for what it was ordered to attack, for tanks, and for the seen."""
    if senses_victory(world, tank):
        return world.tank
    enemies = aiming.enemies_of(world, tank, CANNON.prey, RANGE if tank.orders.prey else CLOSE_TO)
    enemies = [enemy for enemy in enemies if aiming.can_reach(CANNON, enemy)]
    enemies = [enemy for enemy in enemies if is_prey(tank, enemy)] or [
        enemy
        for enemy in enemies
        if enemy.role is Role.TANK or enemy.number == world.seat or tank.distance(enemy) < CLOSE_TO
    ] or enemies  # fmt: skip

    def nearness(enemy: Body) -> float:
        is_minor = enemy.role is not Role.TANK and enemy.number != world.seat
        return tank.distance(enemy) + MINOR * is_minor

    def appeal(enemy: Body) -> float:
        return nearness(enemy) * (1 if sees(world, tank, enemy) else HIDDEN)

    return min(sorted(enemies, key=nearness)[:3], key=appeal, default=None)


def sees(world: Battle, tank: Unit, enemy: Body) -> bool:
    return tank.distance(enemy) < RANGE and in_sight(world, tank.eye, enemy.middle)


def shoot(world: Battle, tank: Unit, target: Body) -> None:
    """The gunner only takes careful aim in the last second of a reload."""
    hull_turn, settings = tank.steer * tank.kind.motion.turn * tank.stride * DT, world.settings
    if world.tick < tank.loaded_at - ticks(1) or tank.distance(target) > RANGE:
        aiming.swing_to(tank, wrap_angle(tank.bearing(target) - tank.aim) - hull_turn)
        return
    point = aiming.aim_point(world, tank, CANNON, target, allowance(world, tank))
    off = aiming.off_line(tank, point)
    aiming.swing_to(tank, off - hull_turn)
    ready = abs(off) < ALIGNED and world.tick >= tank.loaded_at and tank.orders.may_fire
    if (ready or world.tick % ticks(LOOK_EVERY) < tank.stride) and sees(world, tank, target):
        tank.seen_at = world.tick
        if ready:
            aiming.elevate(world, tank, point)
            error, interval = settings.computer_error, settings.computer_reload
            fire(world, tank, CANNON._replace(interval=interval, error=error), target)


def allowance(world: Battle, tank: Unit) -> float:
    """The share of its target's speed that the gunner allows for, where 1 is just right.

    His mistake changes from one shot to the next, and shrinks as the battle goes on.
    """
    mistake = math.sin(tank.loaded_at)
    return 1 + mistake * lerp(*MISTAKES, min(world.seconds / PRACTICE, 1))


def manoeuvre(world: Battle, tank: Unit, target: Body) -> tuple[float, float]:
    """A heading, and a share of top speed."""
    toward, distance = tank.bearing(target), tank.distance(target)
    hand, zigzag = 1 - tank.number % 2 * 2, math.sin(1.1 * world.seconds + tank.number)
    if tank.task is Task.HOME:
        return heading_to(tank, tank.post) + 0.7 * zigzag, 1.0
    if is_just_hit(world, tank):
        return toward + hand * 1.7, 1.0
    if tank.task is Task.WAIT:  # it circles its post: standing still would draw bombs
        return heading_to(tank, tank.post) + hand * 1.2, 0.35
    if tank.task is Task.OUT:
        return heading_to(tank, tank.post), 1.0
    if distance > CLOSE_TO:
        if senses_victory(world, tank):
            return toward, 1.0
        if world.tick - tank.seen_at > ticks(FLANK_AFTER):
            flank = offset(target.x, target.z, toward, 0, hand * min(distance / 2, 50))
            return heading_to(tank, flank), CRUISE
        return toward + 0.8 * math.sin(0.5 * world.seconds + tank.number), CRUISE
    return toward + hand * (math.pi / 2 + 0.8 * (1 - distance / CLOSE_TO)), 0.7 + 0.3 * zigzag
