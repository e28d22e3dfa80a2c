"""The pilot: it waits where the next ball will come down, and aims at a brick."""

import math

from game.engine.bat import fold, push_toward
from game.engine.clock import ticks
from game.engine.geometry import Body, clamp
from game.engine.intents import Wishes
from game.games.bricks.rules import ACROSS, FIELD, LAUNCH, PADDLE_Y, RADIUS, Bricks, brick_box
from game.games.bricks.walls import STEEL, letters


def pilot(world: Bricks) -> Wishes:
    if not world.balls:
        return {LAUNCH: float(world.tick % ticks(1.5) == ticks(1))}
    return {ACROSS: push_toward(world.paddle.x, _goal(world), world.settings.paddle_speed)}


def landing(ball: Body) -> tuple[float, float]:
    """In how many seconds, and where, a falling ball reaches the paddle."""
    seconds = max(0, PADDLE_Y - RADIUS - ball.y) / ball.vy
    return seconds, fold(ball.x + ball.vx * seconds, FIELD.left + RADIUS, FIELD.right - RADIUS)


def _goal(world: Bricks) -> float:
    falling = [landing(ball) for ball in world.balls if ball.vy > 0 and ball.y < PADDLE_Y + RADIUS]
    seconds, x = min(falling, default=(1.0, (world.balls[0].x + 480) / 2))
    for bubble in world.bubbles:
        wait = (PADDLE_Y - bubble.y) / bubble.vy
        if 0 < wait < seconds - 0.1 - abs(bubble.x - x) / world.settings.paddle_speed:
            return bubble.x
    return x - _offset(world, x) * world.half_width if seconds < 0.5 else x


def _offset(world: Bricks, x: float) -> float:
    """The part of the paddle that sends the ball at a brick, or at another if that fails."""
    cells = [cell for cell in world.bricks if letters(world.wall)[cell] != STEEL] or [(0, 0)]
    goal_x, goal_y = brick_box(cells[-1 - world.idle // ticks(3) % len(cells)]).centre
    angle = math.degrees(math.atan2(goal_x - x, PADDLE_Y - goal_y))
    return clamp(angle / world.settings.widest_angle, -0.8, 0.8)
