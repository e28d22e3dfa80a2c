"""The rules of Bricks. `step` runs 120 times a second; lengths are in pixels, and y grows down."""

import math
from dataclasses import dataclass, field

from game.engine.actions import LEFT, RIGHT, Axis, Button, Pointer, Trigger
from game.engine.bat import hops, rebound
from game.engine.clock import DT, ticks
from game.engine.events import Event
from game.engine.geometry import Body, Box, bounce, clamp
from game.engine.settings import Settings, setting
from game.engine.world import Phase, World
from game.games.bricks.walls import BOMB, STEEL, WALLS, Cell, letters
from game.locale import N_, Phrase

FIELD = Box(144, 24, 816, 560)
BRICK_WIDTH, BRICK_HEIGHT, WALL_TOP = 56, 28, 66
PADDLE_Y, RADIUS = 478, 9
MOST_BALLS, WIDE_TICKS = 9, ticks(15)
PATIENCE = ticks(5)  # with no brick broken for this long, a ball may be going round in circles
WIDE, TRIPLE, SLOW, LIFE = N_("Wide paddle"), N_("Three balls"), N_("Slow ball"), N_("Extra life")
BONUSES = 4 * [WIDE] + 5 * [TRIPLE] + 2 * [SLOW] + [LIFE]

ACROSS = Axis("across", N_("Move left and right"), LEFT, RIGHT)
AIM = Pointer("aim", N_("Move left and right"))
LAUNCH = Button("launch", N_("Launch the ball"), Trigger("Space Mouse", "a", N_("Launch")))


@dataclass(slots=True)
class BricksSettings(Settings):
    ball_speed: float = setting(360.0, "px/s", 50, 6000, N_("How fast a ball sets off."))
    speed_up: float = setting(2.0, "%", 0, 5, N_("How much faster each hit makes the ball."))
    paddle_width: float = setting(124.0, "px", 20, 420, N_("The length of the paddle."))
    paddle_speed: float = setting(720.0, "px/s", 100, 3000, N_("How fast keys move the paddle."))
    widest_angle: float = setting(62.0, "°", 10, 70, N_("How far the paddle's ends turn the ball."))
    bonus_chance: float = setting(13.0, "%", 0, 100, N_("How many bricks hide a bonus."))
    lives: int = setting(3, "", 1, 99, N_("How many lives you start with."), restart=True)
    first_wall: int = setting(
        1, "", 1, len(WALLS), N_("The wall that the game starts with."), restart=True
    )


class Bounced(Event):
    x: float
    y: float


class Batted(Event, says=N_("The ball leaves the paddle at {angle:.0f}°.")):
    angle: float


class Cracked(Event):
    cell: Cell


class Broke(Event, says=N_("A brick breaks: {points} points.")):
    cell: Cell
    letter: str
    points: int


class Caught(Event, says=N_("Bonus: {bonus}.")):
    bonus: Phrase


class Missed(Event, says=N_("The ball is lost. Lives left: {lives}.")):
    lives: int


class Cleared(Event, says=N_("Wall {number} is down."), saves=True):
    number: int


@dataclass(slots=True)
class Bubble(Body):
    bonus: Phrase = WIDE


@dataclass(slots=True, kw_only=True)
class Bricks(World):
    settings: BricksSettings
    lives: int
    wall: int = 0
    bricks: dict[Cell, int] = field(default_factory=dict)  # the hits that each can still take
    paddle: Body = field(default_factory=lambda: Body(480, PADDLE_Y))
    balls: list[Body] = field(default_factory=list)  # with none, the next waits on the paddle
    bubbles: list[Bubble] = field(default_factory=list)
    pace: float = 1.0  # multiplies the balls' speed
    wide: int = 0  # ticks for which the paddle stays wide
    idle: int = 0  # ticks since a brick was last damaged
    combo: int = 0  # bricks broken since the paddle was last touched
    score: int = 0

    def whereabouts(self) -> dict[str, float]:
        return {"x": self.paddle.x, "y": self.paddle.y}

    @property
    def half_width(self) -> float:
        return self.settings.paddle_width * (0.75 if self.wide else 0.5)

    @property
    def speed(self) -> float:
        return self.settings.ball_speed * self.pace

    def bricks_left(self) -> int:
        return sum(letters(self.wall)[cell] != STEEL for cell in self.bricks)


def build_wall(world: Bricks, number: int) -> Bricks:
    world.wall = number
    world.bricks = {cell: int(c) if c.isdigit() else 1 for cell, c in letters(number).items()}
    world.balls, world.bubbles = [], []
    return world


def step(world: Bricks) -> None:
    move_paddle(world)
    if world.balls:
        play(world)
    elif world.controls.pressed(LAUNCH):
        world.pace, world.idle = 1 + 0.03 * (world.wall - 1), 0
        world.balls.append(ball := Body(world.paddle.x, PADDLE_Y - RADIUS))
        bat(world, ball, world.dice.uniform(-0.4, 0.4))


def play(world: Bricks) -> None:
    world.idle, world.wide = world.idle + 1, max(0, world.wide - 1)
    if world.idle % (2 * PATIENCE) == 0:  # hunting the last brick is dull: send some help
        world.bubbles.append(Bubble(world.paddle.x, FIELD.top, 0, 200, TRIPLE))
    for ball in world.balls:
        move_ball(world, ball)
    world.balls = [ball for ball in world.balls if ball.y < FIELD.bottom]

    if world.idle == 0 and world.bricks_left() == 0:
        world.score += 100 * world.wall
        world.emit(Cleared(world.wall))
        if world.wall == len(WALLS):
            world.phase = Phase.WON
        else:
            build_wall(world, world.wall + 1)
    elif not world.balls:
        world.lives, world.wide, world.bubbles = world.lives - 1, 0, []
        world.emit(Missed(world.lives))
        if world.lives == 0:
            world.phase = Phase.LOST
    move_bubbles(world)


