"""The rules of Paddle. `step` runs 120 times a second; lengths are in metres.

x runs along the table, away from the player, and y across it. Only squash uses z, the height.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.actions import LEFT, RIGHT, Axis, Pointer, Trigger
from game.engine.bat import fold, hops, push_toward, rebound
from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.geometry import Body, Point, approach, bounce, clamp
from game.engine.settings import Settings, setting
from game.engine.world import Phase, Start, World
from game.locale import N_

LENGTH, WIDTH, HEIGHT = 8, 6, 4
RADIUS = 0.17  # of the ball
CONTACT = RADIUS + 0.1  # from the ball's centre to the paddle's middle line, when they touch
BULLSEYE = 0.7  # the radius of the target on the far wall
MOST_TILT, TILT_SPEED = 40, 110  # degrees, and degrees a second
POINTER_SPEED = 40  # m/s
WINNING_SCORE = 11


class Rival(NamedTuple):
    push: float  # how hard it pushes the stick, out of 1
    error: float  # m: how badly it may misjudge the slowest ball


RIVALS = {"easy": Rival(0.4, 1.05), "medium": Rival(0.6, 0.72), "hard": Rival(0.85, 0.53)}

MOVE = Axis(
    "move", N_("Move up and down"), Trigger("KeyW", "up", "up"), Trigger("KeyS", "down", "down")
)
MOVE_2 = Axis(
    "move_2", N_("The same, or player 2"), Trigger("ArrowUp", "rup"), Trigger("ArrowDown", "rdown")
)
ACROSS = Axis("across", N_("Move left and right"), LEFT, RIGHT)
TILT = Axis(
    "tilt",
    N_("Tilt the free paddle"),
    Trigger("KeyC", "lb", N_("Aim up")),
    Trigger("KeyV", "rb", N_("Aim down")),
)
AIM, AIM_2 = Pointer("aim", N_("Move")), Pointer("aim_2", N_("Move"))


@dataclass(slots=True)
class PaddleSettings(Settings):
    ball_speed: float = setting(5.2, "m/s", 1, 100, N_("How fast a ball sets off."))
    speed_up: float = setting(5.0, "%", 0, 30, N_("How much faster each hit makes the ball."))
    paddle_length: float = setting(1.35, "m", 0.2, 3, N_("The length of the paddle."))
    paddle_speed: float = setting(7.5, "m/s", 1, 40, N_("How fast keys move the paddle."))
    widest_angle: float = setting(52.0, "°", 10, 65, N_("How far the paddle's ends turn the ball."))


@dataclass(slots=True)
class Piece(Body):
    """The ball or a paddle."""

    z: float = HEIGHT / 2
    vz: float = 0.0
    tilt: float = 0.0  # degrees


class Bounced(Event):
    pass


class Batted(Event, says=N_("Hit {rally}: the ball leaves at {speed:.1f} m/s.")):
    player: int
    rally: int
    speed: float
    before: Point  # the ball's velocity as it came
    after: Point


class WallHit(Event, says=N_("The far wall: {points} in all.")):
    points: int
    y: float
    z: float
    bullseye: bool


class Passed(Event, says=N_("The ball passes player {number}."), saves=True):
    number: int
    y: float


@dataclass(slots=True, kw_only=True)
class Table(World):
    settings: PaddleSettings
    paddles: list[Piece]
    ball: Piece = field(default_factory=lambda: Piece(0, 0))
    scores: list[int] = field(default_factory=lambda: [0, 0])
    wait: int = 0  # ticks until the serve
    pace: float = 1.0  # multiplies the ball's speed
    rally: int = 0
    longest_rally: int = 0
    target: Point = (WIDTH / 2, HEIGHT / 2)  # its y and z; hitting it slows the ball
    misjudged: float = 0.0  # by how much the rival is wrong about this ball
    pointing: list[bool] = field(default_factory=lambda: [False, False])  # rather than using keys

    def whereabouts(self) -> dict[str, float]:
        paddle = self.paddles[0]
        return {"x": paddle.x, "y": paddle.y, "z": paddle.z, "tilt": paddle.tilt}

    @property
    def mode(self) -> str:
        return self.start.map

    @property
    def duel(self) -> bool:
        return len(self.paddles) == 2

    @property
    def speed(self) -> float:
        return self.settings.ball_speed * self.pace

    @property
    def half(self) -> float:
        """Half a paddle's length. Aiming in two directions is harder, so squash has a large one."""
        return self.settings.paddle_length * (0.62 if self.mode == "squash" else 0.5)


