"""Draws the things that stand in the world, and what the held item is aimed at."""

import math

import pygame
from pygame import Surface

from game.games.platformer.rules import building, digging, weapons
from game.games.platformer.rules.cells import BLOCK, GROUND_ROW, Place, box_of
from game.games.platformer.rules.items import TOOLS, WEAPONS, WOOD_COST
from game.games.platformer.rules.state import CAR_WIDTH, Condition, Platformer, Supply
from game.games.platformer.rules.terrain.plan import CHUNK, FINISH_COLUMN, SIGNPOST_COLUMN
from game.games.platformer.view import hero_art, item_art, prop_art, tile_art
from game.games.platformer.view.camera import Camera, Puppet
from game.games.platformer.view.pen import BLUE, GREEN, INK, RED, WHITE
from game.render.sketch import disc, stamp
from game.render.text import write
from game.ui.theme import BAD, GOOD, HUD_SMALL

SIGHT = "#4dff3d"


def standing_on(screen: Surface, camera: Camera, place: Place) -> Puppet:
    return Puppet(screen, camera, ((place[0] + 0.5) * BLOCK, place[1] * BLOCK))


def draw_landmarks(screen: Surface, camera: Camera, world: Platformer, now: float) -> None:
    ripple, columns = int(now * 9) % prop_art.RIPPLES, camera.columns
    in_view = range(columns.start - 3, columns.stop + 2)
    chunks = range(max(0, in_view[0] // CHUNK), min(world.chunks, in_view[-1] // CHUNK + 1))
    flags = [(world.chunk(n).flag, GREEN if n < world.flags else RED) for n in chunks]
    for place, colour in flags + [(place, BLUE) for place in world.cave_flags]:
        if place[0] in in_view:
            puppet = standing_on(screen, camera, place)
            puppet.put(prop_art.pennant(colour, ripple), 0, -100)
            puppet.put(prop_art.pole())
    if SIGNPOST_COLUMN + 2 in in_view:
        standing_on(screen, camera, (SIGNPOST_COLUMN + 2, GROUND_ROW)).put(prop_art.signpost())
    if FINISH_COLUMN in in_view:
        standing_on(screen, camera, (FINISH_COLUMN, GROUND_ROW)).put(prop_art.finish_flag(ripple))
    for place in world.chests:
        if place[0] in in_view:
            hop = max(0, math.sin(now * 6)) * 5
            standing_on(screen, camera, place).put(prop_art.chest(False), 0, -hop)
    for place in world.cans:
        if place[0] in in_view:
            can = item_art.supply(Supply.FUEL)
            standing_on(screen, camera, place).put(can, 0, -22 + 3 * math.sin(now * 4))


def draw_car(screen: Surface, camera: Camera, world: Platformer, blend: float) -> None:
    car = world.car
    if car is None or not camera.sees(car.x):
        return
    x, y = car.at(blend)
    puppet = Puppet(screen, camera, (x, y), car.facing)
    tilt = 0 if car.grounded else 5 * round(max(-3, min(3, -car.vy / 180)))
    shiver = math.sin(world.tick / 2) * (world.hero.driving and car.fuel > 0)

    def turned(dx: float, dy: float) -> tuple[float, float]:
        point = pygame.Vector2(dx, dy).rotate(-tilt)
        return point.x, point.y

    if car.grounded:
        puppet.put(prop_art.shadow(CAR_WIDTH))
    if world.hero.driving:
        mood = hero_art.Mood.CALM if car.grounded else hero_art.Mood.HAPPY
        puppet.put(hero_art.head(mood), *turned(-6, -51 + shiver), tilt)
    puppet.put(prop_art.car_body(), 0, shiver * 0.6, tilt)
    for axle in (-33, 33):
        puppet.put(prop_art.wheel(), *turned(axle, -14), -15 * (int(x * car.facing / 9) % 6))


def draw_shots(screen: Surface, camera: Camera, world: Platformer, blend: float) -> None:
    for shot in world.shots:
        puppet = Puppet(screen, camera, shot.at(blend), 1 if shot.vx > 0 else -1)
        slope = math.degrees(math.atan2(-shot.vy, abs(shot.vx)))
        puppet.put(item_art.projectile(shot.item), angle=slope)


def draw_aim(screen: Surface, camera: Camera, world: Platformer, mouse: bool) -> None:
    """Cracks, and a preview of what the next press would do."""
    hero, item = world.hero, world.hero.held
    if world.cracked:
        Puppet(screen, camera, box_of(*world.cracked)[:2]).put(tile_art.cracks(world.cracks))
    if hero.driving or hero.condition is not Condition.WELL:
        return
    if item in TOOLS and (place := digging.target(world, item)):
        _outline(screen, camera, place, BAD if digging.why_not(world, item, place) else WHITE)
    elif item in WOOD_COST:
        place = digging.pointed(world) if mouse else None
        if place is None and WOOD_COST[item]:
            place = building.at_his_toes(world)
        for cell in building.footprint(item, place) if place else ():
            refused = building.why_not(world, item, place or cell)
            rect = _outline(screen, camera, cell, BAD if refused else GOOD)
            write(
                screen, "×" if refused else "+", rect.center, HUD_SMALL._replace(size=24), "center"
            )
    elif item in WEAPONS and WEAPONS[item].sight and hero.drawn == 1:
        line = weapons.line_of_fire(world, WEAPONS[item].range)
        start, end = camera.to_screen(*line.start), camera.to_screen(*line.first_stop())
        pygame.draw.line(screen, SIGHT, start, end, 2)
        stamp(screen, disc(4, SIGHT), *end)


def _outline(screen: Surface, camera: Camera, place: Place, colour: str) -> pygame.Rect:
    rect = camera.rect(box_of(*place))
    pygame.draw.rect(screen, INK, rect.inflate(4, 4), 5, 6)
    pygame.draw.rect(screen, colour, rect.inflate(2, 2), 3, 5)
    return rect