def move_paddle(world: Bricks) -> None:
    paddle, controls = world.paddle, world.controls
    paddle.vx = controls.axis(ACROSS) * world.settings.paddle_speed
    paddle.move()
    if controls.changed(AIM) and (pointer := controls.pointer(AIM)):
        paddle.x = pointer[0]
    paddle.x = clamp(paddle.x, FIELD.left + world.half_width, FIELD.right - world.half_width)


def move_ball(world: Bricks, ball: Body) -> None:
    """Sideways first, then up or down: that tells which side of a brick was hit."""
    faster = world.speed / math.hypot(ball.vx, ball.vy)
    ball.vx, ball.vy, ball.was = ball.vx * faster, ball.vy * faster, (ball.x, ball.y)
    count = hops(world.speed, RADIUS)
    for _hop in range(count):
        before = ball.vx, ball.vy
        x, vx = bounce(
            ball.x + ball.vx * DT / count, ball.vx, FIELD.left + RADIUS, FIELD.right - RADIUS
        )
        ball.x, ball.vx = (ball.x, -ball.vx) if strike(world, x, ball.y) else (x, vx)
        y, vy = bounce(ball.y + ball.vy * DT / count, ball.vy, FIELD.top + RADIUS, math.inf)
        ball.y, ball.vy = (ball.y, -ball.vy) if strike(world, ball.x, y) else (y, vy)
        if (ball.vx, ball.vy) != before:
            world.emit(Bounced(ball.x, ball.y))
            if world.idle > PATIENCE:
                turn(world, ball, world.dice.uniform(-12, 12))

        offset = (ball.x - world.paddle.x) / (world.half_width + RADIUS)
        if ball.vy > 0 and abs(ball.y - PADDLE_Y) <= RADIUS and abs(offset) <= 1:
            world.pace = min(1.65, world.pace * (1 + world.settings.speed_up / 100))
            bat(world, ball, offset)


def bat(world: Bricks, ball: Body, offset: float) -> None:
    along, away = rebound(offset, world.speed, world.settings.widest_angle)
    ball.vx, ball.vy, world.combo = along, -away, 0
    world.emit(Batted(offset * world.settings.widest_angle))


def turn(world: Bricks, ball: Body, degrees: float) -> None:
    """Turns a ball, but never so flat that it would take ages to come down."""
    angle = clamp(math.degrees(math.atan2(ball.vx, abs(ball.vy))) + degrees, -70, 70)
    ball.vx = world.speed * math.sin(math.radians(angle))
    ball.vy = world.speed * math.copysign(math.cos(math.radians(angle)), ball.vy)


def cell_at(x: float, y: float) -> Cell:
    return int((x - FIELD.left) // BRICK_WIDTH), int((y - WALL_TOP) // BRICK_HEIGHT)


def brick_box(cell: Cell) -> Box:
    left, top = FIELD.left + cell[0] * BRICK_WIDTH, WALL_TOP + cell[1] * BRICK_HEIGHT
    return Box(left, top, left + BRICK_WIDTH, top + BRICK_HEIGHT)


def strike(world: Bricks, x: float, y: float) -> bool:
    """Hits the bricks that a ball would touch here, and says whether there were any."""
    corners = {cell_at(x + dx, y + dy) for dx in (-RADIUS, RADIUS) for dy in (-RADIUS, RADIUS)}
    touched = sorted(corners & world.bricks.keys())
    for cell in touched:
        damage(world, cell, 1)
    return bool(touched)


def damage(world: Bricks, cell: Cell, hits: int) -> None:
    if cell not in world.bricks or (letter := letters(world.wall)[cell]) == STEEL:
        return
    world.idle = 0
    world.bricks[cell] -= hits
    if world.bricks[cell] > 0:
        world.emit(Cracked(cell))
        return
    del world.bricks[cell]
    world.combo += 1
    world.score += (points := 10 * min(world.combo, 10))
    world.emit(Broke(cell, letter, points))
    if world.dice.chance(world.settings.bonus_chance / 100):
        world.bubbles.append(Bubble(*brick_box(cell).centre, 0, 150, world.dice.pick(BONUSES)))
    if letter == BOMB:
        for across in (-1, 0, 1):
            for down in (-1, 0, 1):
                damage(world, (cell[0] + across, cell[1] + down), 3)


def move_bubbles(world: Bricks) -> None:
    paddle = Box.around(world.paddle.x, PADDLE_Y + 8, world.half_width, 8)
    for bubble in world.bubbles.copy():
        bubble.move()
        if caught := paddle.distance(bubble.x, bubble.y) < 20:
            reward(world, bubble.bonus)
        if caught or bubble.y > FIELD.bottom:
            world.bubbles.remove(bubble)


def reward(world: Bricks, bonus: Phrase) -> None:
    world.emit(Caught(bonus))
    if bonus == WIDE:
        world.wide = WIDE_TICKS
    elif bonus == SLOW:
        world.pace = 0.8
    elif bonus == LIFE:
        world.lives += 1
    else:
        highest = min(world.balls, key=lambda ball: ball.y)
        for degrees in (-25, 25)[: MOST_BALLS - len(world.balls)]:
            world.balls.append(twin := Body(highest.x, highest.y, highest.vx, -abs(highest.vy)))
            turn(world, twin, degrees)
