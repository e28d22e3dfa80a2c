"""X-ray: the grid, the boxes and the timers, as the rules see them."""

from functools import cache

import pygame
from pygame import Surface

from game.engine.clock import DT
from game.engine.geometry import Box
from game.games.platformer.rules.cells import (
    BLOCK,
    DEADLY,
    GROUND_ROW,
    SOLID,
    Cell,
    box_of,
    place_of,
    read,
)
from game.games.platformer.rules.items import Item
from game.games.platformer.rules.lives import hazard_box
from game.games.platformer.rules.shots import blast_area
from game.games.platformer.rules.state import Creature, Platformer
from game.games.platformer.view.camera import FEET_LINE, HERO_LINE, Camera
from game.games.platformer.watch import hero_state
from game.locale import _
from game.render.surfaces import HEIGHT, WIDTH, clear, sprite
from game.render.text import write, write_counter
from game.ui import hud
from game.ui.theme import ACCENT, GOOD, NOTE, PAPER, XRAY

DANGER, VIOLET, GRID = "#ff3048", "#c98bff", "#2f6f9a"


def draw_xray(screen: Surface, camera: Camera, world: Platformer) -> None:
    _draw_grid(screen, camera, world)
    for y in (camera.head_line, FEET_LINE):
        pygame.draw.line(screen, ACCENT, (0, y), (WIDTH, y))
    pygame.draw.line(screen, ACCENT, (HERO_LINE, 0), (HERO_LINE, HEIGHT))
    hud.note(screen, _("camera lines"), (HERO_LINE - 60, camera.head_line - 10), ACCENT)
    for creature in world.creatures:
        if camera.sees(creature.x, 12 * BLOCK):
            _draw_creature(screen, camera, creature)
    for shot in world.shots:
        at = camera.to_screen(shot.x, shot.y)
        hud.arrow(screen, at, (at[0] + shot.vx / 12, at[1] + shot.vy / 12), ACCENT)
        if shot.item is Item.BAZOOKA:
            pygame.draw.rect(screen, DANGER, camera.rect(blast_area(shot.x, shot.y)), 2)
    if world.car:
        pygame.draw.rect(screen, XRAY, camera.rect(world.car.box()), 2)
    _draw_hero(screen, camera, world)


def _draw_grid(screen: Surface, camera: Camera, world: Platformer) -> None:
    size, columns, rows = round(BLOCK * camera.zoom), camera.columns, camera.rows
    xs = [column * size - camera.left for column in columns]
    ys = [row * size - camera.top for row in rows]
    marks = []
    for column, x in zip(columns, xs, strict=True):
        pygame.draw.line(screen, GRID, (x, 0), (x, HEIGHT))
        cells = world.column(column)
        marks += [
            (_mark(cell, row < GROUND_ROW, size), (x, y))
            for row, y in zip(rows, ys, strict=True)
            if (cell := read(cells, row)) is not Cell.AIR
        ]
    for y in ys:
        pygame.draw.line(screen, GRID, (0, y), (WIDTH, y))
    screen.fblits(marks)
    for column, x in zip(columns, xs, strict=True):
        hud.note(screen, str(column), (x + size / 2, 92))
    for row, y in zip(rows, ys, strict=True):
        hud.note(screen, str(row), (12, y + size / 2))


@cache
def _mark(cell: Cell, above_ground: bool, size: int) -> Surface:
    """A cell's number, in a red frame if it kills and a white one if it is only in the way."""
    mark = clear((size, size))
    if cell in DEADLY or (above_ground and cell in SOLID):
        pygame.draw.rect(mark, DANGER if cell in DEADLY else PAPER, mark.get_rect(), 2)
    write(mark, str(cell.number), (size / 2, size / 2), NOTE._replace(colour=PAPER), "center")
    return sprite(mark)


def _draw_hero(screen: Surface, camera: Camera, world: Platformer) -> None:
    hero = world.hero
    column, row = place_of(hero.x, hero.y - 1)
    box, (x, y) = camera.rect(hero.box()), camera.to_screen(hero.x, hero.hand)
    pygame.draw.rect(screen, ACCENT, camera.rect(box_of(column, row)), 3)
    pygame.draw.rect(screen, GOOD, box, 2)
    pygame.draw.rect(screen, DANGER, camera.rect(hazard_box(hero)), 1)
    pygame.draw.circle(screen, XRAY, (x, y), world.settings.dig_reach * BLOCK * camera.zoom, 1)
    hud.arrow(screen, (x, y), (x + hero.vx / 5, y + hero.vy / 8))
    hud.note(screen, _(hero_state(hero)), (x, box.top - 30), GOOD)
    write_counter(screen, f"{column} ; {row}", (x, box.top - 14), NOTE, "center")


def _draw_creature(screen: Surface, camera: Camera, creature: Creature) -> None:
    species, box = creature.species, camera.rect(creature.box())
    pygame.draw.rect(screen, DANGER if creature.hostile else PAPER, box, 2)
    leash = camera.rect(Box.around(creature.home_x, creature.y + 14, species.leash * BLOCK, 2))
    pygame.draw.rect(screen, ACCENT, leash)
    hud.note(screen, _("leash"), leash.move(0, 8).midbottom, ACCENT)
    if creature.hostile:
        sight = camera.rect(Box.around(creature.x, creature.y, species.sight * BLOCK, 3 * BLOCK))
        colour = DANGER if creature.alert else VIOLET
        pygame.draw.rect(screen, colour, sight, 2)
        hud.note(screen, _("sight"), (sight.left + 30, sight.top + 12), colour)
        timer = _("blow in {seconds:.1f} s", seconds=creature.blow_in * DT)
        hud.note(screen, timer if creature.blow_in else _("out of reach"), box.center)
