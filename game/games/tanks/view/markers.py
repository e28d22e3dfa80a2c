"""What the HUD pins on the world: the reticle, name tags, and arrows toward enemies out of view."""

import math
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector3

from game.engine.clock import DT
from game.engine.geometry import Point, clamp, wrap_angle
from game.games.tanks.rules.aiming import RANGED_AT, SUBMERGED, impact_point, players_aim
from game.games.tanks.rules.ballistics import along
from game.games.tanks.rules.land import land
from game.games.tanks.rules.state import Battle
from game.games.tanks.rules.units import BLUE, RED, Body, Unit
from game.games.tanks.rules.weapons import AFLOAT, AIRCRAFT, VEHICLES, WEAPONS, Role
from game.games.tanks.view.machines import magnified, turret_at
from game.games.tanks.view.models.paints import MARKERS
from game.locale import _
from game.render.sketch import ERASE, Sketch, stamp
from game.render.surfaces import HEIGHT, WIDTH, clear, sprite
from game.render.text import rendered
from game.render.three.camera import Camera
from game.ui.theme import ACCENT, HUD_SMALL, NIGHT, PAPER
from game.world3d.rules.compass import Place, bearing, offset

LOCKED, SHADED = "#ff3b30", "#10131f90"
PLAN_EVERY = 18  # ticks
NOTCHES = 12  # of the reload ring
TAG = HUD_SMALL._replace(size=15)
DISTANCE = TAG._replace(size=13, colour=ACCENT)
MARKED_WITHIN = {Role.PLANE: 1100, Role.HELICOPTER: 450, Role.BOAT: 450, Role.SUBMARINE: 300}
NAMED_WITHIN = (160, 420)  # by side. The nearest red tank has its name at any distance.
MARKED = VEHICLES | AIRCRAFT
SCREEN = Rect(0, 0, WIDTH, HEIGHT)
FRAME = Rect(14, 64, WIDTH - 28, HEIGHT - 100)


@cache
def reticle(colour: str, loaded: int) -> Surface:
    """Its ring fills as the gun reloads."""
    art = Sketch(56, 56, fineness=2)
    for ink, radius in ((SHADED, 21.2), (colour, 20.1), (SHADED, 17.9), (ERASE, 16.8)):
        art.circle(ink, 28, 28, radius)
    if loaded < NOTCHES:
        gap = [offset(28, 28, n * math.tau / NOTCHES, 24) for n in range(loaded, NOTCHES + 1)]
        art.polygon(ERASE, [(28, 28), *gap])
    for ink, half in ((SHADED, 2.2), (colour, 1.1)):
        for near in (3 - half, 47 - half):
            art.rect(ink, near, 28 - half, 6 + 2 * half, 2 * half)
            art.rect(ink, 28 - half, near, 2 * half, 6 + 2 * half)
    return art.circle(colour, 28, 28, 1.8).sprite()


@cache
def pointer(colour: str, size: int, sixteenths: int = 8) -> Surface:
    """A triangle, which points down unless it is turned."""
    art, heading = Sketch(2 * size, 2 * size), sixteenths * math.tau / 16
    for ink, reach in ((NIGHT, size), (colour, size - 3.2)):
        art.polygon(ink, [offset(size, size, heading + turn, reach) for turn in (0, 2.2, -2.2)])
    return art.sprite()


@cache
def cross() -> Surface:
    art = Sketch(44, 44)
    for ink, width in ((PAPER, 8), (LOCKED, 5)):
        art.stroke(ink, [(5, 5), (39, 39)], width).stroke(ink, [(5, 39), (39, 5)], width)
    return art.sprite()


@cache
def lead_ring(radius: int) -> Surface:
    art = Sketch(2 * radius, 2 * radius).circle(NIGHT, radius, radius, radius)
    art.circle("#ffe030", radius, radius, radius - 1)
    return art.circle(ERASE, radius, radius, radius - 3.5).sprite()


