"""What the grand track and the mega ramps both show: pads, jumps, flames and a rush of speed."""

import math
from functools import cache
from typing import override

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.clock import ticks
from game.engine.events import Event
from game.engine.geometry import ease, wrap_angle
from game.games.circuit.rules.course import PAD_LENGTH, PAD_WIDTH, Course, Ride
from game.games.circuit.rules.events import Fell, NitroLit
from game.games.circuit.view.film import OutingView
from game.games.circuit.view.hud import dial_place, thumbs
from game.games.circuit.view.scene import Scene, Set
from game.games.circuit.view.supplies import arrows, hazard, wall
from game.locale import _
from game.render.three.arrays import Array
from game.render.three.instances import TINT, place
from game.render.three.kit import lathe, sheet
from game.render.three.mesh import Mesh, Paint, Veil, join, rotation
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import ACCENT, BAD, GOOD
from game.world3d.rules.route import SLAB, Route
from game.world3d.view import materials
from game.world3d.view.cameras import Shot
from game.world3d.view.roads import Ribbon, beside
from game.world3d.view.rods import rod
from game.world3d.view.xray import Pen

NITRO = "#39d6ff"
GAUGE = Rect(0, 0, 132, 18)
STREAKS = 16
LANDING = 14.0  # metres of it are painted


class CourseSet(Set):
    def __init__(self, course: Course) -> None:
        super().__init__()
        route, stage = course.route, self.stage
        turns = rotation(*np.array([(route.heading(a), route.slope(a)) for a in course.pads]).T)
        self._pads = place(stage.add(_pad(), reach=420), route.points(course.pads), turns)
        self.flame = stage.add(_flame())

    def pads(self, now: float) -> Array:
        """Their hoops throb."""
        glow = 0.5 + 0.5 * math.sin(9 * now)
        self._pads[:, TINT] = 20 + 60 * glow, 120 + 115 * glow, 255
        return self._pads


