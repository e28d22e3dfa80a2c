"""What the rules see on every map: collision circles, walls, the wind and the arc of a jump."""

import math

from game.games.circuit.rules.outing import Outing
from game.locale import _
from game.ui.theme import BAD, GOOD, PAPER
from game.world3d.rules.collisions import Walls, circles
from game.world3d.rules.vehicles import Vehicle
from game.world3d.rules.wheels import Pose
from game.world3d.view.xray import Pen


def draw_circles(pen: Pen, pose: Pose, vehicle: Vehicle) -> None:
    for x, z in circles(pose.x, pose.z, pose.heading, vehicle):
        pen.circle((x, pose.y + 0.4, z), vehicle.radius, BAD)


def draw_player(pen: Pen, world: Outing, me: Pose, walls: Walls) -> None:
    draw_circles(pen, me, world.vehicle)
    vx, vz = world.player.velocity()
    pen.arrow((me.x, me.y + 1.8, me.z), (me.x + vx / 4, me.y + 1.8, me.z + vz / 4), PAPER)
    for wall in walls.near(me.x, me.z):
        x, z = wall.nearest(me.x, me.z)
        pen.line([(wall.start[0], me.y, wall.start[1]), (wall.end[0], me.y, wall.end[1])], BAD)
        pen.circle((x, me.y, z), wall.radius, BAD)
    _draw_wind(pen, world, me)
    if world.player.flying:
        _draw_jump(pen, world, me)


def _draw_wind(pen: Pen, world: Outing, me: Pose) -> None:
    east, south = world.sky.wind(world.seconds)
    if east or south:
        above = me.x, me.y + 3.6, me.z
        pen.arrow(above, (me.x + east / 4, above[1], me.z + south / 4))
        pen.label(_("wind {speed:.0f} m/s", speed=math.hypot(east, south)), (me.x, me.y + 4, me.z))


def _draw_jump(pen: Pen, world: Outing, me: Pose) -> None:
    """The parabola that a flying car follows, as far as the ground."""
    car, gravity = world.player, world.settings.gravity
    (vx, vz), arc = car.velocity(), []
    for tenth in range(50):
        t = tenth / 10
        x, y, z = me.x + vx * t, me.y + car.climb * t - gravity * t * t / 2, me.z + vz * t
        arc.append((x, max(y, floor := world.floor(x, z)), z))
        if y < floor:
            pen.circle(arc[-1], 2, GOOD)
            break
    pen.line(arc, GOOD)
