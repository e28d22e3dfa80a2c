"""What the rules of the race see: circles, targets, gates and the wind."""

import math

from game.games.circuit.rules import laps, rivals
from game.games.circuit.rules.oval import oval
from game.games.circuit.rules.state import GATES, Race
from game.locale import _
from game.ui.theme import ACCENT, BAD, GOOD, PAPER
from game.world3d.rules.collisions import circles
from game.world3d.rules.wheels import Pose
from game.world3d.view.xray import Pen

WITHIN = 70.0  # metres of the player


def draw(pen: Pen, world: Race, poses: list[Pose]) -> None:
    road, vehicle, me = oval().road, world.vehicle, poses[0]
    for car, (x, y, z, heading) in zip(world.cars, poses, strict=True):
        if math.hypot(x - me.x, z - me.z) > WITHIN:
            continue
        for centre in circles(x, z, heading, vehicle):
            pen.circle((centre[0], y + 0.4, centre[1]), vehicle.radius, BAD)
        if car is not world.player:
            aim_x, aim_z = rivals.aim(world, car, road)
            pen.line([(x, y + 0.4, z), (aim_x, 0, aim_z), (aim_x, 1.5, aim_z)], ACCENT)
            if math.hypot(x - me.x, z - me.z) < WITHIN / 3:
                pen.label(f"{_(car.name)} {car.speed * 3.6:.0f} km/h", (x, y + 2.3, z), ACCENT)

    vx, vz = world.player.velocity()
    pen.arrow((me.x, me.y + 1.8, me.z), (me.x + vx / 4, me.y + 1.8, me.z + vz / 4), PAPER)
    _draw_gate(pen, world)
    for wall in oval().walls.near(me.x, me.z):
        x, z = wall.nearest(me.x, me.z)
        pen.line([(wall.start[0], me.y, wall.start[1]), (wall.end[0], me.y, wall.end[1])], BAD)
        pen.circle((x, me.y, z), wall.radius, BAD)
    _draw_wind(pen, world, me)
    _draw_jump(pen, world, me)


def _draw_gate(pen: Pen, world: Race) -> None:
    road = oval().road
    along, number = laps.next_gate(world.player, road), (world.player.gates + 1) % GATES
    (left_x, left_z), (right_x, right_z) = (
        road.point(along, s * laps.GATE_WIDTH / 2) for s in (-1, 1)
    )
    left, right = ([(x, y, z) for y in (0, 14)] for x, z in ((left_x, left_z), (right_x, right_z)))
    pen.line([*left, *right[::-1], left[0]], GOOD)
    x, z = road.point(along)
    pen.label(_("gate {number}", number=number) if number else _("finish line"), (x, 17, z), GOOD)


def _draw_wind(pen: Pen, world: Race, me: Pose) -> None:
    east, south = world.sky.wind(world.seconds)
    if east or south:
        above = me.x, me.y + 3.6, me.z
        pen.arrow(above, (me.x + east / 4, above[1], me.z + south / 4))
        pen.label(_("wind {speed:.0f} m/s", speed=math.hypot(east, south)), (me.x, me.y + 4, me.z))


def _draw_jump(pen: Pen, world: Race, me: Pose) -> None:
    """The parabola that a flying car follows."""
    car, gravity = world.player, world.settings.gravity
    if car.flying:
        (vx, vz), times = car.velocity(), [step / 10 for step in range(12)]
        pen.line(
            [
                (me.x + vx * t, me.y + car.climb * t - gravity * t * t / 2, me.z + vz * t)
                for t in times
            ],
            GOOD,
        )
