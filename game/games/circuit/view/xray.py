"""What the rules see on every map: collision circles, walls, the wind and the arc of a jump."""

import math

from game.games.circuit.rules.outing import Outing
from game.locale import _
from game.ui.theme import BAD
from game.world3d.rules.blocks import Blocks
from game.world3d.rules.car import Car, Pose
from game.world3d.rules.collisions import Walls
from game.world3d.rules.compass import offset
from game.world3d.view.car_xray import draw_circles, draw_motion
from game.world3d.view.xray import Pen


def draw_player(pen: Pen, world: Outing, me: Pose, walls: Walls) -> None:
    draw_circles(pen, me, world.vehicle)
    draw_motion(pen, world.player, me, walls, world.floor, world.settings.gravity)
    _draw_wind(pen, world, me)


def _draw_wind(pen: Pen, world: Outing, me: Pose) -> None:
    east, south = world.sky.wind(world.seconds)
    if east or south:
        above = me.x, me.y + 3.6, me.z
        pen.arrow(above, (me.x + east / 4, above[1], me.z + south / 4))
        pen.label(_("wind {speed:.0f} m/s", speed=math.hypot(east, south)), (me.x, me.y + 4, me.z))


def draw_blocks(pen: Pen, blocks: Blocks, car: Car) -> None:
    """The tops of the solids around the car and just ahead of it."""
    spots = (offset(car.x, car.z, car.heading, ahead) for ahead in range(0, 80, 12))
    for block in {block for spot in spots for block in blocks.near(*spot)}:
        heights = block.back, block.back, block.front, block.front
        top = [(x, y, z) for (x, z), y in zip(block.corners(), heights, strict=True)]
        pen.line([*top, top[0]], BAD)
        for x, y, z in top:
            pen.line([(x, y, z), (x, block.bottom, z)], BAD)
