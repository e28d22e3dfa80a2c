"""What the rules see of a vehicle: its circles, its velocity, walls, and the arc of its jump."""

from game.ui.theme import BAD, GOOD, PAPER
from game.world3d.rules.car import Car, Floor, Pose
from game.world3d.rules.collisions import Walls, circles
from game.world3d.rules.vehicles import Vehicle
from game.world3d.view.xray import Pen


def draw_circles(pen: Pen, pose: Pose, vehicle: Vehicle) -> None:
    for x, z in circles(pose.x, pose.z, pose.heading, vehicle):
        pen.circle((x, pose.y + 0.4, z), vehicle.radius, BAD)


def draw_motion(pen: Pen, car: Car, me: Pose, walls: Walls, floor: Floor, gravity: float) -> None:
    vx, vz = car.velocity()
    pen.arrow((me.x, me.y + 1.8, me.z), (me.x + vx / 4, me.y + 1.8, me.z + vz / 4), PAPER)
    for wall in walls.near(me.x, me.z):
        x, z = wall.nearest(me.x, me.z)
        pen.line([(wall.start[0], me.y, wall.start[1]), (wall.end[0], me.y, wall.end[1])], BAD)
        pen.circle((x, me.y, z), wall.radius, BAD)
    if car.flying:
        _draw_jump(pen, car, me, floor, gravity)


def _draw_jump(pen: Pen, car: Car, me: Pose, floor: Floor, gravity: float) -> None:
    """The parabola that a flying car follows, as far as the ground."""
    (vx, vz), arc = car.velocity(), []
    for tenth in range(50):
        t = tenth / 10
        x, y, z = me.x + vx * t, me.y + car.climb * t - gravity * t * t / 2, me.z + vz * t
        arc.append((x, max(y, ground := floor(x, z)), z))
        if y < ground:
            pen.circle(arc[-1], 2, GOOD)
            break
    pen.line(arc, GOOD)
