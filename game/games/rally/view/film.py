"""Films a drive, and answers its events with dust and jolts."""

import math
from typing import override

from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import lerp
from game.engine.watch import Watch
from game.games.rally.rules.state import Crashed, Landed, Rally, Splashed
from game.games.rally.view import xray
from game.games.rally.view.hud import Hud
from game.games.rally.view.scene import DUST, SPLASH, THROWN, Scene
from game.render.three.camera import Camera
from game.render.three.quality import QUALITIES
from game.ui.definition import Frame, View
from game.world3d.rules.car import Pose
from game.world3d.view.cameras import BACK, Follower
from game.world3d.view.particles import SPARK
from game.world3d.view.xray import Pen

DISTANCES = (9.0, 16.2, 0.0)  # metres behind an ordinary car, for each camera; 0 is on board
WIRES = "#8a4a20"
SOFT_LANDING = 2.5  # m/s: it raises no dust


class RallyView(View[Rally]):
    def __init__(self, world: Rally) -> None:
        self._scene, self._hud = Scene(world), Hud()
        self._tick = float(world.tick)  # the moment that is shown
        self._distance, self._jolt = DISTANCES[0], 0.0
        self._follower = self._follow(world)
        self.camera = self._follower.chase(world.player.pose(self._tick))

    def _follow(self, world: Rally) -> Follower:
        size = self._scene.fleet.model.size * (self._distance or BACK) / BACK
        pose = world.player.pose(self._tick)
        return Follower(pose, world.land.skyline, world.land.walls, size)

    @override
    def react(self, event: Event, world: Rally) -> None:
        car, particles, surface = world.player, self._scene.particles, world.surface(world.player)
        (vx, vz), at = car.velocity(), (car.x, max(car.y, 0) + 0.3, car.z)
        self._hud.react(event, world)
        match event:
            case Crashed(force):
                self._jolt = min(0.5, 0.1 + force / 30)
                particles.add(SPARK, "#ffb04a", at, (vx, vz), 10)
            case Landed(force) if force > SOFT_LANDING:
                self._jolt = min(0.5, force / 30)
                cloud = THROWN.get(surface, DUST._replace(scatter=min(force, 7), final_radius=2.2))
                particles.add(cloud, surface.colour, at, (0.8 * vx, 0.8 * vz), 10)
            case Splashed(speed) if speed > 15:
                wave = SPLASH._replace(
                    life=1.2, radius=0.2, final_radius=0.45, scatter=min(speed / 10, 8)
                )
                particles.add(wave, surface.colour, at, (1.15 * vx, 1.15 * vz), 24)

    @override
    def draw(self, screen: Surface, world: Rally, frame: Frame) -> None:
        scene, seconds, quality = self._scene, frame.seconds, QUALITIES[frame.quality]
        self._tick = tick = world.tick - 1 + frame.blend
        distance = DISTANCES[world.camera % len(DISTANCES)]
        if distance != self._distance:
            self._distance = distance
            self._follower = self._follow(world)
        scene.stir(world, tick, seconds)
        scene.fleet.show(
            scene.rigs,
            world.cars,
            tick,
            seconds,
            camera=self.camera,
            detail=quality.detail,
            seated=not distance,
        )
        self.camera = self._film(world, world.player.pose(tick), frame)
        scene.draw(screen, world, self.camera, quality, seconds)

    def _film(self, world: Rally, pose: Pose, frame: Frame) -> Camera:
        car, follower, fleet = world.player, self._follower, self._scene.fleet
        rush = max(0, car.speed) / car.vehicle.top
        course = lerp(pose.heading - car.slip, pose.heading, 0.3)
        follower.follow(pose, course, rush, frame.seconds, car.pitch, car.flying)
        self._jolt *= math.exp(-7 * frame.seconds)
        if not self._distance:
            return follower.cockpit(pose, fleet.first.angles, fleet.model.eyes())
        rough = 0 if car.flying else 0.08 * rush * world.surface(car).rough
        jolt = 0 if frame.calm else (self._jolt + rough) * math.sin(55 * self._scene.now)
        return follower.chase(pose, jolt)

    @override
    def draw_xray(self, screen: Surface, world: Rally, frame: Frame) -> None:
        self._scene.set.renderer.draw_wires(screen, WIRES)
        xray.draw(Pen(screen, self.camera), world, [car.pose(self._tick) for car in world.cars])

    @override
    def draw_hud(self, screen: Surface, world: Rally, frame: Frame) -> None:
        self._hud.draw(screen, world, frame)

    @override
    def watch(self) -> Watch:
        return self._scene.set.renderer.watch()
