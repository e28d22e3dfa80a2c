"""The pilot: it works out where the ball will arrive, and meets it off centre so as to aim."""

import math

from game.engine.bat import push_toward
from game.engine.geometry import Point, clamp
from game.engine.intents import Wishes
from game.games.paddle import rules
from game.games.paddle.rules import ACROSS, CONTACT, LENGTH, MOVE, MOVE_2, TILT, Piece, Table


def pilot(world: Table) -> Wishes:
    own, speed = world.paddles[0], world.settings.paddle_speed
    y, z = _place(world, own)
    match world.mode:
        case "squash":
            return {ACROSS: push_toward(own.y, y, speed), MOVE: -push_toward(own.z, z, speed)}
        case "free":
            return {
                MOVE: push_toward(own.y, y, speed),
                ACROSS: push_toward(own.x, 1.2, speed),
                TILT: push_toward(own.tilt, _mirror_angle(world, y), rules.TILT_SPEED),
            }
        case "two":
            other = world.paddles[1]
            second = push_toward(other.y, _place(world, other)[0], speed)
            return {MOVE: push_toward(own.y, y, speed), MOVE_2: second}
    return {MOVE: push_toward(own.y, y, speed)}


def _place(world: Table, paddle: Piece) -> Point:
    ball, way = world.ball, math.copysign(1, LENGTH / 2 - paddle.x)
    if ball.vx * way > 0 and world.duel:
        return rules.WIDTH / 2, paddle.z
    # A wall is a mirror: a ball that has yet to bounce off it heads for the paddle's reflection.
    x = paddle.x + way * CONTACT
    y, z = rules.arrival(ball, x if ball.vx * way < 0 else 2 * (LENGTH - rules.RADIUS) - x)
    if world.duel:
        return y + 0.85 * world.half * math.sin(2.4 * world.rally + sum(world.scores)), z
    if world.mode == "free":
        return y, z
    lean = (world.half + rules.RADIUS) / math.radians(world.settings.widest_angle) / LENGTH
    return y - lean * (world.target[0] - y), z - lean * (world.target[1] - z)


def _mirror_angle(world: Table, y: float) -> float:
    """A mirror must face halfway between where the ball comes from and where it should go."""
    ball = world.ball
    coming = math.atan2(-ball.vy, abs(ball.vx))
    leaving = math.atan2(world.target[0] - y, LENGTH - world.paddles[0].x)
    return clamp(math.degrees(coming + leaving) / 2, -30, 30)
