"""Films an outing, and answers its events with sparks and jolts. Each map's view extends it."""

import math
from typing import override

from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import lerp
from game.engine.watch import Watch
from game.engine.world import Phase
from game.games.circuit.rules.events import CoinTaken, Crashed, Landed
from game.games.circuit.rules.outing import Outing
from game.games.circuit.view import xray
from game.games.circuit.view.hud import Hud
from game.games.circuit.view.scene import Scene
from game.render.layer import BRISK, LEISURELY, Layer
from game.render.three.arrays import Array
from game.render.three.camera import Camera
from game.render.three.quality import QUALITIES
from game.ui.definition import Frame, View
from game.world3d.rules.car import Pose
from game.world3d.rules.weather import Lightning
from game.world3d.view.cameras import Follower, Shot
from game.world3d.view.particles import DUST, SPARK
from game.world3d.view.xray import Pen

WIRES = "#2f9fb8"
VICTORY_TURN = 1.5  # rad/s at which the camera swings round the car, after the finish
STEEPEST = 0.6  # rad: the camera does not try to look up a loop
SOFT_LANDING = 4.0  # m/s: it raises no dust


class OutingView[W: Outing](View[W]):
    """A map's view may replace `things`, `film` and `annotate`, and adds to the HUD."""

    def __init__(self, world: W, scene: Scene) -> None:
        self.scene, self.hud = scene, Hud()
        self._board, self._dials = Layer(LEISURELY), Layer(BRISK)
        pose = world.player.pose(world.tick)
        self.follower = Follower(pose, scene.floor, scene.set.walls, scene.fleet.model.size)
        self.camera, self.pose = self.follower.chase(pose), pose
        self.tick = float(world.tick)  # the moment that is shown, which may lie between two ticks
        self.jolt = self._since_end = 0.0

    @override
    def react(self, event: Event, world: W) -> None:
        car, particles = world.player, self.scene.particles
        self.hud.react(event, world)
        self._board.stale = self._dials.stale = True
        match event:
            case CoinTaken():
                particles.add(SPARK, "#ffdf4a", (car.x, car.y + 1.7, car.z), car.velocity(), 7)
            case Crashed(force):
                self.jolt = min(0.5, 0.1 + force / 30)
                particles.add(SPARK, "#ffb04a", (car.x, car.y + 0.6, car.z), car.velocity(), 10)
            case Landed(force) if force > SOFT_LANDING:
                self.jolt = min(0.5, force / 50)
                colour, (vx, vz) = world.surface(car).colour, car.velocity()
                cloud = DUST._replace(scatter=min(force / 3, 6), final_radius=1.8)
                particles.add(cloud, colour, (car.x, car.y + 0.2, car.z), (0.8 * vx, 0.8 * vz), 10)
            case Lightning():
                self.scene.atmosphere.strike(event)

    @override
    def draw(self, screen: Surface, world: W, frame: Frame) -> None:
        scene, seconds, quality = self.scene, frame.seconds, QUALITIES[frame.quality]
        scene.world = world
        self._since_end = 0 if world.phase is Phase.PLAY else self._since_end + seconds
        self.tick = world.tick - 1 + frame.blend
        self.pose = world.player.pose(self.tick)
        shot = self.shot(world)
        things = self.things(world, shot, frame)
        self.camera = self.film(world, self.pose, shot, frame)
        things.append(scene.coins(self.camera, quality))
        scene.draw(screen, world, self.camera, things, quality, seconds, frame.calm)

    def shot(self, world: W) -> Shot:
        return Shot(world.camera % len(Shot)) if world.phase is Phase.PLAY else Shot.CHASE

    def things(self, world: W, shot: Shot, frame: Frame) -> list[Array]:
        """Gives all that moves to the scene's `rigs`, or returns its instances.

        The camera is still that of the last frame.
        """
        scene, quality = self.scene, QUALITIES[frame.quality]
        scene.leave_wakes(world, self.tick, frame.seconds, quality)
        scene.fleet.show(
            scene.rigs,
            world.cars,
            self.tick,
            frame.seconds,
            camera=self.camera,
            detail=quality.detail,
            seated=shot is Shot.COCKPIT,
            wet=world.sky.wet,
        )
        return []

    def rush(self, world: W) -> float:
        """It widens the picture: 1 at top speed."""
        return max(0, world.player.speed) / world.vehicle.top

    def headroom(self, world: W) -> float:
        """How far above the car the roof is, if there is one."""
        return math.inf

    def film(self, world: W, pose: Pose, shot: Shot, frame: Frame) -> Camera:
        car, follower, fleet = world.player, self.follower, self.scene.fleet
        rush = self.rush(world)
        course = lerp(pose.heading - car.slip, pose.heading, 0.15) + VICTORY_TURN * self._since_end
        headroom = self.headroom(world)
        self.scene.sheltered = headroom < math.inf
        slope = car.pitch if abs(car.pitch) < STEEPEST else 0
        follower.follow(pose, course, rush, frame.seconds, slope, car.flying, headroom)
        self.jolt *= math.exp(-7 * frame.seconds)
        rough = 0 if car.flying else 0.1 * rush * world.surface(car).rough
        jolt = 0 if frame.calm else (self.jolt + rough) * math.sin(55 * self.scene.now)
        match shot:
            case Shot.CHASE:
                return follower.chase(pose, jolt)
            case Shot.COCKPIT:
                return follower.cockpit(pose, fleet.first.angles, fleet.model.eyes())
            case Shot.OVERHEAD:
                return follower.overhead(pose)

    @override
    def draw_xray(self, screen: Surface, world: W, frame: Frame) -> None:
        self.scene.set.renderer.draw_wires(screen, WIRES)
        self.annotate(Pen(screen, self.camera), world)

    def annotate(self, pen: Pen, world: W) -> None:
        xray.draw_player(pen, world, self.pose, self.scene.set.walls)

    @override
    def draw_hud(self, screen: Surface, world: W, frame: Frame) -> None:
        self._board.draw(screen, frame.seconds, self.draw_board, world, frame)
        self._dials.draw(screen, frame.seconds, self.draw_dials, world, frame)
        self.hud.draw_news(screen, world, frame)

    def draw_board(self, screen: Surface, world: W, frame: Frame) -> None:
        """Panels and maps, for which five times a second is enough."""

    def draw_dials(self, screen: Surface, world: W, frame: Frame) -> None:
        """What needs ten times a second."""
        self.hud.draw_dials(screen, world, frame)

    @override
    def watch(self) -> Watch:
        return self.scene.set.renderer.watch()
