"""The pilot: it imagines each of its nine moves, and takes the one that looks safest."""

import math

from game.engine.geometry import Point, bounce, clamp
from game.engine.intents import Wishes
from game.games.dodge.rules import ACROSS, ARENA, DOWNWARD, Dodge

MOVES = [(x, y) for x in (0.0, -1.0, 1.0) for y in (0.0, -1.0, 1.0)]
MOMENTS = (0.08, 0.18, 0.3, 0.5)  # seconds ahead
THINK_EVERY = 8  # ticks


def pilot(world: Dodge) -> Wishes:
    move = world.controls.axis(ACROSS), world.controls.axis(DOWNWARD)
    if world.tick % THINK_EVERY == 0:
        futures = [(seconds, _balls_after(world, seconds)) for seconds in MOMENTS]
        move = min(MOVES, key=lambda move: sum(_danger(world, move, *f) for f in futures))
    return {ACROSS: move[0], DOWNWARD: move[1]}


def _balls_after(world: Dodge, seconds: float) -> list[Point]:
    radius, places = world.settings.ball_radius, []
    for ball in world.balls:
        time = 0 if ball.wait else seconds
        x, _vx = bounce(ball.x + ball.vx * time, 0, ARENA.left + radius, ARENA.right - radius)
        y, _vy = bounce(ball.y + ball.vy * time, 0, ARENA.top + radius, ARENA.bottom - radius)
        if math.hypot(x - world.player.x, y - world.player.y) < 280:
            places.append((x, y))
    return places


def _danger(world: Dodge, move: Point, seconds: float, balls: list[Point]) -> float:
    settings = world.settings
    reach = settings.player_speed * min(seconds, 0.3) / max(1, math.hypot(*move))
    half = settings.player_size / 2
    x = clamp(world.player.x + move[0] * reach, ARENA.left + half, ARENA.right - half)
    y = clamp(world.player.y + move[1] * reach, ARENA.top + half, ARENA.bottom - half)
    contact = 1.3 * half + settings.ball_radius
    threat = sum(max(2, math.dist((x, y), ball) - contact) ** -2 for ball in balls)
    return threat / seconds + 3e-6 * math.hypot(x - 480, 2 * (y - 290))  # corners are traps
