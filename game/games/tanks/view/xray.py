"""What the rules see: bodies, lines of sight, ranges, goals, and where each shot is going."""

from game.games.tanks.rules.aiming import players_aim
from game.games.tanks.rules.ballistics import fall
from game.games.tanks.rules.buildings import Building
from game.games.tanks.rules.grid import SQUARE
from game.games.tanks.rules.infantry import Soldier
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import in_sight, points_of
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, RED, Body, Task, Unit
from game.games.tanks.rules.weapons import WEAPONS, Role
from game.games.tanks.view.models.paints import MARKERS
from game.locale import _
from game.ui.theme import ACCENT, BAD, GOOD, PAPER
from game.world3d.rules.compass import offset
from game.world3d.view.xray import Pen

MOST_UNITS, MOST_SHOTS, WALLS_WITHIN = 14, 6, 30.0


def draw(pen: Pen, world: Battle) -> None:
    me = world.player
    units: list[Body] = [unit for unit in world.units.values() if unit.active]
    for side in (BLUE, RED):
        units += [s for s in world.people_near(me.x, me.z, 90, side) if isinstance(s, Soldier)]
    units.sort(key=lambda unit: me.distance(unit) * (unit.role is not Role.TANK))
    for unit in units[:MOST_UNITS]:
        draw_unit(pen, world, unit)
    for shot in world.shots[:MOST_SHOTS]:
        gravity = world.projectile(shot.key).gravity
        pen.line([fall(shot.at, shot.velocity, gravity, step / 5)[0] for step in range(9)], ACCENT)
    draw_aim(pen, world, me)
    left, top = me.x // SQUARE * SQUARE, me.z // SQUARE * SQUARE  # its square of the grid
    corners = [
        (left + SQUARE * i, top + SQUARE * j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
    ]
    pen.line([(x, land().height(x, z), z) for x, z in corners])
    ahead = offset(me.x, me.z, me.aim, WALLS_WITHIN / 2)
    for building in land().patch(*ahead).buildings[:2]:
        draw_points(pen, world, building)


def draw_unit(pen: Pen, world: Battle, unit: Body) -> None:
    pen.circle((unit.x, unit.y + 0.2, unit.z), unit.kind.radius, MARKERS[unit.side])
    east, _up, south = unit.motion()
    pen.arrow(unit.middle, (unit.x + east, unit.middle[1], unit.z + south))
    if target := world.target_of(unit):
        pen.line(
            [unit.eye, target.middle], GOOD if in_sight(world, unit.eye, target.middle) else BAD
        )
    goal = unit.orders.goal
    if isinstance(unit, Unit) and unit.role is Role.TANK and unit.task is not Task.FIGHT:
        goal = unit.post
    if goal:
        pen.line([unit.middle, (goal[0], land().height(*goal), goal[1])], PAPER)


def draw_aim(pen: Pen, world: Battle, me: Unit) -> None:
    """The cone in which an enemy is locked, and the point ahead of it."""
    weapon = WEAPONS.get(me.weapon)
    if not weapon or not weapon.range:
        return
    x, y, z = me.eye
    edges = (offset(x, z, me.aim + side * weapon.cone, weapon.range) for side in (-1, 1))
    left, right = ((far_x, y, far_z) for far_x, far_z in edges)
    pen.line([left, me.eye, right, left])
    if target := world.target_of(me):
        ahead = players_aim(world, target)
        pen.circle(ahead, 2, ACCENT)
        pen.label(_("Aim here"), (ahead[0], ahead[1] - 4, ahead[2]), ACCENT)


def draw_points(pen: Pen, world: Battle, building: Building) -> None:
    """What each piece at the foot of its walls can still take."""
    points = points_of(world, building)
    for wall in building.walls:
        for column in range(wall.columns):
            if left := points[wall.first + column * building.rows]:
                pen.label(f"{left:.0f}", building.spot(wall, column + 0.5, 0.5), PAPER)
