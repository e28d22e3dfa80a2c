"""Films the grand track or the mega ramps, with flames and a rush of speed on nitro."""

import math
from typing import override

import pygame
from pygame import Rect, Surface

from game.engine.clock import ticks
from game.engine.events import Event
from game.engine.geometry import ease, wrap_angle
from game.games.circuit.rules.course import PAD_LENGTH, PAD_WIDTH, Ride
from game.games.circuit.rules.events import Fell, NitroLit
from game.games.circuit.view.course_set import (
    CourseSet,
)
from game.games.circuit.view.film import OutingView
from game.games.circuit.view.hud import dial_place, thumbs
from game.games.circuit.view.scene import Scene
from game.locale import _
from game.render.three.arrays import Array
from game.ui import hud
from game.ui.definition import Frame
from game.ui.theme import ACCENT, BAD, GOOD
from game.world3d.view.cameras import Shot
from game.world3d.view.xray import Pen

NITRO = "#39d6ff"
GAUGE = Rect(0, 0, 132, 18)
STREAKS = 16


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
    def draw_dials(self, screen: Surface, world: W, frame: Frame) -> None:
        car = world.player
        self.hud.dial = (NITRO, _("NITRO")) if car.nitro else (ACCENT, "")
        backward = abs(wrap_angle(world.course.route.heading(world.along) - car.heading)) > 2.2
        if backward and world.on_route and car.speed > 6:
            hud.banner(screen, _("Wrong way!"), 170)
        super().draw_dials(screen, world, frame)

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
