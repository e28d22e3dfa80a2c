"""Films the mega ramps, with their clock, damage and progress."""

import math
from typing import override

from pygame import Rect, Surface

from game.engine.actions import RESTART
from game.engine.events import Event
from game.games.circuit.ramps.rules.ramps import LOST_BELOW, Finished, FlagPassed, Ramps, Wrecked
from game.games.circuit.ramps.rules.skyway import WIDTH, skyway
from game.games.circuit.ramps.rules.traffic import TRAFFIC
from game.games.circuit.ramps.view.heavens import heavens
from game.games.circuit.rules.garage import OFFERS
from game.games.circuit.view import hud
from game.games.circuit.view.course import CourseView
from game.games.circuit.view.scene import Scene
from game.locale import _, stopwatch
from game.render.sketch import disc, stamp
from game.render.text import write_counter
from game.render.three.arrays import Array
from game.ui.definition import Frame
from game.ui.hud import gauge, panel
from game.ui.theme import ACCENT, BAD, GOOD, HUD, MUTED, NIGHT, PANEL, PAPER
from game.world3d.view.cameras import Shot
from game.world3d.view.car_xray import draw_circles
from game.world3d.view.particles import FIRE, SMOKE, SPARK
from game.world3d.view.xray import Pen

PROGRESS, CLOCK = Rect(250, 18, 410, 14), HUD._replace(size=36, outline=None)
SMOKES_FROM, PUFF_EVERY = 50.0, 0.07  # % of damage, seconds


class RampsView(CourseView[Ramps]):
    def __init__(self, world: Ramps) -> None:
        colours, keys = zip(("", world.model), *((c.colour, c.model) for c in TRAFFIC), strict=True)
        super().__init__(world, Scene(world, heavens(), colours, keys), heavens())
        self._next_puff = 0.0

    @override
    def react(self, event: Event, world: Ramps) -> None:
        super().react(event, world)
        car = world.player
        match event:
            case FlagPassed(number):
                self.hud.announce(
                    _("Flag {number}/{flags}", number=number, flags=len(skyway().flags)), GOOD
                )
            case Wrecked():
                self.hud.announce(_("Wrecked!"), BAD)
                blaze = FIRE._replace(life=0.8, final_radius=2)
                self.scene.particles.add(blaze, "#ff9a2a", (car.x, car.y + 1, car.z), count=8)
            case Finished():
                self.hud.announce(_("Finish!"))
                self.hud.celebrate()

    @override
    def things(self, world: Ramps, shot: Shot, frame: Frame) -> list[Array]:
        car, (x, y, z, _heading), particles = world.player, self.pose, self.scene.particles
        if self.scene.now > self._next_puff:
            self._next_puff = self.scene.now + PUFF_EVERY
            if world.damage >= SMOKES_FROM:
                particles.add(SMOKE._replace(life=0.9), "#3a3a44", (x, y + 1.2, z), car.velocity())
            if abs(world.aside) > WIDTH / 2 and car.speed > 10 and not car.flying:
                particles.add(SPARK, "#ffb04a", (x, y + 0.5, z), car.velocity(), 4)
        # A flag changes colour a little early, while it is still in the picture.
        green = sum(along < world.along + 30 for along in skyway().flags[: world.flags + 1])
        return [*super().things(world, shot, frame), heavens().flags(max(green, world.flags))]

    @override
    def annotate(self, pen: Pen, world: Ramps) -> None:
        super().annotate(pen, world)
        me = self.pose
        for car, commuter in zip(world.cars[1:], TRAFFIC, strict=True):
            pose = car.pose(self.tick)
            if math.dist(pose[:3], me[:3]) < 140:
                draw_circles(pen, pose, OFFERS[commuter.model].vehicle)
                pen.label(f"{commuter.speed * 3.6:.0f} km/h", (pose.x, pose.y + 3, pose.z), ACCENT)
        if not world.on_route:
            limit = me.x, skyway().route.height(world.last_flag) - LOST_BELOW, me.z
            pen.circle(limit, 12, BAD)

    @override
    def draw_dials(self, screen: Surface, world: Ramps, frame: Frame) -> None:
        clock = panel(screen, Rect(12, 12, 204, 50), PANEL)
        write_counter(screen, stopwatch(world.clock), clock.center, CLOCK, "center")
        super().draw_dials(screen, world, frame)

    @override
    def draw_board(self, screen: Surface, world: Ramps, frame: Frame) -> None:
        rows = [
            (_("Record"), stopwatch(world.record, 2) if world.record else "–"),
            (_("Flags"), f"{world.flags}/{len(skyway().flags)}"),
            hud.coins_row(world),
            (_("Damage"), ""),
        ]
        table = hud.draw_table(screen, 68, rows)
        bar = panel(screen, Rect(table.right - 110, table.bottom - 24, 100, 14), MUTED, 7)
        gauge(screen, bar, world.damage / 100, BAD if world.damage >= SMOKES_FROM else ACCENT)
        _draw_progress(screen, world)
        hud.draw_hints(screen, frame, world, world.clock, RESTART)


def _draw_progress(screen: Surface, world: Ramps) -> None:
    course, y = skyway(), PROGRESS.centery
    gauge(screen, PROGRESS, world.along / course.finish, ACCENT)
    marks = [(along, GOOD if n < world.flags else BAD) for n, along in enumerate(course.flags)]
    for along, colour in (*marks, (min(world.along, course.finish), PAPER)):
        x = PROGRESS.x + PROGRESS.width * along / course.finish
        stamp(screen, disc(9, NIGHT), x, y)
        stamp(screen, disc(7, colour), x, y)
