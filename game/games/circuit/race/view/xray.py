"""What the rules of the race see: the rivals' circles and targets, and the next gate."""

import math

from game.games.circuit.race.rules import laps, rivals
from game.games.circuit.race.rules.oval import oval
from game.games.circuit.race.rules.state import GATES, Race
from game.locale import _
from game.ui.theme import ACCENT, GOOD
from game.world3d.rules.car import Pose
from game.world3d.view.car_xray import draw_circles
from game.world3d.view.xray import Pen

WITHIN = 70.0  # metres of the player


def draw(pen: Pen, world: Race, poses: list[Pose]) -> None:
    for car, pose in zip(world.cars[1:], poses[1:], strict=True):
        (x, y, z, _heading), me = pose, poses[0]
        distance = math.hypot(x - me.x, z - me.z)
        if distance < WITHIN:
            draw_circles(pen, pose, world.vehicle)
            aim_x, aim_z = rivals.aim(world, car, oval().road)
            pen.line([(x, y + 0.4, z), (aim_x, 0, aim_z), (aim_x, 1.5, aim_z)], ACCENT)
        if distance < WITHIN / 3:
            pen.label(f"{_(car.name)} {car.speed * 3.6:.0f} km/h", (x, y + 2.3, z), ACCENT)
    _draw_gate(pen, world)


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
