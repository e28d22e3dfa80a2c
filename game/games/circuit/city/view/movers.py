"""What the rules move or put out, besides cars: the walker, aircraft, lights and markers."""

import math
from functools import cache, cached_property

from pygame import Color

from game.engine.clock import DT, ticks
from game.engine.geometry import clamp
from game.games.circuit.city.rules import land, weapons
from game.games.circuit.city.rules.islands import FAR_ISLAND
from game.games.circuit.city.rules.jobs.board import RINGS
from game.games.circuit.city.rules.jobs.shift import RING
from game.games.circuit.city.rules.state import City, Mode, Stage, near
from game.games.circuit.city.view import aircraft, furniture, people
from game.games.circuit.city.view.passers import crowd
from game.games.circuit.city.view.pictograms import COLOURS
from game.games.circuit.city.view.townscape import Townscape, townscape
from game.games.circuit.view import fixtures
from game.games.circuit.view.cars import CARS
from game.games.circuit.view.supplies import BRIGHT
from game.render.three.camera import Camera
from game.render.three.kit import disc, lathe
from game.render.three.mesh import Mesh, Paint, Veil, join
from game.ui.theme import BAD
from game.world3d.rules.car import Pose
from game.world3d.rules.compass import bearing, offset
from game.world3d.view.airframes import AircraftModel
from game.world3d.view.cameras import on_screen
from game.world3d.view.fleet import FLASH_TIME, FLASHES
from game.world3d.view.people import People, Posture
from game.world3d.view.rigs import Rigs

AIRCRAFT_WITHIN, TARGETS_WITHIN, RINGS_WITHIN = 650.0, 1600.0, 220.0  # metres
BEACONS_WITHIN = 200.0
GLOWING = Paint(tinted=True, glow=1, layer=5)
BEAM = Paint(tinted=True, glow=1, veil=Veil.HAZE, opacity=0.3)
SHIRT, WARM_WHITE, TRACER = (255, 120, 30), (255, 248, 190), (255, 210, 90)


@cache
def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue, _alpha = Color(colour)
    return red, green, blue


def _ring() -> Mesh:
    rim = lathe([(RING, 0.18), (RING - 0.5, 0.22)], 16, GLOWING)
    return (rim + lathe([(RING, 0.2), (RING, 0.9)], 16, BEAM)).two_sided()


def _bullseye() -> Mesh:
    rings = (
        lathe([(8 - 2 * n, 1.6 * n), (6 - 2 * n, 1.6 * n + 1.6)], 10, Paint(colour, glow=0.6))
        for n, colour in enumerate(("#f03428", "#ffffff") * 2)
    )
    return join(*rings)