@cache
def tag(name: str, side: int, health: int, full: int) -> Surface:
    picture, words = clear((76, 40)), rendered(name, TAG)
    picture.blit(words.copy(), words.get_rect(midtop=(38, 0)))
    picture.fill(NIGHT, (15, 21, 46, 9))
    notches = min(full, 8)
    for notch in range(notches):
        colour = MARKERS[side] if notch < health * notches / full else "#4a5270"
        picture.fill(colour, (17 + notch * 44 / notches, 23, 44 / notches - 2, 5))
    pygame.draw.polygon(picture, NIGHT, [(31, 30), (45, 30), (38, 38)])
    pygame.draw.polygon(picture, MARKERS[side], [(34, 31), (42, 31), (38, 35)])
    return sprite(picture)


def is_marked(world: Battle, unit: Unit) -> bool:
    if unit.role is Role.TANK:
        return unit.number != world.seat
    seen = unit.side == RED and (unit.y > SUBMERGED or world.player.role in AFLOAT)
    return seen and unit.distance(world.player) < MARKED_WITHIN.get(unit.role, 160)


def most_important_first(world: Battle) -> list[Unit]:
    me, vehicles = world.player, world.army(RED, MARKED) + world.army(BLUE, (Role.TANK,))
    units = [unit for unit in vehicles if is_marked(world, unit)]
    return sorted(units, key=lambda u: (u.side != RED, u.role is not Role.TANK, me.distance(u)))


class Sight:
    """`Camera.to_screen` for one point at a time: with so few, numpy would be slower."""

    def __init__(self, camera: Camera) -> None:
        self._eye, self._axes = Vector3(camera.eye.tolist()), camera.axes.tolist()
        self._focal = HEIGHT / 2 / camera.slope

    def spot(self, place: Place, within: Rect = FRAME) -> Point | None:
        way, (right, down, ahead) = place - self._eye, self._axes
        if (depth := way.dot(ahead)) < 1:
            return None
        scale = self._focal / depth
        spot = WIDTH / 2 + way.dot(right) * scale, HEIGHT / 2 + way.dot(down) * scale
        return spot if within.collidepoint(spot) else None


class Pin(NamedTuple):
    unit: Unit
    height: float
    pictures: list[tuple[Surface, float]]  # each with how far above the point its middle is


