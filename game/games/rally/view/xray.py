"""What the rules of the rally see: circles, aims, the grid of heights and the arc of a jump."""

import math
from collections.abc import Sequence

from game.games.rally.rules import rivals
from game.games.rally.rules.desert import CELL
from game.games.rally.rules.state import Rally
from game.locale import _
from game.ui.theme import ACCENT, GOOD, PAPER
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import offset
from game.world3d.rules.wheels import grip_of
from game.world3d.view.car_xray import draw_circles, draw_motion
from game.world3d.view.xray import Pen

WITHIN = 120.0  # metres of the player


def draw(pen: Pen, world: Rally, poses: Sequence[Pose]) -> None:
    land, player, me = world.land, world.player, poses[0]
    _draw_heights(pen, world, me)
    for car, pose in zip(world.cars, poses, strict=True):
        if math.hypot(pose.x - me.x, pose.z - me.z) > WITHIN:
            continue
        draw_circles(pen, pose, car.vehicle)
        if car is not player:
            x, z = rivals.aim(world, car)
            y = land.floor(x, z)
            pen.line([(pose.x, pose.y + 0.4, pose.z), (x, y, z), (x, y + 1.5, z)], ACCENT)
            pen.label(f"{car.speed * 3.6:.0f} km/h", (pose.x, pose.y + 3.6, pose.z), ACCENT)
    draw_motion(pen, player, me, land.walls, land.floor, world.settings.gravity)
    surface = world.surface(player)
    grip = 100 * grip_of(player.vehicle, surface) * world.settings.tyres
    text = _("{surface}: grip {grip:.0f} %", surface=surface.name, grip=grip)
    pen.label(text, (me.x, me.y + 3.2, me.z), GOOD)


def _draw_heights(pen: Pen, world: Rally, me: Pose) -> None:
    """The land is only a table of numbers: here are the nine just ahead."""
    column, row = (round(v / CELL) for v in offset(me.x, me.z, me.heading, 1.4 * CELL))
    for x in (CELL * (column + step) for step in (-1, 0, 1)):
        for z in (CELL * (row + step) for step in (-1, 0, 1)):
            y = world.land.floor(x, z)
            pen.line([(x, y, z), (x, y + 0.6, z)], PAPER)
            pen.label(_("{height:.1f} m", height=y), (x, y + 1, z), PAPER)
