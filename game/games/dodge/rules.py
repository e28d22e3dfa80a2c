"""The rules of Dodge. `step` runs 120 times a second; lengths are in pixels, and y grows down."""

import math
from dataclasses import dataclass, field

from game.engine.actions import DOWN, LEFT, RIGHT, UP, Axis, Button, Trigger
from game.engine.bat import hops
from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.geometry import Body, Box, bounce, clamp
from game.engine.settings import Settings, setting
from game.engine.world import Phase, World
from game.locale import N_

ARENA = Box(24, 64, 936, 516)
SAFE_DISTANCE = 200  # a new ball is never nearer to the player than this
CLOSE_CALL = 16

ACROSS = Axis("across", N_("Move left and right"), LEFT, RIGHT)
DOWNWARD = Axis("downward", N_("Move up and down"), UP, DOWN)
SLOW_COMPUTER = Button(
    "slow_computer", N_("Pretend the computer is slow"), Trigger("o", pad="y", touch=N_("Slow PC"))
)


@dataclass(slots=True)
class DodgeSettings(Settings):
    player_speed: float = setting(330.0, "px/s", 50, 1500, N_("How fast the square moves."))
    player_size: float = setting(32.0, "px", 6, 120, N_("The side of the square."))
    ball_speed: float = setting(230.0, "px/s", 20, 9000, N_("How fast balls fly, on average."))
    ball_radius: float = setting(16.0, "px", 3, 60, N_("The radius of a ball."))
    first_balls: int = setting(3, "", 0, 50, N_("How many balls there are at first."), restart=True)
    interval: float = setting(5.0, "s", 0.5, 60, N_("The time between two new balls."))
    warning: float = setting(1.2, "s", 0.1, 5, N_("How long a ball is announced for."))


class Announced(Event, says=N_("Ball {number} is coming.")):
    number: int


class Entered(Event, says=N_("A ball enters at {speed:.0f} px/s.")):
    ball: Body
    speed: float


class Bounced(Event):
    x: float
    y: float


class Grazed(Event, says=N_("Close call: {gap:.0f} px!")):
    gap: float


class Touched(Event, says=N_("Touched after {seconds:.1f} s.")):
    seconds: float


@dataclass(slots=True)
class Ball(Body):
    wait: int = 0  # ticks until it enters; until then it is only a warning
    gap: float = CLOSE_CALL  # the nearest it has come to the player on this pass


@dataclass(slots=True, kw_only=True)
class Dodge(World):
    settings: DodgeSettings
    player: Body = field(default_factory=lambda: Body(480, 290))
    balls: list[Ball] = field(default_factory=list)
    next_ball: int = 0  # ticks until the next one is announced
    slow_computer: bool = False

    def whereabouts(self) -> dict[str, float]:
        return {"x": self.player.x, "y": self.player.y}

    def player_box(self) -> Box:
        half = self.settings.player_size / 2
        return Box.around(self.player.x, self.player.y, half, half)


def step(world: Dodge) -> None:
    if world.controls.pressed(SLOW_COMPUTER):
        world.slow_computer = not world.slow_computer
    move_player(world)
    add_balls(world)
    for ball in world.balls:
        if ball.wait > 0:
            wait_to_enter(world, ball)
        else:
            move_ball(world, ball)


def move_player(world: Dodge) -> None:
    player, half = world.player, world.settings.player_size / 2
    across, downward = world.controls.axis(ACROSS), world.controls.axis(DOWNWARD)
    # Two keys at once would be √2 times faster than one, so divide by the length of the push.
    speed = world.settings.player_speed / max(1, math.hypot(across, downward))
    player.vx, player.vy = across * speed, downward * speed
    player.move()
    player.x = clamp(player.x, ARENA.left + half, ARENA.right - half)
    player.y = clamp(player.y, ARENA.top + half, ARENA.bottom - half)


def add_balls(world: Dodge) -> None:
    if world.next_ball == 0:
        for _ball in range(world.settings.first_balls if world.tick == 1 else 1):
            world.balls.append(new_ball(world))
            world.emit(Announced(len(world.balls)))
        world.next_ball = ticks(world.settings.interval)
    world.next_ball -= 1


def new_ball(world: Dodge) -> Ball:
    """A ball far from the player, aimed slantwise so that it visits the whole arena."""
    dice, margin = world.dice, world.settings.ball_radius + 20
    angle = math.radians(dice.uniform(20, 70) + 90 * dice.roll(0, 3))
    speed = world.settings.ball_speed * dice.uniform(0.75, 1.25)
    while True:
        x = dice.uniform(ARENA.left + margin, ARENA.right - margin)
        y = dice.uniform(ARENA.top + margin, ARENA.bottom - margin)
        if world.player_box().distance(x, y) > SAFE_DISTANCE:
            vx, vy = speed * math.cos(angle), speed * math.sin(angle)
            return Ball(x, y, vx, vy, wait=ticks(world.settings.warning))


def wait_to_enter(world: Dodge, ball: Ball) -> None:
    """A ball never lands on the player: it waits until there is room."""
    room = world.player_box().distance(ball.x, ball.y) - world.settings.ball_radius
    if ball.wait > 1 or room > SAFE_DISTANCE / 3:
        ball.wait -= 1
    if ball.wait == 0:
        world.emit(Entered(ball, math.hypot(ball.vx, ball.vy)))


def move_ball(world: Dodge, ball: Ball) -> None:
    """A fast ball moves in several small hops, so that it cannot jump over the player."""
    radius, square = world.settings.ball_radius, world.player_box()
    count = hops(math.hypot(ball.vx, ball.vy), radius / 2)
    ball.was = (ball.x, ball.y)
    for _hop in range(count):
        heading = ball.vx, ball.vy
        x, y = ball.x + ball.vx * DT / count, ball.y + ball.vy * DT / count
        ball.x, ball.vx = bounce(x, ball.vx, ARENA.left + radius, ARENA.right - radius)
        ball.y, ball.vy = bounce(y, ball.vy, ARENA.top + radius, ARENA.bottom - radius)
        if (ball.vx, ball.vy) != heading:
            world.emit(Bounced(ball.x, ball.y))

        gap = square.distance(ball.x, ball.y) - radius
        if gap <= 0 and world.phase is Phase.PLAY:
            world.phase = Phase.LOST
            world.emit(Touched(world.seconds))
        elif gap < CLOSE_CALL:
            ball.gap = min(ball.gap, gap)
        elif 0 < ball.gap < CLOSE_CALL:
            world.emit(Grazed(ball.gap))
            ball.gap = CLOSE_CALL