class Markers:
    """What each marker shows is decided a few times a second. It follows its unit on each frame."""

    def __init__(self) -> None:
        self._pins: list[Pin] = []
        self._lead: Place | None = None
        self._arrows: list[tuple[Surface, Rect]] = []
        self._planned_for: tuple[int, ...] = ()

    def draw(self, screen: Surface, world: Battle, camera: Camera, tick: float) -> None:
        if self._planned_for != (
            moment := (world.tick // PLAN_EVERY, world.seat, world.player.target)
        ):
            self._planned_for, self._arrows = moment, []
            self._plan(world, camera, tick)
        screen.fblits(self._arrows)
        me, target, sight = world.player, world.target_of(world.player), Sight(camera)
        for unit, height, pictures in self._pins:
            if spot := sight.spot(above(unit, height, tick)):
                for picture, up in pictures:
                    stamp(screen, picture, spot[0], spot[1] - up)
        if target and self._lead:
            (x, y, z, _heading), (east, up, south) = target.pose(tick), self._lead
            if spot := sight.spot((x + east, max(y + up, 0.5), z + south)):
                stamp(screen, lead_ring(15 if me.role is Role.GUN or me.flying else 9), *spot)
        if spot := sight.spot(line_of_fire(me, target, tick), SCREEN):
            draw_reticle(screen, world, *spot, target is not None)

    def _plan(self, world: Battle, camera: Camera, tick: float) -> None:
        me, sight, taken = world.player, Sight(camera), list[Point]()
        self._lead = lead_of(world, world.target_of(me))
        looking, self._pins = bearing(*camera.axes[2, ::2].tolist()), []
        hunted = (Role.TANK, Role.PLANE) if me.role in (Role.GUN, Role.PLANE) else (Role.TANK,)
        for unit in most_important_first(world):
            distance = me.distance(unit)
            height = (unit.kind.height + 1.8) * magnified(distance)
            if spot := sight.spot(above(unit, height, tick)):
                self._pins.append(Pin(unit, height, pictures_for(unit, distance, spot, taken)))
            elif unit.side == RED and unit.role in hunted:
                self._arrows += arrow(wrap_angle(me.bearing(unit) - looking), distance, taken)


def draw_reticle(screen: Surface, world: Battle, x: float, y: float, locked: bool) -> None:
    me = world.player
    if me.role is Role.GUNSHIP:
        if me.flying:
            stamp(screen, cross(), x, y)
    elif not me.kind.seats:
        interval = WEAPONS[me.weapon].interval
        waiting = (me.loaded_at - world.tick) * DT / interval if interval >= 0.5 else 0
        loaded = int(NOTCHES * clamp(1 - waiting, 0, 1))
        stamp(screen, reticle(LOCKED if locked else PAPER, loaded), x, y)


def lead_of(world: Battle, target: Body | None) -> Place | None:
    """From a target to the yellow ring: where to shoot, or what a missile or a torpedo seeks."""
    me = world.player
    if not target:
        return None
    is_cannon = WEAPONS[me.weapon].shot == "shell" and target.role is not Role.SOLDIER
    if not is_cannon and me.role not in (Role.GUN, Role.PLANE, Role.SUBMARINE):
        return None
    (x, y, z, _heading), (to_x, to_y, to_z) = target.pose(world.tick), players_aim(world, target)
    return to_x - x, to_y - y, to_z - z


def above(unit: Unit, height: float, tick: float) -> Place:
    x, y, z, _heading = unit.pose(tick)
    return x, max(y, 0) + height, z


def line_of_fire(me: Unit, target: Body | None, tick: float) -> Place:
    """Where the gun points, at the range that it is set for."""
    x, y, z, heading = me.pose(tick)
    aim = heading + turret_at(me, tick)
    if me.role is Role.GUNSHIP:
        return impact_point((x, y, z), me.motion())
    if me.role in (Role.GUN, Role.PLANE):
        east, up, south = along(aim, me.elevation + me.pitch, 500)
        return x + east, y + 2 + up, z + south
    reach = me.distance(target) if target else min(RANGED_AT, WEAPONS[me.weapon or "rifle"].range)
    x, z = offset(x, z, aim, reach)
    return x, target.middle[1] if target else max(land().height(x, z), 0) + 1.4, z


def is_clear(at: Point, taken: list[Point]) -> bool:
    """Claims a place for words, unless some are already there."""
    clear_here = all(abs(at[0] - x) > 54 or abs(at[1] - y) > 26 for x, y in taken)
    taken += [at] * clear_here
    return clear_here


def pictures_for(
    unit: Unit, distance: float, at: Point, taken: list[Point]
) -> list[tuple[Surface, float]]:
    far = distance > (NAMED_WITHIN[unit.side] if taken or unit.side == BLUE else math.inf)
    if unit.role is not Role.TANK or far or not is_clear(at, taken):
        return [(pointer(MARKERS[unit.side], 9 if unit.role is Role.TANK else 7), 15)]
    pictures = [(tag(_(unit.label), unit.side, unit.health, unit.full_health), 30.0)]
    if unit.side == RED and distance > 60:
        pictures.append((rendered(metres(distance), DISTANCE), 55))
    return pictures


def arrow(angle: float, distance: float, taken: list[Point]) -> list[tuple[Surface, Rect]]:
    """On an oval round the middle of the screen: up is ahead, and down is behind."""
    east, south = offset(0, 0, angle, 1)
    x, y = WIDTH / 2 + 370 * east, 265 + 150 * south
    parts = [(pointer(MARKERS[RED], 15, round(angle / math.tau * 16) % 16), (x, y))]
    if is_clear((x, y), taken):
        parts.append((rendered(metres(distance), TAG), (x - 40 * east, y - 24 * south)))
    return [(picture, picture.get_rect(center=middle)) for picture, middle in parts]


def metres(distance: float) -> str:
    return f"{round(distance, -1):.0f} m"