class CourseView[W: Ride](OutingView[W]):
    def __init__(self, world: W, scene: Scene, decor: CourseSet) -> None:
        super().__init__(world, scene)
        self._flame, self._burn = decor.flame, 0.0
        right, _up, back = scene.fleet.model.rear_hub
        self._pipes = [(side * right / 2, 0.55, back + 0.7) for side in (-1, 1)]

    @override
    def react(self, event: Event, world: W) -> None:
        super().react(event, world)
        match event:
            case NitroLit():
                self.jolt = 0.22
            case Fell():
                self.hud.announce(_("Fall!"), BAD)

    @override
    def things(self, world: W, shot: Shot, frame: Frame) -> list[Array]:
        things, rigs, car = (
            super().things(world, shot, frame),
            self.scene.rigs,
            self.scene.fleet.first,
        )
        self._burn = ease(self._burn, bool(world.player.nitro), frame.seconds, 0.08)
        if self._burn > 0.05:
            size = self._burn * (1 + 0.2 * math.sin(70 * self.scene.now))
            rigs.at(car.place, car.angles, scale=size)
            for x, y, z in self._pipes:
                rigs.add(self._flame, (x / size, y / size, z / size))
        return things

    @override
    def rush(self, world: W) -> float:
        return super().rush(world) + 0.7 * bool(world.player.nitro)

    @override
    def annotate(self, pen: Pen, world: W) -> None:
        """The points that the route is written as, the curve through them, and the pads."""
        super().annotate(pen, world)
        course, route = world.course, world.course.route
        first = 10 * (world.along // 10)
        pen.line([course.place(first + 10 * n, up=0.2) for n in range(-1, 36)], ACCENT)
        for waypoint, along in zip(route.waypoints, route.marks, strict=True):
            if -10 < along - world.along < 340:
                pen.line([course.place(along), course.place(along, up=7)], ACCENT)
                text = f"{waypoint.x:g}, {waypoint.z:g}, {waypoint.height:g} {waypoint.tags}"
                pen.label(text, course.place(along, up=8), ACCENT)
        for pad in course.pads:
            if -10 < pad - world.along < 200:
                corners = (-1, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)
                ring = [
                    course.place(pad + a * PAD_LENGTH / 2, b * PAD_WIDTH / 2) for a, b in corners
                ]
                pen.line(ring, GOOD)

    @override
    def draw_hud(self, screen: Surface, world: W, frame: Frame) -> None:
        super().draw_hud(screen, world, frame)
        car = world.player
        if car.nitro:
            x, y = dial_place(frame)
            gauge = GAUGE.move_to(center=(x, y + 80 if thumbs(frame) else y - 80))
            hud.gauge(screen, gauge, car.nitro / ticks(world.settings.nitro_time), NITRO)

    @override
    def draw_board(self, screen: Surface, world: W, frame: Frame) -> None:
        car = world.player
        self.hud.dial = (NITRO, _("NITRO")) if car.nitro else (ACCENT, "")
        backward = abs(wrap_angle(world.course.route.heading(world.along) - car.heading)) > 2.2
        if backward and world.on_route and car.speed > 6:
            hud.banner(screen, _("Wrong way!"), 170)
        super().draw_board(screen, world, frame)

    @override
    def draw(self, screen: Surface, world: W, frame: Frame) -> None:
        super().draw(screen, world, frame)
        if self._burn > 0.3 and not frame.calm:
            _draw_streaks(screen, self.scene.now, self._burn)


def _draw_streaks(screen: Surface, now: float, strength: float) -> None:
    """Lines that fly out toward the edges of the picture."""
    for number in range(STREAKS):
        turn, part = divmod(3.5 * now + 0.37 * number, 1)
        angle = 2.4 * number + 1.7 * turn
        across, down, near = 560 * math.cos(angle), 330 * math.sin(angle), 0.62 + 0.5 * part
        ends = [(480 + across * r, 240 + down * r) for r in (near, near + 0.2 * strength)]
        pygame.draw.line(screen, "#e4f8ff", ends[0], ends[1], 2)


def outside(route: Route, stretches: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """The breaks of a ribbon that is only on these stretches."""
    ends = [-1.0, *(end for stretch in stretches for end in stretch), route.length + 1]
    return list(zip(ends[::2], ends[1::2], strict=True))


def jump_ribbons(route: Route, half: float) -> list[Ribbon]:
    """Arrows on each kicker, and on where to land."""
    landings = [(end, end + LANDING) for _lip, end in route.stretches("G")]
    marked = ("#ffd21f", "#dc3228", route.stretches("K")), ("#2fb85a", "#e8e6dc", landings)
    return [
        Ribbon(-half, half, arrows(paper, ink, materials.MARKING), -6, breaks=outside(route, where))
        for paper, ink, where in marked
    ]


def gap_ends(route: Route) -> list[Mesh]:
    """The cut ends of the road, each between two beacons."""
    x = route.edge
    face = wall((-x, -2 * SLAB, 0), (x, -2 * SLAB, 0), 2 * SLAB, hazard(), (4, 0.5)).two_sided()
    post = rod(hazard(), 0.35, (x + 0.3, -2 * SLAB, 0), (x + 0.3, 5, 0))
    lamp = lathe([(0, 4.8), (0.8, 5.6), (0, 6.4)], 4, Paint("#ff5030", glow=1)).moved(x + 0.3)
    end = face + (post + lamp).mirrored()
    return [beside(route, end, along) for gap in route.stretches("G") for along in gap]


@cache
def _pad() -> Mesh:
    x, z = PAD_WIDTH / 2, PAD_LENGTH / 2
    paint = arrows("#1560e0", "#8ef0ff", materials.MARKING)
    rows = [[(side, 0.03, end) for side in (-x, x)] for end in (-z, z)]
    plate = sheet(rows, paint, [[(0, v), (1, v)] for v in (0, 2)])
    bow = [
        (-(x + 0.9) * math.cos(n * math.pi / 7), 5.6 * math.sin(n * math.pi / 7) ** 0.7, 0.0)
        for n in range(7)
    ]
    return plate + rod(Paint(tinted=True, glow=1), 0.32, *bow, (x + 0.9, 0, 0), sides=3)


def _flame() -> Mesh:
    """It points south: a white heart in a blue blaze."""
    heart = lathe([(0.1, 0), (0.24, 0.3), (0, 1.2)], 5, Paint("#ffffff", glow=1))
    blaze = Paint("#27b8ff", glow=1, veil=Veil.HAZE, opacity=0.65)
    return join(heart, lathe([(0.12, 0), (0.2, 0.5), (0.3, 0.9), (0, 2)], 6, blaze)).turned(
        pitch=math.pi / 2
    )
