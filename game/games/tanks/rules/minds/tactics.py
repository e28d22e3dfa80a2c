"""A tank's plan: go to its post, wait for its hour, fight, fall back when hurt, and come again."""

import math

from game.engine.clock import ticks
from game.engine.geometry import Point
from game.games.tanks.rules.crews import CREWS, REFUGES
from game.games.tanks.rules.events import Attacked, FellBack
from game.games.tanks.rules.harm import is_weakened
from game.games.tanks.rules.minds.steering import heading_to
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import RED, Body, Task, Unit
from game.games.tanks.rules.weapons import Role

CONTACT = 200.0  # metres at which an enemy tank draws it into the fight
AT_POST, LEASH = 40.0, 300.0  # metres from its post: it has arrived; the enemy has gone
SWERVE, REST = 2.5, 25.0  # seconds
SCENT = 650.0  # metres from which red tanks notice that the player's is weakened
OPENING = 90.0  # seconds during which Red takes no advantage of the player's mistakes
SAFE_DISTANCE = 300.0  # metres


def is_just_hit(world: Battle, tank: Unit) -> bool:
    return world.tick - tank.hit_at < ticks(SWERVE)


def senses_victory(world: Battle, tank: Unit) -> bool:
    """The player's tank is weakened: Red presses on, so that it cannot heal."""
    engaged = tank.side == RED and (tank.task is Task.FIGHT or world.tick >= tank.until)
    weakened = is_weakened(world.tank) and world.seconds > OPENING
    return engaged and weakened and tank.distance(world.tank) < SCENT


def revise_plan(world: Battle, tank: Unit, target: Body) -> None:
    just_hit, pressing = is_just_hit(world, tank), senses_victory(world, tank)
    alerted = just_hit or (target.role is Role.TANK and tank.distance(target) < CONTACT)
    arrived = math.dist(tank.post, (tank.x, tank.z)) < AT_POST
    match tank.task:
        case Task.HOME if pressing:
            attack(world, tank)
        case Task.OUT | Task.WAIT if alerted or world.tick >= tank.until:
            attack(world, tank)
        case Task.OUT if arrived:
            tank.task = Task.WAIT
        case Task.FIGHT if pressing:
            pass  # nothing makes it let go
        case Task.FIGHT if just_hit and tank.health <= tank.gives_way_at:
            tank.task, tank.post = Task.HOME, refuge(world, tank, target)
            world.emit(FellBack(tank.label))
        case Task.FIGHT if world.tick < tank.until and not alerted and is_drawn_away(tank, target):
            tank.task = Task.OUT
        case Task.HOME if arrived:
            tank.task, tank.until = Task.WAIT, max(tank.until, world.tick + ticks(REST))


def attack(world: Battle, tank: Unit) -> None:
    hits = CREWS[tank.name].nerve * tank.full_health // tank.kind.health
    tank.task, tank.gives_way_at = Task.FIGHT, tank.health - max(hits, 1)
    if tank.side == RED:
        world.emit(Attacked(tank.label))


def is_drawn_away(tank: Unit, target: Body) -> bool:
    """Before its hour, a tank only defends its post."""
    return math.dist(tank.post, (target.x, target.z)) > LEASH


def refuge(world: Battle, tank: Unit, enemy: Body) -> Point:
    """Near but not too near, and away from the enemy.

    In the opening it keeps its pursuer away from its comrades. Later, it leads him to them.
    """
    here, lure = (tank.x, tank.z), 1 if world.seconds > OPENING else -1
    manned = [other.post for other in world.army(tank.side, (Role.TANK,)) if other is not tank]

    def drawback(spot: Point) -> float:
        toward_enemy = math.cos(heading_to(tank, spot) - tank.bearing(enemy))
        return math.dist(spot, here) + 2 * SAFE_DISTANCE * (toward_enemy - lure * (spot in manned))

    return min((s for s in REFUGES[tank.side] if math.dist(s, here) > SAFE_DISTANCE), key=drawback)
