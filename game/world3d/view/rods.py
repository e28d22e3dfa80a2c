"""Rods: limbs, forks, roll cages and masts, each from one point to the next."""

import math
from itertools import pairwise

from game.render.three.mesh import Mesh, Paint
from game.world3d.rules.compass import Place


def rod(paint: Paint, radius: float, *joints: Place, taper: float = 1.0, sides: int = 4) -> Mesh:
    """Open tubes through the joints. Each ends `taper` times as thick as it starts."""
    points: list[Place] = []
    faces: list[tuple[int, int, int]] = []
    for start, end in pairwise(joints):
        first = len(points)
        points += _ring(start, end, start, radius, sides)
        radius *= taper
        points += _ring(start, end, end, radius, sides)
        for side in range(sides):
            a, b = first + side, first + (side + 1) % sides
            faces += (a, b, b + sides), (a, b + sides, a + sides)
    return Mesh.of(points, faces, paint)


def _ring(start: Place, end: Place, centre: Place, radius: float, sides: int) -> list[Place]:
    east, up, south = (b - a for a, b in zip(start, end, strict=True))
    yaw, pitch = math.atan2(east, south), math.atan2(up, math.hypot(east, south))
    ring = []
    for side in range(sides):
        angle = (side + 0.5) * math.tau / sides
        across, over = radius * math.cos(angle), radius * math.sin(angle)
        back = over * math.sin(pitch)
        ring.append(
            (
                centre[0] + across * math.cos(yaw) - back * math.sin(yaw),
                centre[1] + over * math.cos(pitch),
                centre[2] - across * math.sin(yaw) - back * math.cos(yaw),
            )
        )
    return ring
