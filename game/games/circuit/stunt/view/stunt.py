"""Films the stunt park: flying boxes, and loops seen from the side."""

import math
from functools import cache
from typing import override

import numpy as np
from pygame import Surface

from game.engine.events import Event
from game.engine.geometry import approach, lerp
from game.games.circuit.rules.country import WATER_LEVEL
from game.games.circuit.rules.outing import RETURN
from game.games.circuit.stunt.rules import loops
from game.games.circuit.stunt.rules.features import Kicker, Loop, Plateau, Tunnel
from game.games.circuit.stunt.rules.park import APART, HALF, TILES, park
from game.games.circuit.stunt.rules.state import BoxHit, LoopDone, Stunt
from game.games.circuit.stunt.view.grounds import PILES_WITHIN, grounds
from game.games.circuit.view import hud, xray
from game.games.circuit.view.film import OutingView
from game.games.circuit.view.scene import Scene
from game.locale import _
from game.render.three.arrays import Array, where
from game.render.three.camera import Camera
from game.render.three.instances import POSITION
from game.render.three.quality import QUALITIES, Quality
from game.ui.definition import Frame
from game.ui.theme import ACCENT, GOOD
from game.world3d.rules.car import Pose
from game.world3d.view.cameras import Shot, between
from game.world3d.view.lookout import Lookout
from game.world3d.view.minimaps import Radar
from game.world3d.view.particles import SPARK
from game.world3d.view.rigs import ZERO, Rigs
from game.world3d.view.xray import Pen

SWINGING_OUT, SWINGING_BACK = 0.3, 0.55  # seconds that the camera takes to a loop's side, and back
SPLINTER = SPARK._replace(life=0.7, radius=0.14, final_radius=0.08, scatter=7)
ON_THE_MAP = {Loop: "#ff4438", Kicker: "#35c8ff", Plateau: "#b57bff", Tunnel: "#1b2033"}


class StuntView(OutingView[Stunt]):
    def __init__(self, world: Stunt) -> None:
        super().__init__(world, Scene(world, grounds()))
        self._loop: Loop | None = None  # the latest
        self._side_on = 0.0
        self._piles = Lookout(_choose_piles)

    @override
    def react(self, event: Event, world: Stunt) -> None:
        super().react(event, world)
        car = world.player
        match event:
            case BoxHit():
                self.jolt = 0.2
                self.scene.particles.add(
                    SPLINTER, "#e2a65c", (car.x, car.y + 1.4, car.z), car.velocity(), 5
                )
            case LoopDone():
                self.hud.announce(_("Loop!"))

    @override
    def shot(self, world: Stunt) -> Shot:
        return Shot.CHASE if world.ride or self._side_on else super().shot(world)

    @override
    def things(self, world: Stunt, shot: Shot, frame: Frame) -> list[Array]:
        _show_loose_boxes(self.scene.rigs, world)
        quality, sunny = QUALITIES[frame.quality], world.sky.weather.cloud < 0.6
        piles = self._piles(self.camera, quality, frozenset(world.broken), sunny)
        return super().things(world, shot, frame) + piles

    @override
    def headroom(self, world: Stunt) -> float:
        (x, _y, z), car = self.camera.eye.tolist(), world.player
        near = (*park().blocks.near(x, z), *park().blocks.near(car.x, car.z))
        roofs = (b for b in near if b.bottom > car.y + 2)
        return min(
            (b.bottom - car.y for b in roofs if abs(b.beyond(car.x, car.z)[2]) < 1),
            default=math.inf,
        )

    @override
    def film(self, world: Stunt, pose: Pose, shot: Shot, frame: Frame) -> Camera:
        carried = bool(world.ride and world.ride.carried)
        if world.ride:
            self._loop = park().loops[world.ride.loop]
        time = SWINGING_OUT if carried else SWINGING_BACK
        self._side_on = approach(self._side_on, carried, frame.seconds / time)
        if not (self._loop and self._side_on) or math.dist(pose[:3], self._loop.at(0)) > 90:
            self._side_on = 0.0
            return super().film(world, pose, shot, frame)
        # While the car is in the loop, the chase camera waits for it on the ground.
        grounded = Pose(*self._loop.at(0, self._loop.sees(pose.x, pose.z)[1]), pose.heading)
        chase = super().film(world, grounded if world.ride else pose, shot, frame)
        return between(chase, _side_on(self._loop, pose), self._side_on, pose[:3])

    @override
    def annotate(self, pen: Pen, world: Stunt) -> None:
        super().annotate(pen, world)
        car = world.player
        xray.draw_blocks(pen, park().blocks, car)
        for loop in park().loops:
            ahead, _aside = loop.sees(car.x, car.z)
            if math.hypot(loop.x - car.x, loop.z - car.z) < 90 and ahead < loops.GATE:
                half = loop.WIDTH / 2
                corners = (-half, 0), (-half, 3), (half, 3), (half, 0)
                pen.line([loop.at(loops.GATE, *corner) for corner in corners], GOOD)
                text = _("{speed:.0f} km/h or more", speed=3.6 * world.settings.loop_speed)
                pen.label(text, loop.at(loops.GATE, 0, 4), GOOD)
        if world.ride:
            loop = park().loops[world.ride.loop]
            pen.line([loop.place(n * math.tau / 24) for n in range(25)], GOOD)
            centre = loop.place(loops.angle_round(world.ride, loop), loop.radius)
            pen.arrow(self.pose[:3], centre, ACCENT)
        for box in world.boxes:
            if box.moving:
                ahead_of = box.x + box.east / 6, box.y + box.up / 6, box.z + box.south / 6
                pen.arrow((box.x, box.y, box.z), ahead_of, ACCENT)

    @override
    def draw_board(self, screen: Surface, world: Stunt, frame: Frame) -> None:
        best = frame.best.summary() if frame.best else "–"
        rows = [
            hud.coins_row(world),
            (_("Loops"), str(world.loops)),
            (_("Longest jump"), f"{world.longest_jump:.0f} m"),
            (_("Record"), best),
        ]
        hud.draw_table(screen, 12, rows)
        hud.draw_radar(screen, frame, _radar(), world, self.pose)
        hud.draw_hints(screen, frame, world, world.seconds, RETURN)


