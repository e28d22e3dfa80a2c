"""What is behind the grid. The further a layer is, the more slowly it goes by."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from game.engine.dice import Dice
from game.engine.geometry import Box, Point
from game.games.platformer.rules.cells import BLOCK, GROUND_ROW
from game.games.platformer.rules.journey import GOAL
from game.games.platformer.rules.state import Platformer
from game.games.platformer.rules.terrain.plan import CHUNK, Route
from game.games.platformer.rules.terrain.routes import FIRST, LAST, WAY_OUT
from game.games.platformer.view.camera import FEET_LINE, Camera
from game.render.sketch import Sketch, halo, stamp
from game.render.surfaces import HEIGHT, SIZE, WIDTH, Colour, gradient, opaque, sprite, tint

SCREEN = Rect(0, 0, *SIZE)
MOUNTAIN = Box((FIRST * CHUNK + 13) * BLOCK, BLOCK, (LAST * CHUNK + WAY_OUT) * BLOCK, 30 * BLOCK)
FOREST, CAVE = "#4aa876", "#201a38"
NOON = "#3f9bf0", "#7cc8fa", "#c9eeff", "#fff3d6"  # from the top of the sky down
EVENING = "#4a7fee", "#a9b0ff", "#ffd9ea", "#fff0cf"
DUSK = "#5a55c8", "#f08fb0", "#ffc878", "#ffe9a8"
SKY_STEP = 15  # blocks between two skies, too alike for the change to be seen
TWICE = (0, WIDTH, -WIDTH)  # a layer repeats, so what crosses one edge comes in at the other
CLOUDS = ((60, 120, 0), (380, 175, 1), (610, 70, 2), (900, 150, 0), (1130, 40, 1), (250, -60, 2))


def draw_backdrop(screen: Surface, camera: Camera, world: Platformer, seconds: float) -> None:
    ground = camera.to_screen(0, GROUND_ROW * BLOCK)[1]
    caves = [Rect(0, ground + 6 * camera.zoom, WIDTH, 4 * HEIGHT).clip(SCREEN)]
    if world.route is Route.TUNNEL:
        caves.append(camera.rect(MOUNTAIN).clip(SCREEN))
    if SCREEN not in caves:
        _draw_outdoors(screen, camera.x, ground - FEET_LINE, seconds)
    x, y = -int(camera.x * 0.5) % WIDTH, int((ground - FEET_LINE) * 0.5 + 140) % HEIGHT
    for cave in filter(None, caves):
        screen.set_clip(cave)
        screen.fblits([(_cave(), (x - dx, y - dy)) for dx in (0, WIDTH) for dy in (0, HEIGHT)])
    screen.set_clip(None)


def _draw_outdoors(screen: Surface, travelled: float, risen: float, seconds: float) -> None:
    screen.blit(_sky(int(travelled / BLOCK) // SKY_STEP))
    for x, y, shape in CLOUDS:
        across = (x - travelled * 0.1 - seconds * 5) % 1300 - 240
        screen.blit(_cloud(shape), (across, y + risen * 0.1))
    layers = (_mountains(), 0.18, 180), (_hills(), 0.3, 290), (_forest(), 0.55, 330)
    for picture, speed, top in layers:
        x, y = -int(travelled * speed) % WIDTH, top + round(min(risen * speed, risen))
        screen.fblits([(picture, (x, y)), (picture, (x - WIDTH, y))])
    if (bottom := y + picture.height) < min(HEIGHT, FEET_LINE + risen + 12):
        screen.blit(_undergrowth(), (0, bottom))


@lru_cache(2)
def _sky(step: int) -> Surface:
    """The journey takes a day: the sun is setting at the finish."""
    late = min(1, step * SKY_STEP / GOAL) ** 1.5
    skies = zip(NOON, EVENING, strict=True) if late < 0.5 else zip(EVENING, DUSK, strict=True)
    sky = gradient(SIZE, *(tint(a, b, 2 * late - (late >= 0.5)) for a, b in skies))
    stamp(sky, _sun(), 770, 130 + 110 * late)
    return sky


@cache
def _sun() -> Surface:
    light = halo(150, "#fff6d0f0")
    disc = Sketch(84, 84).circle("#fff3b0", 42, 42, 42).circle("#fffdf0", 42, 42, 35)
    stamp(light, disc.picture(), 150, 150)
    return sprite(light)


@cache
def _cloud(shape: int) -> Surface:
    art, dice = Sketch(220, 90, (1, 0.7, 0.85)[shape], fineness=2), Dice(shape)
    puffs = [(40 + 35 * n, dice.uniform(0.8, 1) * r) for n, r in enumerate((22, 34, 42, 30, 20))]
    for colour, lift in (("#d5e9fb", 0), ("#ffffff", 8)):
        art.rect(colour, 14, 62 - lift, 192, 26, 13)
        for x, radius in puffs:
            art.circle(colour, x, 82 - radius - lift / 2, radius - lift / 4)
    return art.sprite()


def _wave(height: float, *swells: tuple[int, float, float]) -> Callable[[float], float]:
    """A skyline that repeats: each swell is a number of hills, a size and a shift."""
    return lambda x: (
        height + sum(size * math.sin(x / WIDTH * math.tau * n + shift) for n, size, shift in swells)
    )


def _land(art: Sketch, colour: Colour, skyline: Callable[[float], float], drop: float = 0) -> None:
    ridge: list[Point] = [(x, skyline(x) + drop) for x in range(0, WIDTH + 1, 8)]
    art.polygon(colour, [*ridge, (WIDTH, HEIGHT), (0, HEIGHT)])


@cache
def _mountains() -> Surface:
    art = Sketch(WIDTH, 250, fineness=2)
    peaks = (330, 60), (800, 75), (130, 8), (610, 25), (460, 105), (930, 110)
    for x, y in ((x + shift, y) for x, y in peaks for shift in TWICE):
        half = (250 - y) * 1.05
        art.polygon("#9fbfee", [(x - half, 250), (x - 50, y + 56), (x, y), (x + half, 250)])
        art.polygon("#8aa9e3", [(x - half, 250), (x - 50, y + 56), (x, y), (x - 8, y + 70),
                                (x + 14, y + 110), (x - 20, 250)])  # fmt: skip
        if y < 90:
            snow = (x + 48, y + 46), (x + 27, y + 40), (x + 14, y + 58), (x - 5, y + 42)
            art.polygon("#ffffff", [(x, y), *snow])
            shade = (x - 5, y + 42), (x - 20, y + 58), (x - 28, y + 44), (x - 43, y + 48)
            art.polygon("#d9e6fb", [(x, y), *shade])
    return art.sprite()


def _pine(art: Sketch, colour: Colour, x: float, y: float, size: float) -> None:
    for tier in range(3):
        top, half = y - size * (1 - 0.24 * tier), size * (0.2 + 0.07 * tier)
        art.polygon(colour, [(x, top), (x + half, top + size * 0.5), (x - half, top + size * 0.5)])


@cache
def _hills() -> Surface:
    art, dice = Sketch(WIDTH, 210, fineness=2), Dice(5)
    far, close = _wave(52, (2, 22, 1), (5, 8, 0)), _wave(88, (3, 20, 4), (1, 8, 2))
    for skyline, colour in ((far, "#93d3c2"), (close, "#7fcd9a")):
        for _tree in range(16):
            x = dice.uniform(12, WIDTH - 12)
            _pine(art, tint(colour, "#2f7f8f", 0.25), x, skyline(x) + 4, dice.uniform(16, 28))
        _land(art, tint(colour, "#fffbd0", 0.3), skyline)
        _land(art, colour, skyline, drop=5)
    return art.sprite()


@cache
def _forest() -> Surface:
    art, dice = Sketch(WIDTH, 130, fineness=2), Dice(8)
    for x in (70, 118, 330, 560, 600, 650, 850):
        _pine(art, "#4fae86", x, 104, dice.uniform(62, 100))
    for x in range(0, WIDTH, 40):
        y, radius = dice.uniform(100, 118), dice.uniform(24, 34)
        for shift in TWICE:
            art.circle("#6cc487", x + shift, y, radius).circle(FOREST, x + shift - 2, y + 5, radius)
    return art.rect(FOREST, 0, 118, WIDTH, 12).sprite()


@cache
def _undergrowth() -> Surface:
    return gradient(SIZE, FOREST, "#2f8465", "#256b5c")


@cache
def _cave() -> Surface:
    """Drawn small and stretched, which blurs it as distance would."""
    art, dice = Sketch(WIDTH, HEIGHT, 0.5, fineness=2).rect(CAVE, 0, 0, WIDTH, HEIGHT), Dice(2)
    for colour, roof, floor in (("#2a2348", 200, 390), ("#362d5a", 130, 435)):
        art.rect(colour, 0, 0, WIDTH, roof).rect(colour, 0, floor, WIDTH, HEIGHT - floor)
        for x, (y, length) in product(range(24, WIDTH, 48), ((roof - 1, 130), (floor + 1, -80))):
            tip = x + dice.uniform(-8, 8), y + dice.uniform(0.15, 1) * length
            art.polygon(colour, [(x - 24, y), (x - 8, (y + tip[1]) / 2), tip, (x + 24, y)])
    for _stone in range(50):
        place = dice.uniform(30, WIDTH - 30), dice.uniform(450, 525) - dice.pick((0, 430))
        art.ellipse("#2f2750", *place, dice.uniform(10, 26), dice.uniform(5, 10))
    picture = opaque(SIZE)
    picture.blit(pygame.transform.smoothscale(art.picture(), SIZE))
    for x, y, colour in ((110, 410, "#4fd8e8"), (420, 420, "#c77dff"), (730, 405, "#ff7eb6")):
        stamp(picture, halo(70, f"{colour}70"), x, y - 14)
        stamp(picture, _crystals(colour), x, y - 4)
    return picture


def _crystals(colour: str) -> Surface:
    art = Sketch(60, 50)
    for base, x, y in ((20, 8, 20), (40, 52, 16), (30, 30, 2)):
        outline = (base - 7, 50), (x - 6, y + 9), (x, y), (x + 6, y + 9), (base + 7, 50)
        art.polygon(tint(colour, CAVE, 0.45), outline)
        art.polygon(tint(colour, CAVE, 0.15), [(base, 50), (x, y), (x + 6, y + 9)])
    return art.picture()