class Movers:
    def __init__(self, decor: Townscape) -> None:
        self._decor, stage = decor, decor.stage
        self._outfits = {frozenset[str](): crowd().first}
        self._ring = stage.add(_ring())
        self._column = stage.add(lathe([(1, 0), (1, 260)], 4, BEAM))
        self._beam = stage.add(lathe([(3, -1), (0.2, 0)], 4, BEAM))
        self._pool = stage.add(disc(3.4, 10, BEAM).turned(pitch=-math.pi / 2))
        self._halo = stage.add(disc(1, 8, BEAM) + disc(0.45, 6, GLOWING).moved(z=0.1))
        self._bin = stage.add(furniture.litter_bin().scaled(1.7))
        self._aircraft = {kind: AircraftModel(stage, d) for kind, d in aircraft.DESIGNS.items()}

    @cached_property
    def _targets(self) -> tuple[int, int]:
        balloon = fixtures.balloon()
        low, high = balloon.points[:, 1].min(), balloon.points[:, 1].max()
        balloon = balloon.moved(y=-0.6 * high - 0.4 * low).scaled(22 / float(high - low))
        return self._decor.stage.add(balloon), self._decor.stage.add(_bullseye().moved(y=-4))

    def walker(self, rigs: Rigs, world: City, pose: Pose, walked: float) -> None:
        items = frozenset(world.items - {"horn"})
        if items not in self._outfits:
            self._outfits[items] = People(self._decor.stage, people.outfit(items)).first
        posture = people.stride(walked) if abs(world.player.speed) > 0.3 else Posture.STAND
        rigs.at(pose[:3], (pose.heading, 0, 0), SHIRT, people.SIZE)
        rigs.add(self._outfits[items] + posture)

    def in_the_air(self, rigs: Rigs, world: City, tick: float, now: float, seated: bool) -> None:
        flown = world.plane if world.mode is Mode.FLYING else None
        x, z = world.here
        for plane in near(world.planes, x, z, AIRCRAFT_WITHIN):
            if not (seated and plane is flown):
                running, tint = now if plane is flown else None, aircraft.LIVERIES[plane.kind]
                self._aircraft[plane.kind].show(rigs, plane, tick, plane.ground, running, tint)
        if helicopter := world.wanted.helicopter:
            self._aircraft["helicopter"].show(rigs, helicopter, tick, 0, now, aircraft.POLICE_BLUE)
        if world.distance((FAR_ISLAND.x, FAR_ISLAND.z)) < TARGETS_WITHIN:
            for target in weapons.standing(world):
                assert isinstance(target.what, int)
                rigs.at(target.place, (0, 0, 0), tuple(BRIGHT[target.what % len(BRIGHT)].tolist()))
                rigs.add(self._targets[target.what >= len(weapons.BALLOONS)])

    def lights(self, rigs: Rigs, world: City, tick: float, camera: Camera, now: float) -> None:
        """The police's beacons, and shots."""
        if not (world.wanted.cars or world.shots):
            return
        east, up, south = camera.axes[2].tolist()
        facing = bearing(east, south), math.asin(clamp(up, -1, 1)), 0
        side = int(now / FLASH_TIME) % 2
        right, high, back = (value * CARS["police"].scale for value in CARS["police"].beacon or ())
        for car in near(world.wanted.cars, *world.here, BEACONS_WITHIN):
            x, y, z, heading = car.pose(tick)
            x, z = offset(x, z, heading, -back, right * (1 - 2 * side))
            rigs.at((x, y + high + 0.1, z), facing, FLASHES[side], 0.7)
            rigs.add(self._halo)
        late = (tick - world.tick + world.tick % weapons.STRIDE) * DT
        for shot in world.shots:
            size = 1.6 if shot.missile else 0.9
            rigs.at(weapons.moved(shot.place, shot.velocity, late), facing, TRACER, size)
            rigs.add(self._halo)

    def searchlight(self, rigs: Rigs, world: City, lamp: Pose, camera: Camera, now: float) -> None:
        """It plays just ahead of a player that it sees, and otherwise sweeps round."""
        x, z = offset(lamp.x, lamp.z, now, 25)
        if world.wanted.unseen < ticks(1):
            ahead, right = 8 + 3 * math.sin(3 * now), 3 * math.sin(2 * now)
            x, z = offset(*world.here, world.player.heading, ahead, right)
        y = land.floor(x, z) + 0.2
        rigs.at((x, y, z), (0, 0, 0), WARM_WHITE)
        rigs.add(self._pool)
        if on_screen(camera, lamp[:3])[2] > 0:  # from behind, it would veil everything
            slant = 1, lamp.x - x, 0, 0, lamp.y - y, 0, 0, lamp.z - z, 1
            rigs.at_slant(lamp[:3], slant, WARM_WHITE)
            rigs.add(self._beam, opacity=0.6)

    def markers(self, rigs: Rigs, world: City, now: float) -> None:
        """The rings where jobs start, or else what the job in hand leads to."""
        shift, pulse = world.shift, 1 + 0.03 * math.sin(4 * now)
        for job, (x, z) in RINGS.items() if shift is None else ():
            if world.distance((x, z)) < RINGS_WITHIN:
                rigs.at((x, 0, z), (0, 0, 0), rgb(COLOURS[job]), pulse)
                rigs.add(self._ring)
        if shift and shift.goal:
            (x, z), distance = shift.goal, world.distance(shift.goal)
            y, tint = land.floor(x, z), rgb(BAD if shift.fugitive else COLOURS[shift.job])
            rigs.at((x, y + 4, z), (now, 0, 0), tint, 0.6 + distance / 120)
            rigs.add(self._column, opacity=min(2, distance / 20))
            if not shift.fugitive:
                rigs.at((x, y, z), (0, 0, 0), tint, pulse)
                rigs.add(self._ring)
            if shift.stage is Stage.FETCH:  # the passenger waves
                facing = bearing(world.player.x - x, world.player.z - z)
                rigs.at((x, y, z), (facing, 0, 0), tint, people.SIZE)
                rigs.add(crowd().first + (Posture.HANG if now % 0.6 < 0.3 else Posture.STAND))
            for x, z in shift.bins:
                rigs.at((x, 0, z), (0, 0, 0))
                rigs.add(self._bin)


@cache
def movers() -> Movers:
    return Movers(townscape())
