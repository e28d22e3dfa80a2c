"""Cameras that follow a vehicle: from behind, from above, or from its driver's seat."""

import math
from collections.abc import Callable
from enum import IntEnum

from game.engine.geometry import Point, clamp, ease, lerp, wrap_angle
from game.render.surfaces import HEIGHT, WIDTH
from game.render.three.camera import NEAR, Camera
from game.render.three.mesh import rotation
from game.world3d.rules.car import Pose
from game.world3d.rules.collisions import Walls
from game.world3d.rules.compass import Place, offset
from game.world3d.view.rigs import Angles

FIELD_OF_VIEW, WIDENING = 56.0, 9.0  # degrees at rest, and more at top speed
BACK, UP, AHEAD = 8.0, 3.5, 10.0  # metres, for a car of ordinary size
OVERHEAD = 110.0
LEANING = 0.55  # the share of a slope that the camera follows
MOST_LAG, TELEPORT = 1.0, 15.0  # metres: above or below the vehicle; a leap that is not followed
CLEARANCE = 1.0  # from the ground
SWING, RISE = 0.16, 0.12  # seconds that it takes to follow a turn, and a slope


class Shot(IntEnum):
    CHASE = 0
    COCKPIT = 1
    OVERHEAD = 2


class Follower:
    def __init__(
        self, pose: Pose, floor: Callable[[float, float], float], walls: Walls, size: float = 1.0
    ) -> None:
        """`size` moves it back for a larger vehicle."""
        self._floor, self._walls, self._size = floor, walls, size
        self._heading, self._height = pose.heading, pose.y
        self._rush = self._slope = self._lift = 0.0
        self._room = self._back = 1.0
        self._last, self._up = pose, UP * size
        self._spot = self._behind(pose)  # under the camera
        self._lowest = floor(*self._spot) + CLEARANCE

    def follow(
        self,
        pose: Pose,
        course: float,
        rush: float,
        seconds: float,
        slope: float = 0.0,
        flying: bool = False,
        headroom: float = math.inf,
    ) -> None:
        """`course` is the heading to look along, `rush` the share of top speed, `slope` the angle
        that the vehicle climbs at, and `headroom` how far above it a roof is."""
        if math.dist(pose[:3], self._last[:3]) > TELEPORT + 150 * seconds:
            seconds = math.inf
        self._last = pose
        behind = self._heading + wrap_angle(course - self._heading)
        self._heading = ease(self._heading, behind, seconds, SWING)
        height = ease(self._height, pose.y, seconds, RISE)
        self._height = clamp(height, pose.y - MOST_LAG, pose.y + MOST_LAG)
        self._rush = ease(self._rush, min(rush, 2.2), seconds, 0.4)
        # In the air it stands back, and looks down to where the vehicle will land.
        self._slope = ease(self._slope, min(slope, 0) - 0.08 if flying else slope, seconds, 0.3)
        self._back = ease(self._back, 1.2 if flying else 1, seconds, 0.5)
        self._up = ease(self._up, min(UP * self._size, headroom - 1.2), seconds, 0.1)
        room = self._free_share(pose)
        self._room = min(room, ease(self._room, room, seconds, 0.4))
        self._spot = x, z = self._behind(pose)
        self._lowest = self._floor(x, z) + CLEARANCE
        lift = self._lowest - self._height - self._up
        self._lift = max(lift, ease(self._lift, 0, seconds, 0.25), 0)

    def chase(self, pose: Pose, jolt: float = 0.0) -> Camera:
        (x, z), rise = self._spot, LEANING * math.tan(self._slope)
        y = self._height + self._up + self._lift - rise * BACK * self._size
        aim_x, aim_z = offset(pose.x, pose.z, self._heading, AHEAD * self._room)
        aim_y = self._height + 1.2 + jolt + rise * AHEAD - self._lift
        eye = x, max(y, self._lowest), z
        return Camera(eye, (aim_x, aim_y, aim_z), self._field())

    def _behind(self, pose: Pose) -> Point:
        return offset(pose.x, pose.z, self._heading, -BACK * self._size * self._room * self._back)

    def overhead(self, pose: Pose) -> Camera:
        x, z = offset(pose.x, pose.z, self._heading, 16)
        east, south = offset(0, 0, self._heading, 1)
        return Camera((x, self._height + OVERHEAD, z), (x, 0, z), 36, (east, 0, south))

    def cockpit(self, pose: Pose, angles: Angles, seat: Place) -> Camera:
        """`angles` are those of the body, and `seat` is where the driver's eyes are in it."""
        turn = rotation(*angles)
        eye = turn @ seat + pose[:3]
        target = eye + turn @ (0, -0.05, -1)
        return Camera(tuple(eye.tolist()), tuple(target.tolist()), self._field())

    def _field(self) -> float:
        return FIELD_OF_VIEW + WIDENING * self._rush

    def _free_share(self, pose: Pose) -> float:
        """How much of the way back from the vehicle is clear of tall walls."""
        share, start = 1.0, (pose.x, pose.z)
        end = offset(*start, self._heading, -(BACK * self._size + 1))
        here, there = self._walls.near(*start), self._walls.near(*end)
        for wall in here if here is there else here + there:
            if wall.tall:
                share = min(share, wall.crossing(start, end))
        return max(share - (share < 1) / BACK, 0.15)


def on_screen(camera: Camera, place: Place) -> Place:
    """`Camera.to_screen` for one point, which plain arithmetic does five times quicker."""
    eye_x, eye_y, eye_z = camera.eye.tolist()
    x, y, z = place[0] - eye_x, place[1] - eye_y, place[2] - eye_z
    right, down, depth = [a * x + b * y + c * z for a, b, c in camera.axes.tolist()]
    scale = HEIGHT / 2 / camera.slope / max(depth, NEAR)
    return WIDTH / 2 + right * scale, HEIGHT / 2 + down * scale, depth


def between(first: Camera, second: Camera, part: float, subject: Place) -> Camera:
    """Part of the way from one camera to another, without losing sight of their subject."""
    part = part * part * (3 - 2 * part)
    aims = [c.eye + c.axes[2] * math.dist(c.eye.tolist(), subject) for c in (first, second)]
    (x, y, z), (aim_x, aim_y, aim_z) = (
        (a + (b - a) * part).tolist() for a, b in ((first.eye, second.eye), aims)
    )
    fov = 2 * math.degrees(math.atan(lerp(first.slope, second.slope, part)))
    return Camera((x, y, z), (aim_x, aim_y, aim_z), fov)


def orbit(
    centre: Place, heading: float, distance: float, height: float, fov: float, lift: float = 0.0
) -> Camera:
    """Looks along a heading at a point, which `lift` moves up the picture."""
    x, z = offset(centre[0], centre[2], heading, -distance)
    aim = centre[0], centre[1] - lift * distance * math.tan(math.radians(fov / 2)), centre[2]
    return Camera((x, height, z), aim, fov)
