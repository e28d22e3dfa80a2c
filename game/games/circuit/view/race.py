"""Films a race, and answers its events with sparks and jolts."""

import math
from typing import override

from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import lerp
from game.engine.watch import Watch
from game.engine.world import Phase
from game.games.circuit.rules.coins import FLOAT
from game.games.circuit.rules.state import LIVERIES, CoinTaken, Crashed, Race, RaceOver
from game.games.circuit.view import hud, xray
from game.games.circuit.view.scene import Scene
from game.render.sparks import Burst, Sparks
from game.render.surfaces import HEIGHT
from game.render.three.camera import Camera
from game.render.three.quality import QUALITIES
from game.ui.definition import Frame, View
from game.world3d.rules.weather import Lightning
from game.world3d.rules.wheels import Pose
from game.world3d.view.cameras import Follower, Shot
from game.world3d.view.particles import SPARK
from game.world3d.view.xray import Pen

CONFETTI = Burst([colour for _name, colour in LIVERIES.values()], 50, 1000, 9, 1.6, 900, 1.2)
WIRES = "#2f9fb8"
VICTORY_TURN = 1.5  # rad/s at which the camera swings round the car, after the finish


class RaceView(View[Race]):
    def __init__(self, world: Race) -> None:
        self._scene = Scene(world)
        land, pose = self._scene.set.land, world.player.pose(world.tick)
        self._follower = Follower(pose, land.floor, land.walls)
        self._camera, self._poses = self._follower.chase(pose), [pose]
        self._jolt = self._since_end = 0.0
        self._since_coin, self._confetti = 1.0, Sparks()

    @override
    def react(self, event: Event, world: Race) -> None:
        car, scene = world.player, self._scene
        match event:
            case CoinTaken():
                self._since_coin = 0.0
                scene.particles.add(
                    SPARK, "#ffdf4a", (car.x, FLOAT + 0.5, car.z), car.velocity(), 7
                )
            case Crashed(force):
                self._jolt = min(0.5, 0.1 + force / 30)
                scene.particles.add(
                    SPARK, "#ffb04a", (car.x, car.y + 0.6, car.z), car.velocity(), 10
                )
            case RaceOver(place=1):
                for x in (120, 480, 840):
                    self._confetti.burst(CONFETTI, x, HEIGHT)
            case Lightning():
                scene.atmosphere.strike(event)

    @override
    def draw(self, screen: Surface, world: Race, frame: Frame) -> None:
        scene, seconds = self._scene, frame.seconds
        self._since_coin += seconds
        self._since_end = 0 if world.phase is Phase.PLAY else self._since_end + seconds
        self._poses = poses = [car.pose(world.tick - 1 + frame.blend) for car in world.cars]
        shot = Shot(world.camera % len(Shot)) if world.phase is Phase.PLAY else Shot.CHASE
        scene.leave_wakes(world, poses, seconds)
        cars = scene.fleet.instances(
            world.cars, poses, seconds, seated=shot is Shot.COCKPIT, wet=world.sky.wet
        )
        self._camera = self._film(world, poses[0], shot, frame)
        scene.draw(screen, world, self._camera, cars, QUALITIES[frame.quality], seconds, frame.calm)

    def _film(self, world: Race, pose: Pose, shot: Shot, frame: Frame) -> Camera:
        car, follower, fleet = world.player, self._follower, self._scene.fleet
        rush = max(0, car.speed) / world.vehicle.top
        course = lerp(pose.heading - car.slip, pose.heading, 0.15) + VICTORY_TURN * self._since_end
        follower.follow(pose, course, rush, frame.seconds)
        self._jolt *= math.exp(-7 * frame.seconds)
        rough = 0.1 * rush if world.off_track else 0
        jolt = 0 if frame.calm else (self._jolt + rough) * math.sin(55 * self._scene.now)
        match shot:
            case Shot.CHASE:
                return follower.chase(pose, jolt)
            case Shot.COCKPIT:
                return follower.cockpit(pose, fleet.turns[0], fleet.model.eyes())
            case Shot.OVERHEAD:
                return follower.overhead(pose)

    @override
    def draw_xray(self, screen: Surface, world: Race, frame: Frame) -> None:
        self._scene.set.renderer.draw_wires(screen, WIRES)
        xray.draw(Pen(screen, self._camera), world, self._poses)

    @override
    def draw_hud(self, screen: Surface, world: Race, frame: Frame) -> None:
        hud.draw(screen, world, frame, self._since_coin)
        self._confetti.draw(screen, frame.seconds)

    @override
    def watch(self) -> Watch:
        return self._scene.set.renderer.watch()