def begin(start: Start, settings: PaddleSettings, _save: object) -> Table:
    ends = (0.3, LENGTH - 0.3) if start.map in (*RIVALS, "two") else (0.3,)
    world = Table(start=start, settings=settings, paddles=[Piece(x, WIDTH / 2) for x in ends])
    serve(world, -1, 2.4)
    return world


def serve(world: Table, way: int, seconds: float) -> None:
    x, slant = LENGTH / 2 if world.duel else LENGTH - 2, world.dice.uniform(0.1, 0.3)
    world.ball = Piece(x, WIDTH / 2, way, slant * world.dice.pick((-1, 1)))
    world.wait, world.pace, world.rally, world.misjudged = ticks(seconds), 1.0, 0, 0.0


def step(world: Table) -> None:
    # Which side of each paddle is the ball on? Asked before anything moves, since a paddle could
    # jump over the ball as well as the ball over a paddle.
    sides = [side_of(world.ball, paddle) for paddle in world.paddles]
    move_paddles(world)
    if world.wait:
        world.wait -= 1
        return
    move_ball(world, sides)
    if not -RADIUS < world.ball.x < LENGTH + RADIUS:
        lose_point(world, 0 if world.ball.x < 0 else 1)


def move_paddles(world: Table) -> None:
    controls, own, half = world.controls, world.paddles[0], world.half
    second, right = controls.axis(MOVE_2), controls.axis(ACROSS)
    down = clamp(controls.axis(MOVE) + second * (world.mode != "two"), -1, 1)
    own.was = own.x, own.y
    if world.mode == "squash":
        own.y, z = steer(world, 0, (own.y, own.z), (right, -down))
        own.z = clamp(z, half, HEIGHT - half)
    else:
        x, own.y = steer(world, 0, (own.x, own.y), (right, down))
        if world.mode == "free":
            own.x = clamp(x, 0.3, LENGTH / 2)
            tilt = own.tilt + controls.axis(TILT) * TILT_SPEED * DT
            own.tilt = clamp(tilt, -MOST_TILT, MOST_TILT)
    if world.duel:
        other, push = world.paddles[1], second if world.mode == "two" else rival_push(world)
        other.was = other.x, other.y
        _x, other.y = steer(world, 1, other.was, (0, push))
    for paddle in world.paddles:
        paddle.y = clamp(paddle.y, half, WIDTH - half)


def steer(world: Table, player: int, place: Point, push: Point) -> Point:
    """Where a paddle goes: after the pointer, or as the keys push it, whichever was used last."""
    aim = (AIM, AIM_2)[player]
    if push != (0, 0) or world.controls.changed(aim):
        world.pointing[player] = push == (0, 0)
    if world.pointing[player] and (goal := world.controls.pointer(aim)):
        reach = POINTER_SPEED * DT
        return approach(place[0], goal[0], reach), approach(place[1], goal[1], reach)
    reach = world.settings.paddle_speed * DT
    return place[0] + push[0] * reach, place[1] + push[1] * reach


def arrival(ball: Piece, x: float) -> Point:
    """The y and z that the ball will have when it gets to x, after its bounces."""
    seconds = (x - ball.x) / ball.vx if ball.vx else 0
    y, z = ball.y + ball.vy * seconds, ball.z + ball.vz * seconds
    return fold(y, RADIUS, WIDTH - RADIUS), fold(z, RADIUS, HEIGHT - RADIUS)


def rival_push(world: Table) -> float:
    """The computer has the same paddle as a player, and only chooses how to push its stick."""
    paddle, most = world.paddles[1], RIVALS[world.mode].push
    guess = arrival(world.ball, paddle.x - CONTACT)[0] + world.misjudged
    goal = guess if world.ball.vx > 0 else WIDTH / 2
    return clamp(push_toward(paddle.y, goal, world.settings.paddle_speed), -most, most)


def normal(paddle: Piece) -> Point:
    """The direction that is square to a paddle, of length 1."""
    return math.cos(math.radians(paddle.tilt)), math.sin(math.radians(paddle.tilt))


def seen_from(paddle: Piece, ball: Piece) -> Point:
    """How far the ball is in front of a paddle, and how far along it."""
    (nx, ny), dx, dy = normal(paddle), ball.x - paddle.x, ball.y - paddle.y
    return dx * nx + dy * ny, dy * nx - dx * ny


