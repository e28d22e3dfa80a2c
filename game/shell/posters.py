"""The menu's pictures: each game's pilot plays for a while, and the game draws the result."""

from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.clock import DT, ticks
from game.engine.governor import BEST
from game.engine.run import Run
from game.games import CARDS
from game.render.surfaces import SIZE, opaque
from game.shell.launch import autopilot, begin
from game.shell.loader import load
from game.shell.options import Options
from game.ui.definition import Frame
from game.ui.devices import Devices
from game.ui.labels import Labels

POSTER = (288, 162)
FOLDER = Path(__file__).parent / "drawn"  # the web build fills it, so that the menu loads no game
WARM_UP = 10  # frames drawn before the one kept, for cameras to settle and particles to fly
TICKS_A_FRAME = 6


def draw_poster(name: str) -> Surface:
    game, (start, seconds) = load(name), CARDS[name].poster
    run, pilot = Run(begin(game, start, Options()), game.step), autopilot(game)
    for _tick in range(ticks(seconds) - WARM_UP * TICKS_A_FRAME):
        run.tick(pilot(run.world))
    view, screen = game.view(run.world), opaque(SIZE)
    frame = Frame(TICKS_A_FRAME * DT, 1.0, Labels(Devices(), french=False), BEST, calm=True)
    for _frame in range(WARM_UP):
        for _tick in range(TICKS_A_FRAME):
            for event in run.tick(pilot(run.world)):
                view.react(event, run.world)
        view.draw(screen, run.world, frame)
    return pygame.transform.smoothscale(screen, POSTER)


@cache
def poster(name: str) -> Surface:
    drawn = FOLDER / f"{name}.rgb"
    if not drawn.exists():
        return draw_poster(name)
    picture = opaque(POSTER)
    picture.blit(pygame.image.frombytes(drawn.read_bytes(), POSTER, "RGB"))
    return picture


def dimmed(picture: Surface) -> Surface:
    """A dark, blurred copy that fills the screen, for text to stand on."""
    small = pygame.transform.smoothscale(picture, (120, 68))
    small.fill((84, 88, 112), special_flags=pygame.BLEND_RGB_MULT)
    small.fill((10, 12, 20), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), SIZE)


@lru_cache(1)
def backdrop(name: str) -> Surface:
    return dimmed(poster(name))