def _side_on(loop: Loop, car: Pose) -> Camera:
    radius = loop.radius
    eye, centre = loop.at(-0.75 * radius, 2.5 * radius + 3, 0.8 * radius), loop.at(0, 2.5, radius)
    x, y, z = (lerp(middle, own, 0.22) for middle, own in zip(centre, car, strict=False))
    return Camera(eye, (x, y, z), 54)


def _choose_piles(
    camera: Camera, _quality: Quality, broken: frozenset[int], sunny: bool
) -> list[Array]:
    decor, (east, _up, south) = grounds(), camera.eye.tolist()
    x, _y, z = decor.piles[:, POSITION].T
    near = where(np.abs(x - east) + np.abs(z - south) < 1.5 * PILES_WITHIN).tolist()
    standing = np.array([n for n in near if n not in broken], int)
    return [decor.piles[standing], *([decor.pile_shadows[standing]] if sunny else [])]


def _show_loose_boxes(rigs: Rigs, world: Stunt) -> None:
    decor, car = grounds(), world.player
    for box in world.boxes:
        if abs(box.x - car.x) + abs(box.z - car.z) < 160:
            rigs.at((box.x, box.y, box.z), (box.heading, -box.tumble, 0))
            rigs.add(decor.box)
            rigs.at((box.x, 0, box.z), ZERO)
            rigs.add(decor.box_shadow)


@cache
def _radar() -> Radar:
    land = park()
    radar = Radar(land.terrain, WATER_LEVEL, metres=5)
    ring = [land.ring.point(land.ring.length * n / 48) for n in range(49)]
    for line in (-APART, 0, APART):
        radar.trace([(line, -HALF), (line, HALF)], "#d9a468", 4)
        radar.trace([(-HALF, line), (HALF, line)], "#d9a468", 4)
    for tile in TILES:
        radar.trace([(tile.x + x, tile.z + z) for x, z in ring], "#d9a468", 4)
    for thing in land.features:
        if type(thing) in ON_THE_MAP:
            half = getattr(thing, "length", 40) / 2 + 8
            radar.trace([thing.at(end)[::2] for end in (-half, half)], ON_THE_MAP[type(thing)], 8)
    return radar