def side_of(ball: Piece, paddle: Piece) -> int:
    return 1 if seen_from(paddle, ball)[0] >= 0 else -1


def move_ball(world: Table, sides: list[int]) -> None:
    ball = world.ball
    if abs(ball.vx) < 0.35 * world.speed and world.mode == "free":  # or it would zigzag for ever
        ball.vx += math.copysign(0.4 * world.speed * DT, ball.vx)
    faster = world.speed / math.hypot(ball.vx, ball.vy, ball.vz)
    ball.vx, ball.vy, ball.vz = ball.vx * faster, ball.vy * faster, ball.vz * faster
    ball.was, count = (ball.x, ball.y), hops(world.speed, RADIUS)
    for _hop in range(count):
        before = ball.vy, ball.vz
        ball.x += ball.vx * DT / count
        ball.y, ball.vy = bounce(ball.y + ball.vy * DT / count, ball.vy, RADIUS, WIDTH - RADIUS)
        ball.z, ball.vz = bounce(ball.z + ball.vz * DT / count, ball.vz, RADIUS, HEIGHT - RADIUS)
        if (ball.vy, ball.vz) != before:
            world.emit(Bounced())
        if not world.duel and ball.x > LENGTH - RADIUS:
            hit_wall(world)
        for player, paddle in enumerate(world.paddles):
            meet(world, player, sides[player])
            sides[player] = side_of(ball, paddle)


def meet(world: Table, player: int, side: int) -> None:
    """Keeps the ball on the side of a paddle that it came from, and sends it back."""
    ball, paddle, reach = world.ball, world.paddles[player], world.half + RADIUS
    (ahead, along), above, (nx, ny) = seen_from(paddle, ball), ball.z - paddle.z, normal(paddle)
    if side * ahead >= CONTACT or math.hypot(along, above) > reach:
        return
    ball.x += (side * CONTACT - ahead) / nx
    before, closing = (ball.vx, ball.vy), ball.vx * nx + ball.vy * ny
    if side * closing >= 0:
        return
    if world.mode == "free":  # a mirror turns round the part of the speed that is square to it
        ball.vx, ball.vy = ball.vx - 2 * closing * nx, ball.vy - 2 * closing * ny
    else:
        off_centre = math.hypot(along, above) or 1e-9
        aside, away = rebound(off_centre / reach, world.speed, world.settings.widest_angle)
        ball.vx = side * away
        ball.vy, ball.vz = aside * along / off_centre, aside * above / off_centre
    world.pace = min(3.0, world.pace * (1 + world.settings.speed_up / 100))
    world.rally += 1
    world.longest_rally = max(world.longest_rally, world.rally)
    if world.mode in RIVALS:
        world.misjudged = world.dice.uniform(-1, 1) * RIVALS[world.mode].error * world.pace
    world.emit(Batted(player, world.rally, world.speed, before, (ball.vx, ball.vy)))


def hit_wall(world: Table) -> None:
    ball, dice = world.ball, world.dice
    ball.x, ball.vx = bounce(ball.x, ball.vx, 0, LENGTH - RADIUS)
    world.scores[0] += 1
    # The wall gets rougher, or a ball sent dead straight would score for ever.
    rough = world.speed * min(0.25, world.rally / 60)
    ball.vy += dice.uniform(-rough, rough)
    ball.vz += dice.uniform(-rough, rough) if world.mode == "squash" else 0
    if bullseye := math.dist((ball.y, ball.z), world.target) < BULLSEYE + RADIUS:
        world.pace = min(world.pace, max(0.88 * world.pace, 1 + world.rally / 50))
        z = dice.uniform(1, HEIGHT - 1) if world.mode == "squash" else ball.z
        y = 1 + (world.target[0] + dice.uniform(0.5, 1.5)) % (WIDTH - 2)  # never where it was
        world.target = y, z
    world.emit(WallHit(world.scores[0], ball.y, ball.z, bullseye))


def lose_point(world: Table, loser: int) -> None:
    world.emit(Passed(loser + 1, world.ball.y))
    world.scores[1 - loser] += 1
    if not world.duel or WINNING_SCORE in world.scores:
        world.phase = Phase.WON if loser == 1 or world.mode == "two" else Phase.LOST
    else:
        serve(world, 1 if loser else -1, 1.2)
