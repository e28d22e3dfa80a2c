"""How walls break and roofs fall."""

import math

from game.engine.geometry import clamp
from game.games.tanks.rules.buildings import PIECE, ROOF_PITCH, STYLES, Building
from game.games.tanks.rules.events import PieceFell, RoofFell
from game.games.tanks.rules.harm import hurt
from game.games.tanks.rules.land import land
from game.games.tanks.rules.sight import is_roofed
from game.games.tanks.rules.state import Battle, Ruin
from game.games.tanks.rules.units import BLUE, RED
from game.games.tanks.rules.weapons import Role
from game.world3d.rules.compass import Place

COLLAPSE_SHARE, COLLAPSE_HITS = 0.36, 3  # of its pieces lost; on its roof
DRAGGED_DOWN = 0.3  # the chance that the roof takes a bottom piece with it
CRUSHED = 2  # health lost by those inside


def ruin_of(world: Battle, building: Building) -> Ruin:
    if building.number not in world.ruins:
        world.ruins[building.number] = Ruin(building.points.copy(), building.roofed)
    return world.ruins[building.number]


def chip(world: Battle, building: Building, piece: int, points: float, by: int) -> None:
    """Takes points from a piece of wall."""
    ruin = ruin_of(world, building)
    points *= world.settings.wall_damage
    if ruin.points[piece] > points:
        ruin.points[piece] -= points
    elif ruin.points[piece] > 0:
        topple(world, building, piece, by)
        if ruin.roofed and ruin.points.count(0) >= COLLAPSE_SHARE * len(ruin.points):
            collapse(world, building, by)


def topple(world: Battle, building: Building, piece: int, by: int) -> None:
    """A piece falls with all those above it."""
    points = ruin_of(world, building).points
    wall = building.wall_with(piece)
    column, lowest = divmod(piece - wall.first, building.rows)
    for row in range(lowest, building.rows):
        if points[piece + row - lowest] > 0:
            points[piece + row - lowest] = 0
            world.emit(PieceFell(building.number, building.spot(wall, column + 0.5, row + 0.5)))
            if world.is_players(by):
                world.count("wall_pieces")


def collapse(world: Battle, building: Building, by: int) -> None:
    ruin = ruin_of(world, building)
    ruin.roofed = False
    world.emit(RoofFell(building.number))
    if world.is_players(by):
        world.count("houses")
    for piece in range(0, len(ruin.points), building.rows):
        if world.dice.chance(DRAGGED_DOWN):
            topple(world, building, piece, by)
    for side in (BLUE, RED):
        for unit in world.people_near(building.x, building.z, building.radius, side):
            if unit.role is Role.SOLDIER and building.covers(unit.x, unit.z):
                hurt(world, unit, CRUSHED, by)


def roof_at(world: Battle, at: Place) -> Building | None:
    x, y, z = at
    for building in land().patch(x, z).buildings:
        under_ridge = 0 < y - building.eaves < 0.8 * ROOF_PITCH * building.depth * PIECE
        if under_ridge and building.covers(x, z) and is_roofed(world, building):
            return building
    return None


def hit_roof(world: Battle, building: Building, by: int) -> None:
    ruin = ruin_of(world, building)
    ruin.roof_hits += 1
    if ruin.roof_hits >= COLLAPSE_HITS:
        collapse(world, building, by)


def shake_walls(world: Battle, at: Place, points: float, radius: float, by: int) -> None:
    """An explosion takes points from every piece nearby, fewer and fewer out to its radius."""
    x, y, z = at
    for building in land().patch(x, z).buildings:
        if math.hypot(building.x - x, building.z - z) > building.radius + radius:
            continue
        height = STYLES[building.style].height
        for wall in building.walls:
            along = wall.along(x, z)
            across = wall.across(x, z)
            if abs(across) >= radius:
                continue
            for piece in range(wall.columns * building.rows):
                column, row = divmod(piece, building.rows)
                gap = math.hypot(
                    across,
                    along - clamp(along, column * PIECE, (column + 1) * PIECE),
                    y - building.y - clamp(y - building.y, row * height, (row + 1) * height),
                )
                if gap < radius:
                    chip(world, building, wall.first + piece, points * (1 - gap / radius), by)
